"""The routes, the page's files and the errors, put together."""

import logging
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from wordplan import __version__
from wordplan.session.sitting import Sitting, Step
from wordplan.support.errors import InputError, quoted
from wordplan.web import bears, boggle, drafts, games, work
from wordplan.web.guard import Access, Guard
from wordplan.web.shapes import Problem
from wordplan.web.shelf import session_for

FAULT = "wordplan failed at that, and the terminal says why; the game is kept"


def create_app(access: Access) -> FastAPI:
    app = FastAPI(
        title="wordplan",
        version=__version__,
        summary="Alphabear and Boggle. A place is a cell's number, from 0 in reading order.",
        openapi_url="/api/openapi.json",
        docs_url=None,  # both viewers load their scripts from the internet
        redoc_url=None,
        responses={"4XX": {"model": Problem, "description": "Refused, with the cause"}},
        exception_handlers=dict.fromkeys(
            (InputError, RequestValidationError, HTTPException, Exception), _explained
        ),
    )
    for module in (drafts, games, work, bears, boggle):
        app.include_router(module.router, prefix="/api")
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    app.add_middleware(Guard, access=access)
    return app


async def _explained(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        status, message = 400, f"{quoted(first['loc'][-1])}: {first['msg']}"
    elif isinstance(error, InputError):
        status, message = 400, str(error)
    else:
        logging.getLogger(__name__).error("%s failed", request.url.path, exc_info=error)
        status, message = 500, FAULT
    return JSONResponse({"error": message.encode(errors="backslashreplace").decode()}, status)


def warm_up() -> None:
    """Build the indexes while the player is still choosing a screenshot."""
    from wordplan import vision  # noqa: F401

    with suppress(InputError):  # a request will meet it again, and can report it
        session_for(Sitting((Step(drafts.level_from(drafts.EXAMPLE).position),))).suggest()
