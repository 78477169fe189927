"""Serves the manual, which MkDocs builds from docs/ when Tilesight is installed."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.staticfiles import StaticFiles

from app.console import HEADERS
from tilesight.errors import NotFound

PREFIX = "/manual/"
FOLDER = Path(__file__).with_name("manual")
# Unlike the console's, it lets scripts write markup: MkDocs' search lists its results in that way.
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

router = APIRouter(include_in_schema=False)
_files = StaticFiles(directory=FOLDER, check_dir=False)


@router.get(PREFIX + "{path:path}")
async def manual_file(request: Request, path: str) -> Response:
    if not FOLDER.is_dir():
        raise NotFound("the manual has not been built; run `make manual` in the project's folder")
    response = await _files.get_response(path or "index.html", request.scope)
    response.headers.update(HEADERS | {"Content-Security-Policy": POLICY})
    return response
