"""Which keys may call which route. One that is not listed is for admins, and fails a test."""

from starlette.routing import compile_path

from app import console
from app.console import manual_pages
from tilesight.db.access.keys import Role

OPEN_PATHS = {"/healthz", "/readyz", "/openapi.json", *console.FILES, *console.CATALOGUES}

ADMINS: frozenset[Role] = frozenset({"admin"})
OPERATORS: frozenset[Role] = ADMINS | {"operator"}
VIEWERS: frozenset[Role] = OPERATORS | {"viewer"}
SENDERS: frozenset[Role] = OPERATORS | {"camera"}
ALL = VIEWERS | SENDERS

ROUTES = {
    "GET /whoami": ALL,
    "POST /inspect": SENDERS,
    "GET /inspections/{frame_id}": ALL,  # A sender follows a 202 to its verdict.
    "GET /tiles/{tile_id:path}": ALL,
    "GET /inspections": VIEWERS,
    "GET /inspections/{frame_id}/image": VIEWERS,
    "GET /inspections/{frame_id}/overlay": VIEWERS,
    "GET /inspections/{frame_id}/reviews": VIEWERS,
    "GET /inspections/{frame_id}/camera-check": VIEWERS,
    "GET /inspections/{frame_id}/comparison": VIEWERS,
    "GET /pictures/{key}": VIEWERS,
    "GET /tiles": VIEWERS,
    "GET /tile-count": VIEWERS,
    "GET /senders": VIEWERS,
    "GET /pace": VIEWERS,
    "GET /trends": VIEWERS,
    "GET /storage": VIEWERS,
    "GET /review-queue": VIEWERS,
    "GET /history/{key}": VIEWERS,
    "GET /events": VIEWERS,
    "GET /stats": VIEWERS,
    "GET /stats.csv": VIEWERS,
    "GET /tiles.csv": VIEWERS,
    "GET /stats.xlsx": VIEWERS,
    "GET /tiles.xlsx": VIEWERS,
    "GET /shifts": VIEWERS,
    "GET /shift-report": VIEWERS,
    "GET /shift-report.xlsx": VIEWERS,
    "GET /alarms": VIEWERS,
    "GET /metrics": VIEWERS,
    "GET /lines": VIEWERS,
    "GET /recipes": VIEWERS,
    "GET /recipes/{product:path}": VIEWERS,
    "GET /models": VIEWERS,
    "GET /classes": VIEWERS,
    "GET /rescore": VIEWERS,
    "GET /rescore/{job_id}": VIEWERS,
    "GET /rescore/{job_id}/comparison": VIEWERS,
    "GET /rescore/{job_id}/changes": VIEWERS,
    "GET /rescore/{job_id}/changes.csv": VIEWERS,
    "GET /rescore/{job_id}/changes.xlsx": VIEWERS,
    "GET /teach": VIEWERS,
    "GET /teach/{job_id}": VIEWERS,
    "GET /teach/{job_id}/pictures": VIEWERS,
    "GET /teach/{job_id}/recipe": VIEWERS,
    "GET /challenges": VIEWERS,
    "POST /what-if": VIEWERS,  # It stores nothing.
    "POST /changeover": OPERATORS,
    "POST /inspections/{frame_id}/reviews": OPERATORS,
    "POST /rescore": OPERATORS,
    "POST /rescore/{job_id}/cancel": OPERATORS,
    "PUT /challenges/{key}": OPERATORS,
    "DELETE /challenges/{key}": ADMINS,
    "POST /teach": ADMINS,
    "POST /teach/{job_id}/files": ADMINS,
    "POST /teach/{job_id}/finish": ADMINS,
    "POST /teach/{job_id}/cancel": ADMINS,
    "PUT /recipes/{product:path}": ADMINS,
    "PUT /shifts": ADMINS,
    "POST /calibrate": ADMINS,
    "POST /models": ADMINS,
    "DELETE /models/{model:path}": ADMINS,
    "POST /models/activate": ADMINS,
    "POST /models/rollback": ADMINS,
    "GET /keys": ADMINS,
    "POST /keys": ADMINS,
    "DELETE /keys/{name:path}": ADMINS,
    "GET /audit": ADMINS,
}
_PATTERNS = [
    (route.split()[0], compile_path(route.split()[1])[0], roles) for route, roles in ROUTES.items()
]


def is_open(path: str) -> bool:
    return path in OPEN_PATHS or f"{path}/".startswith(manual_pages.PREFIX)


def roles_for(method: str, path: str) -> frozenset[Role]:
    listed = (roles for verb, pattern, roles in _PATTERNS if verb == method and pattern.match(path))
    return next(listed, ADMINS)
