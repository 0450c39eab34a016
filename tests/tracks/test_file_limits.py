import os

import pytest

from longwatch.suite import select
from longwatch.tracks.yaml_files import MOST_BYTES
from longwatch.world import UsageError


def doubling(line):
    return "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {line.format(f'*a{n - 1}')}\n" for n in range(1, 60))


BOMBS = {
    "lists": doubling("[{0}, {0}]"),
    "merges": doubling("{{<<: [{0}, {0}]}}"),
    "a key": doubling("[{0}, {0}]") + "? *a59\n: 1\n",
    "a long text": f"a: &a {'x' * 100_000}\nb: [{', '.join(['*a'] * 100)}]\n",
    "itself": "a: &a [*a]\n",
    "depth": "a: " + "[" * 100_000 + "]" * 100_000,
    "depth by aliases": "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 150)),
}


@pytest.mark.parametrize("name", BOMBS)
def test_yaml_that_would_swell_is_refused(tmp_path, name):
    (path := tmp_path / "task.yaml").write_text(BOMBS[name])
    with pytest.raises(UsageError, match=r"its aliases expand too far|maximum nesting depth"):
        select([str(path)])


@pytest.mark.parametrize("name", ["task.yaml", "task.json", "task.py"])
def test_a_huge_file_is_refused_unread(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(UsageError, match="holds 5,000,000 bytes at most"):
        select([str(tmp_path / name)])


def test_a_pipe_is_refused_and_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "task.json")
    with pytest.raises(UsageError, match="not an ordinary file"):
        select([str(tmp_path / "task.json")])
