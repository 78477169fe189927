"""API keys. Only hashes are stored; a key is 256 random bits, so a fast hash is enough."""

import hashlib
import re
import secrets
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, bindparam, exc, select

from tilesight.db.access import audit
from tilesight.db.tables import keys
from tilesight.errors import BadRequest, Conflict, NotFound
from tilesight.records import Record, now

Role = Literal["camera", "viewer", "operator", "admin"]

_ACTIVE = keys.c.revoked_at.is_(None)
_HOLDER = select(keys.c.name, keys.c.role).where(keys.c.sha256 == bindparam("sha256"), _ACTIVE)
_ANY = select(keys.c.name).limit(1)


class Holder(Record):
    name: str
    role: Role


class Key(Holder):
    created_at: datetime
    revoked_at: datetime | None


def create(connection: Connection, name: str, role: Role, *, by: str) -> str:
    """Make a key, and return its secret, which cannot be had again."""
    if re.search(r"ts_[\w-]{43}", name):
        raise BadRequest("that is a key, and names are shown; name who or what will hold the key")
    secret = f"ts_{secrets.token_urlsafe(32)}"
    row = {"sha256": _hash(secret), "name": name, "role": role, "created_at": now()}
    try:
        connection.execute(keys.insert(), row)
    except exc.IntegrityError:
        raise Conflict(f"a key named {name!r} exists; revoke it first") from None
    audit.note(connection, by, "key", name, f"created, as {role}")
    return secret


def revoke(connection: Connection, name_or_secret: str, *, by: str) -> str:
    """Returns the key's name. What was given may be a secret, so it is never repeated."""
    meant = (keys.c.name == name_or_secret) | (keys.c.sha256 == _hash(name_or_secret))
    name: str | None = connection.scalar(select(keys.c.name).where(meant, _ACTIVE))
    revoking = keys.update().where(meant, _ACTIVE).values(revoked_at=now())
    if name is None or not connection.execute(revoking).rowcount:
        raise NotFound("no active key has that name or secret")
    audit.note(connection, by, "key", name, "revoked")
    return name


def every(connection: Connection) -> list[Key]:
    rows = connection.execute(select(keys).order_by(keys.c.created_at))
    return [Key.model_validate(row, from_attributes=True) for row in rows]


def holder(connection: Connection, secret: str) -> Holder | None:
    """The holder of the active key with this secret."""
    row = connection.execute(_HOLDER, {"sha256": _hash(secret)}).first()
    return Holder(name=row.name, role=row.role) if row else None


def ever_made(connection: Connection) -> bool:
    return connection.scalar(_ANY) is not None


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
