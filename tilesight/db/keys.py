"""API keys. Only hashes are stored; a key is 256 random bits, so a fast hash is enough."""

import hashlib
import secrets
from datetime import datetime

from sqlalchemy import Connection, bindparam, exc, select

from tilesight.db.tables import keys
from tilesight.errors import Conflict, NotFound
from tilesight.records import Record, now

_ACTIVE = keys.c.revoked_at.is_(None)
_HOLDER = select(keys.c.name).where(keys.c.sha256 == bindparam("sha256"), _ACTIVE)
_ANY = select(keys.c.name).limit(1)


class Key(Record):
    name: str
    created_at: datetime
    revoked_at: datetime | None


def create(connection: Connection, name: str) -> str:
    """Make a key, and return its secret, which cannot be had again."""
    secret = f"ts_{secrets.token_urlsafe(32)}"
    row = {"sha256": _hash(secret), "name": name, "created_at": now()}
    try:
        connection.execute(keys.insert(), row)
    except exc.IntegrityError:
        raise Conflict(f"a key named {name!r} exists; revoke it first") from None
    return secret


def revoke(connection: Connection, name: str) -> None:
    revoking = keys.update().where(keys.c.name == name, _ACTIVE).values(revoked_at=now())
    if not connection.execute(revoking).rowcount:
        raise NotFound(f"no active key is named {name!r}")


def every(connection: Connection) -> list[Key]:
    rows = connection.execute(select(keys).order_by(keys.c.created_at))
    return [Key.model_validate(row, from_attributes=True) for row in rows]


def holder(connection: Connection, secret: str) -> str | None:
    """The name of the active key with this secret."""
    name: str | None = connection.scalar(_HOLDER, {"sha256": _hash(secret)})
    return name


def ever_made(connection: Connection) -> bool:
    return connection.scalar(_ANY) is not None


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
