"""Who holds a key, and when none is needed: one rule for the gateway and the workers."""

import hmac
import re

from tilesight.db.access import keys
from tilesight.db.access.keys import Holder
from tilesight.db.database import Database
from tilesight.errors import BadSettings
from tilesight.settings import Settings

LOCAL = Holder(name="local", role="admin")  # anyone on loopback, until a key is made
OWNER = Holder(name="TILESIGHT_API_KEY", role="admin")
_LOOPBACK = re.compile(r"localhost|127(\.\d{1,3}){3}|\[::1\]")


class Authenticator:
    def __init__(self, settings: Settings, database: Database, *, loopback: bool) -> None:
        self._database, self._loopback = database, loopback
        self._allowed_hosts = settings.allowed_hosts
        self._own_key = settings.api_key.get_secret_value().encode() if settings.api_key else None

    def require_a_key(self, what: str) -> None:
        """Refuse to listen beyond loopback while nobody could be let in."""
        if self._loopback or self._own_key:
            return
        with self._database.reading() as connection:
            if all(key.revoked_at for key in keys.every(connection)):
                raise BadSettings(
                    f"{what} needs a key: run `tilesight keys create NAME` or set TILESIGHT_API_KEY"
                )

    def answers_to(self, host: str) -> bool:
        """By DNS rebinding, a web page can reach loopback under a name of its own."""
        name = host_name(host)
        return not self._loopback or bool(_LOOPBACK.fullmatch(name)) or name in self._allowed_hosts

    def owner(self, key: str) -> Holder | None:
        """Needs no database."""
        return OWNER if self._own_key and hmac.compare_digest(key.encode(), self._own_key) else None

    def holder(self, key: str) -> Holder | None:
        if owner := self.owner(key):
            return owner
        with self._database.reading() as connection:
            if key and (holder := keys.holder(connection, key)):
                return holder
            # A request through a proxy also comes from loopback, so loopback proves nothing.
            private = self._loopback and not self._allowed_hosts and not self._own_key
            return LOCAL if private and not keys.ever_made(connection) else None


def bearer(authorization: str) -> str:
    """The key in an Authorization header, or the empty text."""
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def host_name(host: str) -> str:
    return re.sub(r":\d*$", "", host.lower())
