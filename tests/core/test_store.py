"""Two writers never lose each other's work."""

import os
import stat
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from wordplan import InputError
from wordplan.alphabear import parse_bear
from wordplan.alphabear.session.roster import Roster
from wordplan.core import store
from wordplan.core.lexicon.personal import PlayerWords
from wordplan.core.store import FolderStore


def test_writers_at_once_all_keep_their_words_and_bears(tmp_path):
    names = [a + b for a in "abcde" for b in "vwxy"]

    def add(name):
        PlayerWords(FolderStore(tmp_path)).mark([name], "rejected")
        Roster(FolderStore(tmp_path)).add([parse_bear(f"{name}: +1")])

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, names))
    assert sorted(PlayerWords(FolderStore(tmp_path)).rejected()) == names
    assert sorted(bear.name for bear in Roster(FolderStore(tmp_path)).bears()) == names
    assert sorted(file.name for file in tmp_path.iterdir()) == ["rejected.txt", "roster.json"]


def test_a_file_is_synced_before_it_takes_the_old_ones_place(tmp_path, monkeypatch):
    (real := tmp_path / "real").write_bytes(b"old")
    real.chmod(0o600)
    (tmp_path / "link").symlink_to(real)
    when_synced = []
    monkeypatch.setattr(os, "fsync", lambda _: when_synced.append(real.read_bytes()))
    FolderStore(tmp_path).change("link", lambda old: old + b"er")
    assert (when_synced, real.read_bytes()) == ([b"old"], b"older")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """Give the locks a temporary folder of their own."""
    if sys.platform == "win32":
        pytest.skip("on Windows the lock is filelock's")
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_a_lock_leaves_no_file_however_the_edit_ends(tmp_path, temporary, monkeypatch):
    monkeypatch.setattr(store, "LOCK_SECONDS", 0)
    mine = FolderStore(tmp_path / "mine")
    mine.change("a", lambda _: b"1")
    assert not [*temporary.iterdir()]
    with pytest.raises(InputError, match="held by another wordplan"):
        mine.change("a", lambda _: mine.change("b", lambda _: b"2"))
    assert (mine.read("a"), mine.read("b"), [*temporary.iterdir()]) == (b"1", None, [])


def test_the_lock_of_a_deleted_file_is_not_trusted(tmp_path, temporary, monkeypatch):
    """Between our opening the file and locking it, its holder deletes it and a third takes over."""
    take_lock, mine = store.take_lock, FolderStore(tmp_path / "mine")
    with ExitStack() as others:

        def overtaken(file):
            monkeypatch.setattr(store, "take_lock", take_lock)
            (path,) = temporary.iterdir()
            path.unlink()
            take_lock(others.enter_context(path.open("wb")))
            take_lock(file)

        monkeypatch.setattr(store, "take_lock", overtaken)
        monkeypatch.setattr(store, "LOCK_SECONDS", 0)
        with pytest.raises(InputError, match="held by another wordplan"):
            mine.change("a", lambda _: b"1")
    mine.change("a", lambda old: old or b"2")  # as after a killed writer, whose file is left
    assert (mine.read("a"), [*temporary.iterdir()]) == (b"2", [])
