"""Solving in a thread, with updates streamed as lines of JSON."""

import asyncio
import logging
import secrets
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from wordplan.support.errors import InputError
from wordplan.web.limits import MAX_SECONDS, MAX_WORK
from wordplan.web.shapes import Update

Say = Callable[[Update], None]
Job = Callable[[threading.Event, Say], None]

POLL_SECONDS = 0.1
BUSY = f"{MAX_WORK} solves are running already; stop one, or try again soon"
STREAM: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {200: {"model": Update, "description": "One `Update` on each line"}},
}

router = APIRouter(tags=["work"])
_running: dict[str, threading.Event] = {}


@router.get("/work")
async def running() -> list[str]:
    """The solves that are running."""
    return [*_running]


@router.delete("/work/{name}", status_code=204)
async def stop(name: str) -> None:
    """Stop a solve. Its stream ends with the best that it has found."""
    if stopping := _running.get(name):
        stopping.set()


def streamed(request: Request, job: Job) -> StreamingResponse:
    return StreamingResponse(_lines(request, job), media_type="application/x-ndjson")


async def _lines(request: Request, job: Job) -> AsyncIterator[str]:
    if len(_running) >= MAX_WORK:
        yield _line(Update(error=BUSY))
        return
    loop, updates = asyncio.get_running_loop(), asyncio.Queue[Update | None]()

    def say(update: Update | None) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(updates.put_nowait, update)

    name, stopping = secrets.token_hex(8), threading.Event()
    _running[name] = stopping
    threading.Thread(target=_run, args=(name, job, say)).start()
    overdue = loop.call_later(MAX_SECONDS, stopping.set)
    try:
        yield _line(Update(work=name))
        while not await request.is_disconnected():
            with suppress(TimeoutError):
                if not (update := await asyncio.wait_for(updates.get(), POLL_SECONDS)):
                    return
                yield _line(update)
    finally:
        overdue.cancel()
        stopping.set()


def _run(name: str, job: Job, say: Callable[[Update | None], None]) -> None:
    try:
        job(_running[name], say)
    except InputError as error:
        say(Update(error=str(error)))
    except Exception:
        logging.getLogger(__name__).exception("a solve failed")
        say(Update(error="the solve failed, and the terminal says why; the game is kept"))
    finally:
        del _running[name]
        say(None)


def _line(update: Update) -> str:
    return update.model_dump_json(include=update.model_fields_set) + "\n"
