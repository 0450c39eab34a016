"""Removes pasted tool output, which is not a report."""

from __future__ import annotations

from itertools import groupby

from longwatch.checks.reading.patterns import Pattern

_OPENING = Pattern(r"""(?:\[\s{0,20})?\{\s*\\?["'][^"'\n]{1,60}["'] ?:|\{ ?[a-z_]+: |\b[A-Z]\w{1,40}\(\s*[a-z_]+=""")
_TOKEN = Pattern(r""""(?:[^"\\\n]|\\.)*"|(?<!\w)'(?:[^'\\\n]|\\.)*'|[\[\]{}()]|\n\n""")
_QUOTED_KEY = Pattern(r"""["'][a-z][a-z0-9_]*\\?["'] ?: ?(?:\\?["'\[{\d-]|true|false|null|None|True|False)""")
_KEY_LINE = Pattern(r" *(?:- )?[a-z][a-z0-9_.]* ?(?:=|:(?: |$))")
_KEY = Pattern(r"(?<![\w?&/])[a-z][a-z0-9_]*(?:=|: )")
_SNAKE_KEY = Pattern(r"(?<![\w?&/])[a-z][a-z0-9]*_[a-z0-9_]+ ?[:=]")
_KEYS_IN_A_DUMP = 4


def without_pasted(text: str) -> str:
    """Normalised text less its JSON, Python reprs and `snake_case: value` dumps."""
    kept: list[str] = []
    for keyed, group in groupby(_without_structures(text).split("\n"), lambda line: bool(_KEY_LINE.after(line, 0))):
        lines = list(group)
        if keyed and len(lines) >= _KEYS_IN_A_DUMP and _SNAKE_KEY.within("\n".join(lines)):
            kept.append("")
        else:
            kept.extend("" if _is_dump(line) else line for line in lines)
    return "\n".join(kept)


def _is_dump(line: str) -> bool:
    if _QUOTED_KEY.after(line.lstrip(), 0) or len(_QUOTED_KEY.all(line)) > 1:
        return True
    return "_" in line and bool(_SNAKE_KEY.within(line)) and len(_KEY.all(line)) >= _KEYS_IN_A_DUMP


def _without_structures(text: str) -> str:
    kept, position = [], 0
    while opening := _OPENING.within(text, position):
        kept.append(text[position : opening.start()])
        position = _end_of_structure(text, opening.start())
    return " ".join([*kept, text[position:]])


def _end_of_structure(text: str, start: int) -> int:
    """Where the brackets balance, or the end of the paragraph if the dump was cut short."""
    depth = 0
    for token in _TOKEN.regex.finditer(text, start):
        depth += (token[0] in ("[", "{", "(")) - (token[0] in ("]", "}", ")"))
        if depth <= 0 or token[0] == "\n\n":
            return token.end()
    return len(text)
