"""A cheap labeller that is often wrong, such as a language model."""

from typing import Self

from pydantic import Field, JsonValue, model_validator

from leadline import limits
from leadline.config.values import Duration, Settings, WrittenBudget


class ProxyConfig(Settings):
    """A cheap labeller that chooses what people check. Its answers never count as truth."""

    budget: WrittenBudget
    """A hard cap on its requests. It is of use from about three times the audit's."""
    timeout: Duration | None = None
    """How long a draw waits for it. By default a hundredth of the window, or five rounds."""
    url: str | None = Field(default=None, pattern=r"^https?://[^/@\s]+(/[^\s?#]*)?$")
    """An OpenAI-compatible API, such as `http://localhost:8080/v1`, for the built-in role."""
    model: str | None = Field(default=None, min_length=1, max_length=limits.NAME_LENGTH)
    """The name of the language model there."""
    instructions: str = Field(default="", max_length=100_000)
    """What the classes mean."""
    options: dict[str, JsonValue] = Field(default={"temperature": 0})
    """Further fields of each call. With `logprobs: true`, the model's confidence is used too."""
    api_key_env: str = Field(default="PROXY_API_KEY", pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    """The environment variable that holds the API's key, if it needs one."""
    requests_per_minute: float = Field(default=600, gt=0)
    """The most that one instance of the role sends."""
    concurrency: int = Field(default=4, ge=1, le=64)
    """How many of them may be under way at once."""

    @model_validator(mode="after")
    def _names_its_model(self) -> Self:
        if (self.url is None) != (self.model is None):
            raise ValueError("`url` and `model` go together")
        return self
