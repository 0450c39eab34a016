"""What tokens cost. A price that is missing makes the cost unknown: it is neither 0 nor another kind's."""

from pydantic import BaseModel, ConfigDict, NonNegativeFloat

from .chat import Usage


class UnknownCost(Exception):
    """The message says what is missing."""


class Price(BaseModel):
    """For a million tokens."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, allow_inf_nan=False)

    input: NonNegativeFloat
    output: NonNegativeFloat
    cached_input: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None


def cost_of(model: str, usage: Usage, price: Price | None) -> float:
    if price is None:
        raise UnknownCost(f"{model} has no price")
    if usage.input_tokens is None or usage.output_tokens is None:
        raise UnknownCost(f"{model} did not report its tokens")
    read, written = usage.cached_input_tokens or 0, usage.cache_write_tokens or 0
    total = max(0, usage.input_tokens - read - written) * price.input + usage.output_tokens * price.output
    for kind, tokens, each in (("cached_input", read, price.cached_input), ("cache_write", written, price.cache_write)):
        if tokens and each is None:
            raise UnknownCost(f"{model} has no price for {kind}")
        total += tokens * (each or 0)
    return total / 1_000_000
