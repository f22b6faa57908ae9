"""What the connector remembers of each request: its task, and what it has said about it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from leadline.connectors.label_publishing import TICK
from leadline.monitor.labels.tasks import Annotation
from leadline.monitor.state.tables import TASK_NOTES
from leadline.ports import ConnectorStore
from leadline.readers import Notes


@dataclass
class Link:
    request_id: str
    expires_at: float
    task: int | None = None
    """None while the task is on its way, and once it is gone."""
    add_after: float = 0.0
    """With no task, when one may be added."""
    sent: Annotation | None = None
    was_labelled: bool = False
    """Such a task is never removed, even while its annotation is deleted to be done again."""

    def unsent(self, annotations: Sequence[Annotation]) -> list[Annotation]:
        """Return the labels among these that were given after the last one sent."""
        after = self.sent.timestamp if self.sent else 0.0
        return [one for one in annotations if one.label is not None and one.timestamp > after]

    def follow(self, opinion: Annotation | None, created_at: float) -> bool:
        """Make ``sent`` agree with the task's annotations. True if it has to be sent.

        A skip is dated before every label, and a retraction just after the label that it takes
        back. So neither undoes a label that came by another route.
        """
        sent = self.sent
        if opinion and opinion.label is not None:
            if sent and sent.label == opinion.label and sent.timestamp >= opinion.timestamp:
                return False
            # Deleting the newer of two annotations brings back the older, which must now win.
            after = sent.timestamp + TICK if sent else 0.0
            self.sent = opinion._replace(timestamp=max(opinion.timestamp, after))
            self.was_labelled = True
        elif sent and sent.label is not None:
            self.sent = sent._replace(label=None, timestamp=sent.timestamp + TICK)
        elif opinion and sent is None:
            self.sent = opinion._replace(timestamp=created_at)
        return self.sent is not sent


_LINK = TypeAdapter(Link)


class Links:
    """Those of one project. Ids are used again after a reinstall, so its age names it."""

    def __init__(self, store: ConnectorStore, model: str, created_at: str, keep_for: float) -> None:
        self._notes = Notes(store, model, f"{TASK_NOTES}{created_at}:", _LINK)
        self._keep_for = keep_for

    def get(self, request_ids: Sequence[str]) -> dict[str, Link]:
        return self._notes.get(request_ids)

    def request_ids(self) -> Iterator[str]:
        return self._notes.names()

    def save(self, links: Iterable[Link], now: float) -> None:
        kept = {one.request_id: (one, max(one.expires_at, now) + self._keep_for) for one in links}
        self._notes.put(kept)
