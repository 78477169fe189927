"""Keys and the audit log over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import ConfigDict

from app.api.state import caller_of, gateway_of
from tilesight.db.access import audit, keys
from tilesight.db.access.audit import ChangePage, ChangeSearch
from tilesight.db.access.keys import Holder, Key, Role
from tilesight.records import Name, Record

router = APIRouter(tags=["access"])


class WantedKey(Record):
    model_config = ConfigDict(extra="forbid")

    name: Name
    role: Role


class NewKey(Holder):
    key: str


@router.get("/whoami")
async def whoami(request: Request) -> Holder:
    """The caller's name and role. Where no key is needed, that is `local`, an admin."""
    return caller_of(request)


@router.get("/keys")
def list_keys(request: Request) -> list[Key]:
    """Every key that was made, without its secret."""
    with gateway_of(request).database.reading() as connection:
        return keys.every(connection)


@router.post("/keys", status_code=201)
def create_key(request: Request, response: Response, wanted: WantedKey) -> NewKey:
    """Make a key. Its secret is shown this once, and from now on every caller needs one."""
    with gateway_of(request).database.transaction() as connection:
        secret = keys.create(connection, wanted.name, wanted.role, by=caller_of(request).name)
    response.headers["Cache-Control"] = "no-store"
    return NewKey(**dict(wanted), key=secret)


@router.delete("/keys/{name:path}", status_code=204)
def revoke_key(request: Request, name: Name) -> None:
    """Stop a key from working, at once and on every gateway."""
    with gateway_of(request).database.transaction() as connection:
        keys.revoke(connection, name, by=caller_of(request).name)


@router.get("/audit")
def list_changes(request: Request, search: Annotated[ChangeSearch, Query()]) -> ChangePage:
    """Changes to recipes, models and keys, and who made them, newest first."""
    with gateway_of(request).database.reading() as connection:
        return audit.page(connection, search)
