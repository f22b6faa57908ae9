"""A model's classes, and the many ways in which people and programs spell them."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal, InvalidOperation

from leadline import limits
from leadline.errors import InputError, MessageRejected

_NO: frozenset[Decimal | str] = frozenset({Decimal(0), "false", "no", "off"})
_YES: frozenset[Decimal | str] = frozenset({Decimal(1), "true", "yes", "on"})
_CLASSES_SHOWN = 10


def class_name(value: object) -> str:
    """The name under which a declared class is stored and shown."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


class ClassSet:
    """Finds the declared class that a value means.

    The exact name wins. Otherwise case, surrounding space and the way a number is written do not
    matter, unless they are all that tells two classes apart. Where the classes are one "no" and
    one "yes", such as ``[0, 1]`` or ``[no, yes]``, each spelling of those is understood.
    """

    def __init__(self, names: Iterable[object]) -> None:
        self.names = tuple(map(class_name, names))
        self._exact = {name: index for index, name in enumerate(self.names)}
        if len(self._exact) < len(self.names):
            [(repeated, _)] = Counter(self.names).most_common(1)
            raise InputError(f"the class {repeated!r} is declared twice")

        meanings = [meaning(name) for name in self.names]
        counts = Counter(meanings)
        self._loose = {one: index for index, one in enumerate(meanings) if counts[one] == 1}
        if len(meanings) == 2 and _NO.intersection(meanings) and _YES.intersection(meanings):
            self._loose = {
                spelling: index
                for index, one in enumerate(meanings)
                for spelling in (_NO if one in _NO else _YES)
            }

    def index(self, value: object, field: str = "label") -> int:
        """The position of the class. ``field`` names the value in the rejection message."""
        name = value if type(value) is str else class_name(value)
        found = self._exact.get(name)
        if found is None and len(name) <= limits.NAME_LENGTH:
            name = name.strip()
            found = self._exact.get(name, self._loose.get(meaning(name)))
        if found is None or value is None or value != value:
            more = ", ..." if len(self.names) > _CLASSES_SHOWN else ""
            shown = ", ".join(self.names[:_CLASSES_SHOWN]) + more
            raise MessageRejected(
                "unknown_class", f"{field}: not one of the declared classes ({shown})"
            )
        return found


def meaning(name: str) -> Decimal | str:
    """Normalise a name for comparison, ignoring letter case and how a number is written."""
    try:
        number = Decimal(name)
    except InvalidOperation:
        return unicodedata.normalize("NFC", name).casefold()
    return number if number.is_finite() and "_" not in name else name.casefold()
