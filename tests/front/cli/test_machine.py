"""Streams that fail, signals, and workers that die."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest
from support import COMMAND

from wordplan import InputError, load_lexicon
from wordplan.core import workers
from wordplan.core.lexicon import formats
from wordplan.core.terminal.talking import stoppable

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full, /proc and sh")


def in_shell(redirection, *args):
    script = f'exec "$@" {redirection}'
    return subprocess.run(
        ["sh", "-c", script, "sh", *COMMAND, *args], capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("redirection", "args", "code", "message"),
    [
        (">/dev/full", ["alphabear", "A1 T1"], 1, "no space left"),
        (">/dev/full", ["roll"], 1, "no space left"),
        (">&-", ["roll"], 1, "standard output is closed"),
        ("<&-", ["alphabear", "-"], 2, "standard input: no position"),
        ("<&-", ["boggle"], 2, "the board is empty"),
        ("2>&-", ["boggle", "ca/tx"], 0, ""),
        ("2>/dev/full", ["alphabear", "A0"], 2, ""),
    ],
)
def test_a_failed_stream_gives_a_message(default_list, redirection, args, code, message):
    run = in_shell(redirection, *args)
    assert (run.returncode, message in run.stderr) == (code, True)
    assert not re.search("Traceback|Exception", run.stderr)


@pytest.mark.parametrize("args", [["roll"], ["alphabear", "A1 T1"], ["roll", "300x300"]])
def test_a_closed_pipe_is_exit_code_1_and_silent(default_list, args):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, *args], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


def until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    pytest.fail("it never happened")


def is_running(pid):
    with suppress(OSError):
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("victim", "number", "code"),
    [
        ("parent", "SIGINT", 130),
        ("parent", "SIGTERM", 143),
        ("parent", "SIGKILL", -9),
        ("worker", "SIGKILL", 1),
    ],
)
def test_a_sweep_that_is_stopped_keeps_its_rows_and_leaves_no_worker(
    default_list, tmp_path, victim, number, code
):
    """The endgames of 400 tiles would take an hour each."""
    grid = "--tiles", "5,400", "--slack", "60", "--vocabulary", "all", "--time-limit", "3600"
    command = [
        *COMMAND,
        "research",
        "sweep",
        "--out",
        rows := tmp_path / "s.csv",
        *grid,
        "--workers",
        "2",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as child:
        until(lambda: rows.exists() and rows.read_text().count("\n") > 1)
        pids = Path(f"/proc/{child.pid}/task/{child.pid}/children").read_text().split()
        os.kill(child.pid if victim == "parent" else int(pids[-1]), getattr(signal, number))
        out, err = child.communicate(timeout=60)
    until(lambda: not any(map(is_running, pids)))
    assert (child.returncode, "Traceback" in err) == (code, False)
    assert code < 0 or "shown to clear" in out
    assert ("a worker was killed" in err) == (victim == "worker")


def nap(_, seconds):
    time.sleep(seconds)
    return seconds


@pytest.mark.parametrize("count", [1, 2])
def test_a_stop_does_not_wait_for_the_running_job(count):
    answers, stop = [], threading.Event()
    for answer in workers.Workers(count, stop=stop).map(nap, None, [0, 3600, 3600]):
        answers.append(answer)
        stop.set()
    assert answers == [0]


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    assert workers.Workers(200).processes == 200
    monkeypatch.setattr(workers.sys, "platform", "win32")
    assert workers.Workers(200).processes == 61


@pytest.mark.thorough
def test_a_scheduler_without_workers_gets_a_message(monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(workers, "CLUSTER_SECONDS", 2)
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        pytest.raises(InputError, match="has no workers"),
    ):
        list(workers.Workers(scheduler=cluster.scheduler_address).map(nap, None, [0]))


@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_compiling_of_a_list_at_once(tmp_path, monkeypatch, number, early):
    """`early`: it came just before, when the command would have stopped gracefully."""

    def read_entries(*_):
        assert not early
        signal.raise_signal(number)
        pytest.fail("the compiling went on")

    monkeypatch.setattr(formats, "read_entries", read_entries)
    (path := tmp_path / "words.txt").write_text("interrupted\n")
    with pytest.raises(SystemExit) as ended, stoppable():
        if early:
            signal.raise_signal(number)
        load_lexicon(path)
    assert ended.value.code == 128 + number
