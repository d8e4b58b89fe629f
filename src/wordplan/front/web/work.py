"""Slow routes under the server: each in a thread, a few at once, stopped when its client leaves."""

import asyncio
import secrets
import threading
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from starlette.requests import Request

from wordplan.core.routing import MAX_SECONDS, Call, Reply, as_json, problem, route

MAX_WORK = 4  # solves at once; each may take a gigabyte
POLL_SECONDS = 0.1  # between two looks at whether the client is still there
BUSY = f"{MAX_WORK} solves are running already; stop one, or try again soon"

# It is given the flag that stops it, and a function that sends an update.
Job = Callable[[threading.Event, Callable[[object], None]], Reply]

_running: dict[str, threading.Event] = {}


@route("GET", "/work")
def running(call: Call) -> list[str]:
    """List the solves that are running."""
    return [*_running]


@route("DELETE", "/work/{name}")
def stop(call: Call, name: str) -> None:
    """Stop a solve. Its stream ends with the best that it has found."""
    if stopping := _running.get(name):
        stopping.set()


async def worked(request: Request, job: Job) -> AsyncGenerator[bytes | Reply]:
    """Run a job in a thread. Yield its name and its updates as JSON lines, and last its reply."""
    if len(_running) >= MAX_WORK:
        yield problem(429, BUSY)
        return
    loop, updates = asyncio.get_running_loop(), asyncio.Queue[bytes | Reply]()
    name, stopping = secrets.token_hex(8), threading.Event()

    def send(update: bytes | Reply) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(updates.put_nowait, update)

    def run() -> None:
        reply = job(stopping, lambda update: send(as_json(update)))
        del _running[name]
        send(reply)

    _running[name] = stopping
    threading.Thread(target=run).start()
    overdue = loop.call_later(MAX_SECONDS, stopping.set)
    try:
        update: bytes | Reply = as_json({"work": name})
        yield update
        while not isinstance(update, Reply) and not await request.is_disconnected():
            with suppress(TimeoutError):
                yield (update := await asyncio.wait_for(updates.get(), POLL_SECONDS))
    finally:
        overdue.cancel()
        stopping.set()
