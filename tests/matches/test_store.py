"""A saved game survives a full disk, a kill and a second program."""

import errno
import os
import signal
import stat
import subprocess
import sys

import pytest

from kasino.engine.errors import SaveError
from kasino.matches.match import Match
from kasino.rulesets.library import Library

KILLED_WHILE_SAVING = """
import os, pathlib, signal, sys
from kasino.matches.match import Match
from kasino.rulesets.library import Library

match = Match.resume(pathlib.Path(sys.argv[1]), Library())
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
match.play(next(match.game.legal_moves()))
"""


def test_a_full_disk_changes_neither_the_game_nor_its_file(start, path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with start(2) as match:
        before, move = path.read_bytes(), next(match.game.legal_moves())
        with monkeypatch.context() as full_disk:
            full_disk.setattr(os, "fsync", fail)
            for change in (lambda: match.play(move), match.undo):
                with pytest.raises(SaveError, match=r"cannot save .*: No space left on device"):
                    change()
        assert (path.read_bytes(), len(match.game.turns)) == (before, 2)
        assert not list(path.parent.glob(".*.tmp"))
        match.play(move)
        assert len(match.record().moves) == 3


def test_a_kill_in_the_middle_of_a_save_leaves_the_move_before(start, path):
    start(2).close()
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, path], check=False)
    assert killed.returncode == -signal.SIGKILL
    with Match.resume(path, Library()) as match:
        assert len(match.game.turns) == 2
        match.play(next(match.game.legal_moves()))
    assert not list(path.parent.glob(".*.tmp"))


def test_one_program_at_a_time_plays_a_game_under_any_name(start, path):
    link = path.with_name("link.json")
    link.symlink_to(path)
    with start(1), pytest.raises(SaveError, match="being played in another program"):
        Match.resume(link, Library())
    with Match.resume(link, Library()) as match:
        assert match.file.path == path


def test_only_its_owner_can_read_the_cards_in_a_saved_game(start, path):
    start().close()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_path_that_holds_no_game_is_left_alone(path):
    with pytest.raises(SaveError, match="No such file"):
        Match.resume(path, Library())
    assert not list(path.parent.iterdir())
