import os
import subprocess
import sys

PLAY_EVERYTHING = """
import hashlib, sys, time_machine
time_machine.travel(float(sys.argv[1])).start()

from longwatch.agents.scripted import SCRIPTED, RandomPlay
from longwatch.episode import Episode, drive
from longwatch.runs.gc_pace import collect_seldom
from longwatch.suite import select

collect_seldom()
for located in select([]):
    for calls in (0, 6):
        episode = Episode(located.task(2))
        drive(episode, RandomPlay(2, calls, beside=SCRIPTED["reference"](located.storyline)))
        written = "".join(entry.to_line() for entry in episode.journal) + repr(episode.grade())
        print(located.id, len(episode.journal), hashlib.sha256(written.encode()).hexdigest())
"""


def journals(hash_seed, zone, timestamp):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed, "TZ": zone}
    command = [sys.executable, "-c", PLAY_EVERYTHING, str(timestamp)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.splitlines()


def test_hash_seed_time_zone_and_host_date_change_no_journal_or_grade():
    first = journals("1", "America/Los_Angeles", 1_000_000_000)
    assert len(first) >= 4
    assert journals("987", "Pacific/Kiritimati", 2_500_000_000) == first
