"""A file is replaced in one step, and the drafts of killed writers are cleared away."""

import os
import stat
import subprocess
import sys
from contextlib import contextmanager

import pytest

from wordplan import InputError
from wordplan.core.files import write_atomically, write_outputs, write_text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses pipes, /dev and signals")

PAUSED_WRITER = """if True:
    import os, pathlib, sys
    from wordplan.core.files import write_atomically
    os.fsync = lambda _: input("writing\\n")
    write_atomically(pathlib.Path(sys.argv[1]), b"slow")"""


@contextmanager
def paused_writer(path):
    """Start a process that has written its draft, and goes on when it is sent a line."""
    command = [sys.executable, "-c", PAUSED_WRITER, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline() == b"writing\n"
        yield writer


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_killed_writers_draft_goes_at_the_next_write(tmp_path):
    (game := tmp_path / "game").write_bytes(b"old")
    with paused_writer(game) as writer:
        writer.kill()
    assert (len(names(tmp_path)), game.read_bytes()) == (2, b"old")
    write_atomically(tmp_path / "other", b"")
    assert names(tmp_path) == ["game", "other"]


def test_a_live_writers_draft_stays_however_old(tmp_path):
    with paused_writer(game := tmp_path / "game") as writer:
        for path in tmp_path.rglob("*"):
            os.utime(path, (0, 0))
        write_atomically(game, b"quick")
        writer.communicate(b"\n")
    assert (writer.returncode, game.read_bytes(), names(tmp_path)) == (0, b"slow", ["game"])


@pytest.mark.parametrize(
    ("inside", "old", "stays"),
    [
        (["draft"], True, False),
        ([], True, False),
        (["draft"], False, True),
        (["lock"], False, True),
        (["draft", "notes"], True, True),
    ],
)
def test_a_folder_that_no_lock_speaks_for_goes_when_old(tmp_path, inside, old, stays):
    (folder := tmp_path / ".wordplan-k3j_x9ab").mkdir()
    for name in inside:
        (folder / name).touch()
    os.utime(folder, (0, 0) if old else None)
    write_atomically(tmp_path / "game", b"")
    assert names(folder) == inside if stays else not folder.exists()


def test_links_and_modes_are_kept(tmp_path):
    (link := tmp_path / "link").symlink_to("real")
    write_text(link, "first")
    (plain := tmp_path / "plain").touch()
    assert link.stat().st_mode == plain.stat().st_mode
    link.chmod(0o640)
    write_text(link, "second")
    assert (link.is_symlink(), (tmp_path / "real").read_text()) == (True, "second")
    assert stat.S_IMODE(link.stat().st_mode) == 0o640


def test_a_loop_of_links_is_refused(tmp_path):
    (loop := tmp_path / "loop").symlink_to("loop")
    with pytest.raises(InputError, match="symbolic links"):
        write_text(loop, "x")


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_text(pipe, "through")
        assert (reader.read(), pipe.is_fifo()) == ("through", True)


def test_an_open_descriptor_still_leads_to_what_was_written(tmp_path):
    with (tmp_path / "redirected").open("w+") as file:
        (stdout := tmp_path / "stdout").symlink_to(f"/dev/fd/{file.fileno()}")
        write_text(stdout, "through")
        assert file.read() == "through"


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("bad", ["no/such/folder", "."])
def test_one_file_that_fails_holds_back_the_others(tmp_path, order, bad):
    (good := tmp_path / "good").write_bytes(b"old")
    with pytest.raises(InputError, match=f"^{tmp_path / bad}: "):
        write_outputs(dict.fromkeys(order([good, tmp_path / bad]), b"new"))
    assert (good.read_bytes(), names(tmp_path)) == (b"old", ["good"])
