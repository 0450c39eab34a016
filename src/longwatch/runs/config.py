"""The models of a run, and their prices: from a TOML file, with flags on top."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator, model_validator

from longwatch.judges import judge_name, members_of, url_of_each
from longwatch.models import Price, Setup
from longwatch.tracks.faults import Place, explain, first_error
from longwatch.tracks.text_files import read_text
from longwatch.world import UsageError

_NAME_OF_A_VARIABLE = "give the name of the environment variable that holds the key, such as MY_API_KEY"


class Role(Setup):
    model: str | None = None
    base_url: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _hold_no_key(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.keys() & {"key", "api_key", "token"}:
            raise ValueError(f"a key does not belong in a file. Under key_env, {_NAME_OF_A_VARIABLE}")
        return given

    @property
    def setup(self) -> Setup:
        return Setup(**self.model_dump(exclude={"model", "base_url"}))

    def overridden(self, prefix: str, **flags: Any) -> Self:
        """With the flags that were given. Errors call each `--<prefix><name>`."""
        try:
            return type(self)(**self.model_dump() | {key: value for key, value in flags.items() if value is not None})
        except ValidationError as invalid:
            name, _, problem = explain(invalid).partition(": ")
            problem = _NAME_OF_A_VARIABLE if name == "key_env" else problem
            raise UsageError(f"--{prefix}{name.replace('_', '-')}: {problem}") from None


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    agent: Role = Role()
    judge: list[Role] = []
    """Several make a panel."""
    user: Role = Role()
    prices: dict[str, Price] = {}

    @field_validator("judge", mode="before")
    @classmethod
    def _one_or_several(cls, given: Any) -> Any:
        return [given] if isinstance(given, dict) else given

    def judges(self, names: Sequence[str], base_urls: Sequence[str], **flags: Any) -> list[Role]:
        """None, for `rules`. A judge that is named by flag keeps what the file says of that model."""
        roles = self.judge
        if names:
            lone = roles[0] if len(roles) == 1 else Role()
            known = {role.model: role for role in roles}
            members = members_of(judge_name(names))
            roles = [
                known.get(name, lone if len(members) == 1 else Role()).overridden("", model=name) for name in members
            ]
        if not all(role.model for role in roles):
            raise UsageError("a [judge] in the configuration has no model")
        if not roles and (
            given := [key for key, value in {"base_url": base_urls or None, **flags}.items() if value is not None]
        ):
            raise UsageError(f"--judge-{given[0].replace('_', '-')} needs a model as --judge, such as openai/NAME")
        urls = url_of_each(len(roles), base_urls)
        return [role.overridden("judge-", base_url=url, **flags) for role, url in zip(roles, urls, strict=True)]


def name_of(judges: Sequence[Role]) -> str:
    return judge_name([each.model for each in judges if each.model])


def read_config(path: Path | None, prices: Path | None = None) -> Config:
    """`prices` is a second file of the same form, of which only the prices count."""
    config = _read(path) if path else Config()
    return config.model_copy(update={"prices": config.prices | _read(prices).prices}) if prices else config


def _read(path: Path) -> Config:
    text = read_text(path)
    try:
        return Config.model_validate(tomllib.loads(text))
    except ValidationError as invalid:
        raise UsageError(
            f"{path}, line {_line_of(text, first_error(invalid)['loc'])}: {explain(invalid, Config)}"
        ) from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not valid TOML: {error}") from None


def _line_of(text: str, place: Place) -> int:
    """TOML's parser keeps no lines, so each key is sought after the one before it."""
    at, name = 0, ""

    def next_from(start: int) -> int:
        key = re.compile(rf"""(?m)^[^#\n]*?(?<![\w-])["']?{re.escape(name)}["']?\s*[=.\]]""")
        return found.start() if (found := key.search(text, start)) else at

    for step in place:
        if isinstance(step, str):
            name = step
            at = next_from(at)
        else:
            # A number counts the [[tables]] of one name.
            for _ in range(step):
                at = next_from(at + 1)
    return text.count("\n", 0, at) + 1
