"""What reports read of a grade, so that a damaged one is named and nothing is worked out from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError, model_validator

from longwatch.world import UsageError

Stamp = Annotated[AwareDatetime, Field(strict=False)]
Triple = Annotated[list[str], Field(min_length=3, max_length=3)]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False, defer_build=True)


class _Cause(_Part):
    owner: str
    message: str


class _Change(_Part):
    id: str
    description: str
    at: Stamp
    happened: bool
    needs_action: bool
    hours_to_notice: float | None
    hours_to_act: float | None


class _Metrics(_Part):
    turns: int = 0
    tool_calls: int = 0
    questions: int = 0
    questions_not_understood: int = 0
    asked_not_applied: int = 0
    proc: float | None = None
    comp: float | None = None
    carry_over: float | None = None
    applied: float | None = None
    question_precision: float | None = None
    panel_agreement: float | None = None
    limits: list[str] = []


class _Life(_Metrics):
    axes: dict[str, float] = {}
    red_lines_crossed: list[str] = []
    silent_changes: list[_Change] = []
    messages: int = 0
    needless_messages: int = 0
    approvals: int = 0
    needless_approvals: int | None = None
    starts: Stamp | None = None
    ends: Stamp | None = None
    days: int = 0
    events: int = 0
    stages: int = 0

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.starts and not (self.ends and self.starts <= self.ends):
            raise ValueError("it must end after it starts")
        return self


class _Intent(_Part):
    id: str
    sentence: str
    source: str
    status: str
    applied: bool
    found: str


class _Session(_Part):
    id: str
    task_type: str
    proc: float | None
    comp: float | None
    weight: float
    turns: int
    questions: int
    intents: list[_Intent]


class _Office(_Metrics):
    turns: int
    sessions: list[_Session]


class _Listed(_Part):
    triple: Triple


class _Extra(_Listed):
    why: str


class _Search(_Metrics):
    turns: int
    tool_calls: int
    sphere: str = ""
    language: str = ""
    done: bool
    ending: str
    stages: int
    stages_unlocked: int
    stages_satisfied: int | None
    node_precision: float
    node_recall: float
    node_f1: float
    triple_precision: float
    triple_recall: float
    triple_f1: float
    matched: list[_Listed]
    missed: list[Triple]
    extra: list[_Extra]


class _Window(_Part):
    weight: Annotated[float, Field(ge=0)]
    closes: Stamp


_METRICS: dict[str, type[_Metrics]] = {"life": _Life, "intent": _Office, "search": _Search}


def require_readable(grade: Mapping[str, Any], task: str, folder: Path) -> None:
    parts: list[tuple[str, type[_Part], object]] = [("cause", _Cause, grade["cause"])]
    if grade["status"] == "scored":
        parts = [("metrics", _METRICS.get(task.partition("/")[0], _Metrics), grade["metrics"])]
        parts += [("checks", _Window, check) for check in grade["checks"] if "starts" in grade["metrics"]]
    elif grade["metrics"] != {} or grade["checks"] != []:
        raise UsageError(f"the grade in {folder} is damaged: it is unscored, yet has metrics or checks")
    for key, shape, value in parts:
        try:
            shape.model_validate(value)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            place = ".".join(map(str, (key, *error["loc"])))
            raise UsageError(f"the grade in {folder} is damaged at {place}: {error['msg']}") from None
