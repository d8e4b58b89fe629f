"""The routes and the page's files, over HTTP."""

import asyncio
import mimetypes
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, nullcontext

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from wordplan.core.games import PACKAGE
from wordplan.core.lexicon.personal import PlayerWords, load_shipped
from wordplan.core.routing import Call, Reply, problem
from wordplan.core.store import user_store
from wordplan.front.web.guard import Access, Guard
from wordplan.front.web.routes import find
from wordplan.front.web.work import worked

# Windows takes these from its registry, which may call a script plain text.
PAGE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
METHODS = ["GET", "POST", "PUT", "DELETE", "PATCH"]


def create_app(access: Access, words: PlayerWords | None = None) -> Starlette:
    """Make the web application, by default over the player's own folder."""
    words, uploading = words or PlayerWords(user_store(), load_shipped), asyncio.Lock()
    for suffix, kind in (PAGE_TYPES | {".html": "text/html"}).items():
        mimetypes.add_type(kind, suffix)

    async def api(request: Request) -> Response:
        """Answer a request to the API: at once, when its work is done, or as a stream."""
        if "transfer-encoding" in request.headers:
            return _response(problem(411, "give a Content-Length"))
        size = int(request.headers.get("content-length", 0))  # the server holds the body to it
        found = find(request.method, f"/{request.path_params['path']}", size)
        if isinstance(found, Reply):
            return _response(found)
        route, given = found[0], {**request.query_params, **found[1]}
        try:
            body = await request.body()
        except ClientDisconnect:
            return Response(status_code=400)
        if route.kind == "quick":
            # Uploads are handled one at a time, since each takes much memory.
            async with uploading if "upload" in route.types else nullcontext():
                return _response(await run_in_threadpool(route.answer, Call(words), given, body))
        work = worked(request, lambda *how: route.answer(Call(words, *how), given, body))
        if route.kind == "slow":
            replies = [update async for update in work if isinstance(update, Reply)]
            return _response(replies[0] if replies else Reply(400))
        if refused := await run_in_threadpool(route.check, Call(words), given, body):
            return _response(refused)
        return StreamingResponse(_lines(work), media_type="application/x-ndjson")

    # The page's modules lie in each folder's page/, and their addresses mirror that.
    pages = [
        Mount(f"/{x.parent.name}/page", StaticFiles(directory=x)) for x in PACKAGE.glob("*/page")
    ]
    index = Route("/", lambda _: FileResponse(PACKAGE / "front" / "page" / "index.html"))
    routes = [Route("/api/{path:path}", api, methods=METHODS), index, *pages]
    return Starlette(routes=routes, middleware=[Middleware(Guard, access=access)])


async def _lines(work: AsyncGenerator[bytes | Reply]) -> AsyncIterator[bytes]:
    """Turn a job's updates and its reply into the lines of a stream."""
    async with aclosing(work):
        async for update in work:
            if line := update.content if isinstance(update, Reply) else update:
                yield line + b"\n"


def _response(reply: Reply) -> Response:
    """Turn a route's reply into Starlette's, which is a download if it has a file's name."""
    name = {"content-disposition": f'attachment; filename="{reply.filename}"'}
    kind = "application/json" if reply.content else None
    return Response(reply.content, reply.status, name if reply.filename else None, kind)
