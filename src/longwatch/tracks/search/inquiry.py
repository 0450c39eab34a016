"""A search storyline with a closed web."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from longwatch.tracks.faults import described
from longwatch.tracks.options import DEFAULTS, Options
from longwatch.tracks.text_files import read_text, require_small
from longwatch.tracks.yaml_files import read_yaml
from longwatch.world import UsageError

from .format import InquiryFile
from .kinds import read_kinds
from .soundness import Plan
from .task import SearchTask
from .user import StagedUser
from .webs.drawn import DrawnWeb

_OWN_KEY = re.compile(r"""^["']?(?:kinds|stages|opener)["']? *:""", re.MULTILINE | re.IGNORECASE)


class Inquiry:
    def __init__(self, file: InquiryFile) -> None:
        self.file = file
        self.id, self.language = file.id, file.language
        self.kinds = read_kinds(file.kinds, file.language)
        self.kind_of = Plan(file.stages, self.kinds, file.language).kind_of

    def web(self, seed: int) -> DrawnWeb:
        return _drawn(self, seed)

    def task(self, seed: int, options: Options = DEFAULTS) -> SearchTask:
        web = self.web(seed)
        user = StagedUser(self.file, web, options)
        return SearchTask(self.id, seed, options, self.file.sphere, user, web.graph, web.library)

    def describe(self) -> dict[str, Any]:
        return self.task(0).describe()


@lru_cache(maxsize=16)
def _drawn(inquiry: Inquiry, seed: int) -> DrawnWeb:
    try:
        return DrawnWeb(inquiry.kinds, inquiry.file.stages, inquiry.language, f"{inquiry.id}:{seed}")
    except ValueError as error:
        raise UsageError(f"{inquiry.id}, seed {seed}: {error}") from None


def is_inquiry_file(path: Path) -> bool:
    """The intent track's files are YAML too, and have none of these keys."""
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    require_small(path)
    return bool(_OWN_KEY.search(read_text(path)))


def load_inquiry(path: Path) -> Inquiry:
    try:
        return Inquiry(read_yaml(path, InquiryFile))
    except ValueError as error:
        raise UsageError(described(path, error)) from None
