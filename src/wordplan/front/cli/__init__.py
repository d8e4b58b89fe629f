"""The `wordplan` command. Each command imports what it needs when it runs, to start quickly."""

import gc
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from wordplan.core.errors import InputError
from wordplan.core.terminal.talking import explained, remark


def main() -> None:
    """Run the command, and turn each way of failing into one message and its exit code."""
    # Imports make many objects and no garbage: looking for it was a tenth of a short run.
    gc.set_threshold(50_000)
    # Our matrices are small, and on a busy machine NumPy's threads wait seconds for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    try:
        try:
            # Imported in here, so that an early Ctrl-C is caught too.
            from wordplan.front.cli.commands import app

            app(prog_name="wordplan")
        finally:
            sys.stdout.flush()
    except InputError as error:
        _fail(2, explained(error))
    except BrokenPipeError:  # the reader has all that it wants
        _fail(1)
    except OSError as error:  # a named file's errors are InputErrors by now
        _fail(1, f"input or output failed: {(error.strerror or str(error)).lower()}")
    except KeyboardInterrupt:
        sys.exit(130)  # as a shell reports Ctrl-C


def _prepare_streams() -> None:
    """Use UTF-8 throughout. A closed input is an empty one, and closed remarks are dropped."""
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    if not sys.stdout:
        _fail(1, "standard output is closed")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _fail(code: int, message: str = "") -> NoReturn:
    """Exit with a code and a message, even if the output can no longer be written."""
    with suppress(OSError):
        if message:
            remark(f"error: {message}")
    # Python flushes once more as it exits, and would report the same failure again.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)
