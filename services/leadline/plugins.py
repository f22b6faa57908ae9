"""Finds the strategies that other installed packages register through entry points."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from leadline.errors import InputError, PluginError

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

Kind = Literal["audit", "verify"]


def check_name(kind: Kind, name: str, built_in: Sequence[str]) -> str:
    """Return ``name`` if it is built in or registered. This imports no plugin."""
    if name in built_in:
        return name
    registered = sorted({entry.name for entry in _entry_points(kind)}.difference(built_in))
    if name not in registered:
        available = ", ".join([*built_in, *registered])
        raise InputError(f"unknown {kind} strategy {name!r}: use one of {available}")
    return name


def load_plugin(kind: Kind, name: str, built_in: Sequence[str]) -> Callable[..., Any]:
    """Import the class that is registered as ``name``, which must not be built in."""
    check_name(kind, name, built_in)
    entry, *others = (entry for entry in _entry_points(kind) if entry.name == name)
    if others:
        places = " and ".join(sorted(one.value for one in (entry, *others)))
        raise PluginError(f"the {kind} strategy {name!r} is registered more than once: {places}")
    described = f"the {kind} strategy {name!r} ({entry.value})"
    try:
        plugin: Callable[..., Any] = entry.load()
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise PluginError(f"{described} cannot be imported: {cause}") from error
    if not callable(plugin):
        raise PluginError(f"{described} is neither a class nor a function")
    return plugin


@cache
def _entry_points(kind: Kind) -> Sequence["EntryPoint"]:
    # Imported here, so that a run with built-in strategies does not wait for it.
    from importlib.metadata import entry_points

    return tuple(entry_points(group=f"leadline.{kind}_strategies"))
