"""Loads the configuration from a file and the environment, and reports errors in it."""

import os
import re
import unicodedata
from collections.abc import Callable, Hashable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from leadline import limits
from leadline.config.service import Config
from leadline.errors import ConfigError

_PREFIX = "LEADLINE_"
_ERRORS_SHOWN = 10
_LOOKALIKES = {
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff", ""),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("–—−", "-"),
    **{"：": ":", "，": ",", "\t": "  "},
}
"""What web pages and word processors put in place of YAML's own characters."""
_LOOKALIKES_TRIED = 10
_CAUSES = {
    "extra_forbidden": "unknown key",
    "missing": "required, but missing",
    "model_type": "must be a map of keys to values",
    "dict_type": "must be a map of keys to values",
    "tuple_type": "must be a list",
}


class _Loader(yaml.SafeLoader):
    """Leaves scalars as they are written: YAML would make a class `no` false, and `010` eight."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        start: [(tag, form) for tag, form in resolvers if tag.endswith((":null", ":merge"))]
        for start, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }
    # Reject tags such as !!bool: their constructors raise errors that are not YAML errors.
    yaml_constructors: ClassVar[dict[Any, Any]] = {
        tag: constructor
        for tag, constructor in yaml.SafeLoader.yaml_constructors.items()
        if tag is None or tag.endswith((":null", ":str", ":seq", ":map"))
    }

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen: set[Hashable] = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key `{key.value}` is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return node


def load_config(path: Path | None, environment: Mapping[str, str] = os.environ) -> Config:
    if path is None:
        return _overridden_config({}, environment)
    content = _read(path)

    def load(text: bytes | str) -> Config:
        settings = _parse(path, text)
        config = _overridden_config(settings, environment)
        if not (settings or config.models):
            raise ConfigError(f"{path} is empty, so no model is configured")
        return config

    try:
        return load(content)
    except ConfigError as error:
        cause = _lookalike(content, load, str(error))
        raise ConfigError(f"{path}, {cause}" if cause else str(error)) from None


def _lookalike(content: bytes, load: Callable[[str], Config], failure: str) -> str | None:
    """Name a character that causes the failure: YAML itself blames a later line, or a key."""
    try:
        lines = content.decode("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        return None
    suspects = (at for at, line in enumerate(lines) if not _LOOKALIKES.keys().isdisjoint(line))
    for at in islice(suspects, _LOOKALIKES_TRIED):
        plain = "".join(_LOOKALIKES.get(character, character) for character in lines[at])
        try:
            load("\n".join([*lines[:at], plain, *lines[at + 1 :]]))
        except ConfigError as error:
            if str(error) == failure:
                continue
        found = next(character for character in lines[at] if character in _LOOKALIKES)
        name, meant = unicodedata.name(found, "tab").lower(), _LOOKALIKES[found]
        fix = f"Replace it with {meant!r}" if meant else "Delete it"
        return f"line {at + 1}: not valid YAML: it has U+{ord(found):04X} ({name}). {fix}"
    return None


def _overridden_config(settings: dict[str, Any], environment: Mapping[str, str]) -> Config:
    for variable, value in sorted(environment.items()):
        keys = variable.removeprefix(_PREFIX).lower().split("__")
        # Other variables share the prefix, such as those that Kubernetes sets for each service.
        if variable.startswith(_PREFIX) and keys[0] in Config.model_fields and value:
            settings = _overridden(settings, keys, value)
    return parse_config(settings)


def parse_config(settings: Mapping[str, Any]) -> Config:
    try:
        return Config.model_validate(settings)
    except ValidationError as error:
        problems = [_describe(problem) for problem in error.errors()[:_ERRORS_SHOWN]]
        raise ConfigError("invalid configuration:\n  " + "\n  ".join(problems)) from None


def changed_keys(old: Config, new: Config) -> list[str]:
    """Name the top-level keys and the models, as ``models.NAME``, whose settings differ."""

    def by_key(config: Config) -> dict[str, Any]:
        settings = config.model_dump()
        models = settings.pop("models")
        return settings | {f"models.{name}": model for name, model in models.items()}

    before, after = by_key(old), by_key(new)
    return [key for key in before | after if before.get(key) != after.get(key)]


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.CONFIG_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > limits.CONFIG_BYTES:
        raise ConfigError(f"{path} is larger than {limits.CONFIG_BYTES:,} bytes")
    return content


def _parse(path: Path, text: bytes | str) -> dict[str, Any]:
    try:
        settings = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        # The error's own text quotes the line, which may hold a secret.
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        problem = re.sub(r" '.{3,}'", "", error.problem or "")
        raise ConfigError(f"{path}{line}: not valid YAML: {problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError):
        raise ConfigError(f"{path} is not YAML in UTF-8 or UTF-16") from None
    if not isinstance(settings, dict | None):
        raise ConfigError(f"{path} must be a map of keys to values")
    return settings or {}


def _overridden(settings: object, keys: list[str], value: str) -> Any:
    """Return a copy with one value set. YAML anchors let models share a section, hence the copy."""
    if not keys:
        return value
    table = settings if isinstance(settings, dict) else {}
    spellings = {re.sub(r"[.-]", "_", str(key)).lower(): key for key in table}
    key = spellings.get(keys[0], keys[0])
    return {**table, key: _overridden(table.get(key), keys[1:], value)}


def _describe(problem: ErrorDetails) -> str:
    key = ".".join(str(part) for part in problem["loc"] if part != "[key]")
    cause = _CAUSES.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    cause = cause.replace("Input should", "must").replace("String should", "must")
    return f"{key}: {cause}" if key else cause
