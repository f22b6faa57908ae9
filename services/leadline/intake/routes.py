"""Finds the model that a message belongs to, from its body, headers or topic."""

from collections.abc import Mapping

from leadline.config import Config
from leadline.errors import MessageRejected
from leadline.events.messages import MODEL_HEADER


def unknown_model(field: str = "model") -> MessageRejected:
    return MessageRejected("unknown_model", f"{field}: not a model that the configuration declares")


class Routes:
    def __init__(self, config: Config) -> None:
        self._sources = {name: model.source for name, model in config.models.items()}
        self._shared_topic = config.topics.predictions
        self._models_by_topic: dict[str, list[str]] = {}
        self._services: dict[str | None, list[str]] = {}
        for name, source in self._sources.items():
            self._models_by_topic.setdefault(source.topic or self._shared_topic, []).append(name)
            if source.format == "kserve":
                self._services.setdefault(source.service or name, []).append(name)

    def by_header(self, headers: Mapping[str, bytes]) -> str | None:
        if MODEL_HEADER not in headers:
            return None
        model = headers[MODEL_HEADER].decode(errors="replace")
        if model not in self._sources:
            raise unknown_model(MODEL_HEADER)
        return model

    def by_service(self, service: str | None, topic: str | None) -> str:
        if service is None:
            return self.by_format(("kserve",), topic)
        models = self._services.get(service, [])
        if len(models) > 1:
            models = [model for model in models if model in self._models_on(topic)]
        if len(models) != 1:
            raise MessageRejected(
                "unknown_model", "inferenceservicename: not that of one `kserve` model"
            )
        return models[0]

    def by_body(self, named: object, headers: Mapping[str, bytes], topic: str | None) -> str:
        """Route by ``named``, the body's ``model`` field, then by header, then by topic."""
        if isinstance(named, str | int) and str(named) in self._sources:
            return str(named)
        if model := self.by_header(headers):
            return model
        if topic not in (None, self._shared_topic):
            return self.by_format(("leadline", "json"), topic)
        if named is not None:
            raise unknown_model()
        return self.by_format(("json",), topic)

    def by_format(self, formats: tuple[str, ...], topic: str | None) -> str:
        """The only model that expects such messages on this topic."""
        models = [one for one in self._models_on(topic) if self._sources[one].format in formats]
        if len(models) != 1:
            where = f"in the message, the {MODEL_HEADER} header or ?model="
            raise MessageRejected("missing_field", f"model: missing; name it {where}")
        return models[0]

    def _models_on(self, topic: str | None) -> list[str]:
        return self._models_by_topic.get(topic or self._shared_topic, [])
