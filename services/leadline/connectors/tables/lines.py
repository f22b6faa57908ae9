"""A file's text, line by line or many lines at a time."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

_PIECE_CHARACTERS = 1_000_000
_LINE_END = re.compile(r"\r\n?|\n")


class Lines(Iterator[str]):
    """Reads on through ``texts``, each of which ends where a line does."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._pieces = chain.from_iterable(map(_pieces, texts))
        self._begun = io.StringIO()

    def __next__(self) -> str:
        while not (line := self._begun.readline()):
            self.put_back(next(self._pieces))
        return line

    def take_text(self) -> str:
        """Return many whole lines, or nothing at the end. It is far quicker than one by one."""
        return self._begun.read() or next(self._pieces, "")

    def put_back(self, text: str) -> None:
        """Have ``text`` come next."""
        self._begun = io.StringIO(text + self._begun.read(), newline="")


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        found = _LINE_END.search(text, start + _PIECE_CHARACTERS)
        end = found.end() if found else len(text)
        yield text[start:end]
        start = end
