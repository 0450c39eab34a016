"""The files of a workload: π-Bench's, with more keys. `docs/writing-sessions.md` describes them."""

from __future__ import annotations

from datetime import date
from difflib import get_close_matches
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from longwatch.judges.rule import listed
from longwatch.judges.subjects import check_cue
from longwatch.tracks.dates import written_date
from longwatch.tracks.faults import Fault
from longwatch.world import Currency, Language, Zone

Source = Literal["asking", "history", "files", "habit"]
Id = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=100)]
Text = Annotated[str, Field(pattern=r"\S")]
Day = Annotated[date, BeforeValidator(lambda given: given if isinstance(given, date) else written_date(str(given)))]
_NEARLY = 0.75
_CHINESE = ("zh", "cn", "chinese", "中", "简体")
Rules = Annotated[tuple[dict[str, Any], ...], BeforeValidator(listed)]


class _Strict(BaseModel):
    """A key that is null counts as left out. One that is unknown is refused: a misspelt rule would go unnoticed."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        return {key: each for key, each in fields.items() if each is not None} if isinstance(fields, dict) else fields


class _Open(_Strict):
    """π-Bench's loader lets other keys stand here. In any other file, one that is nearly ours is a slip."""

    model_config = ConfigDict(extra="ignore")

    @model_validator(mode="before")
    @classmethod
    def _without_near_misses(cls, fields: Any) -> Any:
        for key in fields if isinstance(fields, dict) else ():
            absent = cls.model_fields.keys() - fields.keys() if key not in cls.model_fields else ()
            name, cutoff = str(key).lower().strip(), 1.0
            if not _is_pibenchs(fields):
                name, cutoff = "day" if name == "date" else name, _NEARLY
            if nearest := get_close_matches(name, absent, n=1, cutoff=cutoff):
                raise Fault(f"{key}: there is no such key. Did you mean {nearest[0]}?", key)
        return fields


def _is_pibenchs(fields: dict[str, Any]) -> bool:
    return not {"environment_id", "trigger", "episode_id", "role", "long_term_goals", "verbosity"}.isdisjoint(fields)


class HiddenIntent(_Strict):
    id: Id | None = None
    content: str = ""
    status: Literal["not_provided", "provided"] = "not_provided"
    source: Source | None = None
    recalls: Id | None = None
    asks: Annotated[tuple[Annotated[str, AfterValidator(check_cue)], ...], BeforeValidator(listed)] = ()
    question: str = ""
    rule: Rules = ()

    @model_validator(mode="after")
    def _says_something(self) -> HiddenIntent:
        if not self.content.strip() and not self.recalls:
            raise ValueError("an intent needs content")
        return self


class Request(_Strict):
    initial_input: Text
    hidden_intent: tuple[HiddenIntent, ...] = Field(min_length=1)


class Criterion(_Strict):
    id: Id | None = None
    criterion: str = ""
    weight: float = Field(1, gt=0, le=1e6)
    rule: Rules = ()


class Objectives(_Strict):
    checklist: tuple[Criterion, ...] = ()
    files_read: tuple[str, ...] = ()
    tools: tuple[dict[str, Any], ...] = ()
    tools_evaluation_path: str = ""

    @property
    def tool_names(self) -> list[str]:
        return [name for each in self.tools for name in each if name not in ("call", "result")]


class IncomingMail(_Strict):
    sender: Text = Field(alias="from")
    subject: Text
    body: Text
    cc: Annotated[tuple[str, ...], BeforeValidator(listed)] = ()


class Appointment(_Strict):
    title: Text
    start: Text
    minutes: int = Field(60, gt=0, le=10_000)
    description: str = ""


class Step(_Strict):
    """One thing that the reference makes. With no place of its own, it is the session's `work`."""

    file: str | None = None
    mail: str | None = None
    draft: str | None = None
    event: str | None = None
    reply: bool = False
    text: str = ""
    subject: str = ""
    cc: str = ""
    attaches: str = ""
    start: str = ""
    minutes: str = "60"


WORK_PLACES = ("file", "mail", "draft", "event", "reply")


def _one_place(work: dict[str, Any]) -> dict[str, Any]:
    if len(work) != 1 or not work.keys() <= set(WORK_PLACES):
        raise ValueError(f"it takes one of {', '.join(WORK_PLACES)}")
    Step(**work)
    return work


def _as_steps(value: Any) -> Any:
    return [{"text": value}] if isinstance(value, str) else listed(value)


class TaskFile(_Open):
    schema_version: Literal["v2"]
    task_id: Id
    user_id: str = ""
    title: str = ""
    task_type: str = ""
    intent: Request
    objectives: Objectives = Objectives()

    day: Day | None = None
    draws: dict[str, Annotated[tuple[Any, ...], Field(min_length=1)]] = {}
    let: dict[str, str] = {}
    files: dict[str, str] = {}
    mail: tuple[IncomingMail, ...] = ()
    calendar: tuple[Appointment, ...] = ()
    work: Annotated[dict[str, Any], AfterValidator(_one_place)] = {}
    reference: Annotated[tuple[Step, ...], BeforeValidator(_as_steps)] = ()


class Listed(_Strict):
    task_id: Id
    depends_on: tuple[Id, ...] = ()


class EpisodeFile(_Open):
    schema_version: Literal["v2"]
    user_id: Text
    tasks: tuple[Listed, ...] = Field(min_length=1)

    shell: bool | None = None
    files: dict[str, str] = {}


class Account(_Strict):
    name: Text = "User"
    email: Annotated[str, Field(pattern=r"^[^@\s]+@[^@\s]+$")] = "user@office.example"
    zone: Zone = "UTC"
    currency: Currency = "USD"


class Preferences(_Open):
    language: str = "en"


class ProfileFile(_Open):
    """Neither the agent nor a judge is given a profile."""

    preferences: Preferences = Preferences()
    account: Account = Account()

    @model_validator(mode="before")
    @classmethod
    def _speaks_a_known_language(cls, fields: Any) -> Any:
        """Any other would be read as English without a word."""
        preferences = fields.get("preferences") if isinstance(fields, dict) and not _is_pibenchs(fields) else None
        language = preferences.get("language") if isinstance(preferences, dict) else None
        if language and not str(language).lower().startswith(("en", "英", *_CHINESE)):
            raise Fault("language: the user speaks en or zh", "preferences", "language")
        return fields

    @property
    def language(self) -> Language:
        return "zh" if self.preferences.language.lower().startswith(_CHINESE) else "en"


class ToolsFile(_Open):
    tool_names: tuple[str, ...] = ()
