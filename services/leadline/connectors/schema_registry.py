"""Fetches schemas from a Confluent-compatible Schema Registry."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote

import httpx

from leadline.config import Config, SchemaRegistryConfig
from leadline.connectors.https import trusting
from leadline.errors import Unavailable
from leadline.intake.registry import FetchSchema, Schema, SchemaId

_TIMEOUT = 5.0
_SCHEMA_NOT_FOUND = 40403


def schema_fetcher(config: Config) -> FetchSchema | None:
    """Return the schema lookup that ``Intake`` needs for Avro, or None without a registry."""
    return _Fetcher(config.schema_registry).fetch if config.schema_registry else None


class _Fetcher:
    def __init__(self, config: SchemaRegistryConfig) -> None:
        trusted = trusting(config.ssl_ca_file, "schema_registry")
        password = config.password.get_secret_value() if config.password else ""
        self._url = config.url
        self._http = httpx.Client(
            base_url=config.url,
            auth=(config.username, password) if config.username else None,
            headers={"Accept": "application/vnd.schemaregistry.v1+json"},
            timeout=_TIMEOUT,
            verify=trusted,
        )
        self._referenced = lru_cache(self._get)

    def fetch(self, schema_id: SchemaId) -> Schema | None:
        kind = "ids" if isinstance(schema_id, int) else "guids"
        reply = self._get(f"/schemas/{kind}/{schema_id}")
        if reply is None:
            return None
        references: dict[str, str] = {}
        self._collect(reply, references)
        return Schema(reply.get("schemaType", "AVRO"), reply["schema"], tuple(references.values()))

    def _collect(self, reply: dict[str, Any], found: dict[str, str]) -> None:
        for reference in reply.get("references") or ():
            subject = quote(reference["subject"], safe="")
            path = f"/subjects/{subject}/versions/{reference['version']}"
            if path not in found and (referenced := self._referenced(path)):
                self._collect(referenced, found)
                found[path] = referenced["schema"]

    def _get(self, path: str) -> dict[str, Any] | None:
        """GET a schema, or return None if the registry says that it has no such schema.

        Any other failure is not the message's fault, so it raises ``Unavailable``.
        """
        try:
            response = self._http.get(path)
        except httpx.HTTPError as error:
            raise Unavailable(f"Schema Registry at {self._url} does not answer: {error}") from None
        try:
            reply = response.json()
        except ValueError:
            reply = None
        if isinstance(reply, dict):
            if response.is_success and "schema" in reply:
                return reply
            if reply.get("error_code") == _SCHEMA_NOT_FOUND:
                return None
        status = f"HTTP {response.status_code} {response.reason_phrase}"
        raise Unavailable(f"Schema Registry at {self._url} gives no schema for {path}: {status}")
