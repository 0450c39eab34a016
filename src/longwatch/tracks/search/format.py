"""The file of a search storyline. `docs/writing-searches.md` describes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from longwatch.world import Language
from longwatch.world.arguments import listed

from .subjects import as_cue

Text = Annotated[str, Field(min_length=1), AfterValidator(str.strip)]
Names = Annotated[list[Text], BeforeValidator(listed)]
Name = Annotated[str, Field(pattern=r"^[a-z][a-z_]*$")]
FILTERS = ("is", "is_not", "at_most", "at_least", "least", "most")
OPERATIONS = (*FILTERS, "follow", "plus", "without")


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class KindFile(_Part):
    called: Text
    names: Annotated[Names, Field(min_length=1)]
    like: Text
    count: int = Field(0, ge=0, le=400)
    has: dict[str, Any] = Field(min_length=1)


class Selection(_Part):
    """A set of things, made from a kind or an earlier set by one operation."""

    source: Text = Field(alias="from")
    operation: str
    operand: Text
    """An attribute, or for `plus` and `without` another set."""
    keeps: int = Field(1, ge=1)
    value: Text | None = None
    """For `is` and `is_not`, where the story needs this choice and no other."""

    @model_validator(mode="before")
    @classmethod
    def _name_the_operation(cls, fields: Any) -> Any:
        found = [key for key in OPERATIONS if key in fields] if isinstance(fields, dict) else []
        if len(found) != 1:
            raise ValueError(f"a set needs `from` and one of {', '.join(OPERATIONS)}")
        rest = {key: value for key, value in fields.items() if key != found[0]}
        return {**rest, "operation": found[0], "operand": fields[found[0]]}


class StageFile(_Part):
    says: Text
    let: dict[Name, Selection] = {}
    wants: dict[str, Annotated[Names, Field(min_length=1)]] = Field(min_length=1)
    asks: Annotated[list[Annotated[str, AfterValidator(as_cue)]], BeforeValidator(listed)] = []
    about: Text | None = None
    question: Text | None = None
    shows: str | None = None
    waiting: Text | None = None

    @model_validator(mode="after")
    def _has_one_trigger(self) -> Self:
        if self.asks and self.shows:
            raise ValueError("a stage has `asks` or `shows`, not both")
        if len({bool(each) for each in (self.asks, self.about, self.question, self.waiting)}) > 1:
            raise ValueError("`asks`, `about`, `question` and `waiting` go together")
        return self


class InquiryFile(_Part):
    id: str = Field(pattern=r"^search(/[a-z0-9][a-z0-9-]*){2}$")
    sphere: Literal["professional", "daily"]
    language: Language
    opener: Text
    kinds: dict[Name, KindFile] = Field(min_length=1)
    stages: list[StageFile] = Field(min_length=1, max_length=20)
    closing: Text
