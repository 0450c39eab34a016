"""How a model is to be called, beyond its name and address."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator

_OURS = frozenset({"model", "messages", "input", "system", "instructions", "tools", "stream", "stream_options"})


class Setup(BaseModel):
    """What is left out is not sent, so that the endpoint's default applies."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)

    key_env: str | None = Field(default=None, pattern=r"^[A-Z_][A-Z0-9_]*$")
    """The name of the environment variable that holds the key."""
    reasoning_effort: str | None = Field(default=None, pattern=r"^[a-z]+$")
    temperature: float | None = Field(default=None, ge=0, le=2)
    context_tokens: int | None = Field(default=None, ge=1)
    max_output_tokens: int | None = Field(default=None, ge=1)
    stream: bool = True
    timeout: float | None = Field(default=None, gt=0, le=86_400)
    """Seconds to wait for an answer, or for the next piece of a stream."""
    extra: dict[str, JsonValue] = Field(default_factory=dict)
    """More fields for the body of each request."""

    @field_validator("extra")
    @classmethod
    def _leave_ours(cls, extra: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := sorted(_OURS & extra.keys()):
            raise ValueError(f"Longwatch sets {taken[0]} itself")
        return extra

    def added_to(self, settings: dict[str, Any]) -> dict[str, Any]:
        """A table in `extra` joins one of the same name, so that it cannot drop the effort that a run records."""
        shared = {
            key: settings[key] | value
            for key, value in self.extra.items()
            if isinstance(value, dict) and isinstance(settings.get(key), dict)
        }
        return settings | self.extra | shared

    @property
    def tuning(self) -> str | None:
        """The settings that change a model's answers, as one line to compare runs by."""
        chosen = self.model_dump(exclude={"key_env", "stream", "timeout"}, exclude_defaults=True)
        return ", ".join(f"{key} {_shown(value)}" for key, value in chosen.items()) or None


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, sort_keys=True)
