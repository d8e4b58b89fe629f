"""Two writers never lose each other's work."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor

from wordplan.alphabear import parse_bear
from wordplan.alphabear.session.roster import Roster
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
