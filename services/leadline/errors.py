"""Failures that are the user's to fix. Each is shown as its message, with no traceback."""


class LeadlineError(Exception):
    """The base of every failure whose message names its cause."""


class ConfigError(LeadlineError):
    """The configuration cannot be used."""


class InputError(LeadlineError, ValueError):
    """A file or an argument cannot be read."""


class MessageRejected(InputError):
    """One message is rejected.

    ``reason`` is one of a few fixed words, fit for a metric label. The text names the field and
    the cause, and never quotes a payload or a feature's value.
    """

    def __init__(self, reason: str, text: str) -> None:
        super().__init__(text)
        self.reason = reason


class PluginError(LeadlineError):
    """A strategy from another package cannot be imported, or returned something unusable."""


class Unavailable(LeadlineError):
    """A server does not answer. Trying again later may work."""


class StateError(LeadlineError):
    """Stored state cannot be used by this release or with this configuration."""
