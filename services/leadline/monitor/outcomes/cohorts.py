"""The remembered predictions of each period, in pages that stay in the store."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from more_itertools import chunked

from leadline.monitor.grid import Bounds
from leadline.monitor.outcomes.counts import PaidRow
from leadline.monitor.outcomes.sampling import Keep, OutcomeRow
from leadline.monitor.sampling.pool import RANKS
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.tables import StateTable

_PAGE_ROWS = 200
_THINNED_TO = 0.9
"""Of ``keep``, so that a span is not read again for each new row."""


@dataclass(slots=True)
class Cohort:
    """One period's rows."""

    number: int
    bounds: Bounds
    span: float
    expires_at: float
    rank_limit: int
    """It holds every prediction of its period with a rank below this."""
    rows: int = 0
    newest: float = 0.0
    """The time of its newest prediction."""
    is_counted: bool = False
    """Whether the history has its counts as they are now."""

    @property
    def weight(self) -> float:
        """How many predictions each row stands for."""
        return RANKS / max(self.rank_limit, 1)


class Cohorts:
    def __init__(self, keep: Keep, changes: ChangeSet, stored: Iterable[Cohort]) -> None:
        self._keep = keep
        self._changes = changes
        self.by_number: dict[int, Cohort] = {}
        self.by_bounds: dict[Bounds, Cohort] = {}
        self._by_span: defaultdict[float, list[Cohort]] = defaultdict(list)
        for cohort in sorted(stored, key=lambda one: one.number):
            self._index(cohort)

    def open(self, number: int, bounds: Bounds) -> Cohort:
        span = self._keep.span(bounds)
        limit = min((one.rank_limit for one in self._by_span[span]), default=RANKS)
        cohort = Cohort(number, bounds, span, bounds[1] + self._keep.lifetime, limit)
        self._index(cohort)
        self.save(cohort)
        return cohort

    def save(self, cohort: Cohort) -> None:
        self._changes.put(StateTable.COHORTS, str(cohort.number), cohort)

    def limit(self, span: float, rank_limit: int) -> None:
        """Note that no higher rank is known for all of a span's traffic."""
        for cohort in self._by_span[span]:
            if rank_limit < cohort.rank_limit:
                cohort.rank_limit = rank_limit
                self.save(cohort)

    def append(self, cohort: Cohort, rows: Sequence[OutcomeRow]) -> None:
        page, filled = divmod(cohort.rows, _PAGE_ROWS)
        name = f"{cohort.number}/{page}"
        last = self._changes.get(StateTable.COHORT_ROWS, [name] if filled else []).get(name, [])
        for number, some in enumerate(chunked([*last, *rows], _PAGE_ROWS), page):
            name = f"{cohort.number}/{number}"
            self._changes.put(StateTable.COHORT_ROWS, name, some, cohort.expires_at)
        cohort.rows += len(rows)
        self.save(cohort)

    def read(self, cohort: Cohort) -> list[OutcomeRow]:
        """Return its rows without the resends. Some may be past its rank limit."""
        pages = self._changes.get(StateTable.COHORT_ROWS, _page_names(cohort))
        rows = {row.key: row for page in pages.values() for row in page}
        return [row for row in rows.values() if row.earlier_key not in rows]

    def replace(self, cohort: Cohort, rows: Sequence[OutcomeRow]) -> None:
        for name in _page_names(cohort):
            self._changes.delete(StateTable.COHORT_ROWS, name)
        cohort.rows = 0
        self.append(cohort, rows)

    def is_short_lived(self, cohort: Cohort) -> bool:
        """Whether it was stored under a shorter ``matures_after``."""
        return cohort.expires_at < cohort.bounds[1] + self._keep.lifetime

    def prolong(self, cohort: Cohort) -> list[OutcomeRow]:
        """Store it for as long as is configured now, and return its rows."""
        cohort.expires_at = cohort.bounds[1] + self._keep.lifetime
        self.replace(cohort, rows := self.read(cohort))
        self.save_paid(cohort, self.paid(cohort))
        return rows

    def thin(self, span: float) -> list[tuple[Cohort, list[OutcomeRow], list[OutcomeRow]]]:
        """Bring a span back within ``keep``. Return each cohort's rows before and after."""
        cohorts, size = self._by_span[span], self._keep.size
        if sum(one.rows for one in cohorts) <= size:
            return []
        before = [self.read(one) for one in cohorts]
        ranks = sorted(row.rank for rows in before for row in rows)
        if len(ranks) > size or cohorts[0].rank_limit < RANKS:
            self.limit(span, [*ranks, RANKS][min(max(int(_THINNED_TO * size), 1), len(ranks))])
        thinned = []
        for cohort, rows in zip(cohorts, before, strict=True):
            kept = [row for row in rows if row.rank < cohort.rank_limit]
            self.replace(cohort, kept)
            thinned.append((cohort, rows, kept))
        return thinned

    def paid(self, cohort: Cohort) -> dict[str, PaidRow]:
        """Return the people's labels of its period, by prediction key."""
        name = str(cohort.number)
        return dict(self._changes.get(StateTable.COHORT_LABELS, [name]).get(name, {}))

    def save_paid(self, cohort: Cohort, paid: dict[str, PaidRow]) -> None:
        self._changes.put(StateTable.COHORT_LABELS, str(cohort.number), paid, cohort.expires_at)

    def sweep(self, now: float) -> None:
        """Forget the expired. The store deletes their pages."""
        for cohort in [one for one in self.by_number.values() if one.expires_at <= now]:
            del self.by_number[cohort.number], self.by_bounds[cohort.bounds]
            self._by_span[cohort.span].remove(cohort)
            if not self._by_span[cohort.span]:
                del self._by_span[cohort.span]
            self._changes.delete(StateTable.COHORTS, str(cohort.number))

    def _index(self, cohort: Cohort) -> None:
        self.by_number[cohort.number] = self.by_bounds[cohort.bounds] = cohort
        self._by_span[cohort.span].append(cohort)


def _page_names(cohort: Cohort) -> list[str]:
    return [f"{cohort.number}/{at // _PAGE_ROWS}" for at in range(0, cohort.rows, _PAGE_ROWS)]
