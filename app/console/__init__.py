"""The operator's console: static files that call the public API, and nothing else."""

import hashlib
from collections.abc import Awaitable, Callable
from pathlib import Path

from fastapi import APIRouter, Request, Response

from app.console import catalogues

FOLDER = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
FILES = {"/": FOLDER / "index.html", "/docs": FOLDER / "docs.html"} | {
    f"/console/{file.relative_to(FOLDER).as_posix()}": file
    for file in FOLDER.rglob("*")
    if file.suffix in MEDIA_TYPES and file.suffix != ".html"
}
CATALOGUES = {f"/console/{language}.json": language for language in catalogues.FILES}
# With trusted types required and none defined, the browser lets no script turn text into markup.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # An upgrade shows at the next load.
}


def router() -> APIRouter:
    routes = APIRouter()
    for path, file in FILES.items():
        routes.add_route(
            path, _serving(file.read_bytes(), MEDIA_TYPES[file.suffix]), include_in_schema=False
        )
    for path, language in CATALOGUES.items():
        body = catalogues.catalogue(language).model_dump_json().encode()
        routes.add_route(path, _serving(body, "application/json"), include_in_schema=False)
    return routes


def _serving(body: bytes, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    headers = HEADERS | {"ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"'}

    async def serve(request: Request) -> Response:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(None, 304, headers)
        return Response(body, 200, headers, media_type)

    return serve
