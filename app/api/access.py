"""Who gets in. The check stands before all routes, so a new one is never open by oversight."""

import asyncio

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.problems import Forbidden, Unauthorized, refuse
from app.api.roles import is_open, roles_for
from mcaw.errors import Refusal
from tilesight.authentication import Authenticator, bearer, host_name
from tilesight.db.database import Database
from tilesight.settings import Settings

_NO_KEY = "send a key as `Authorization: Bearer KEY`; `tilesight keys create NAME` makes one"


class Access:
    def __init__(self, settings: Settings, database: Database, *, loopback: bool) -> None:
        self._allowed_hosts = settings.allowed_hosts
        self._authenticator = Authenticator(settings, database, loopback=loopback)
        self._authenticator.require_a_key(f"serving on {settings.host}")

    async def check(self, request: Request) -> None:
        self._check_site(request.headers.get("host", "").lower(), request.headers.get("origin"))
        if is_open(request.scope["path"]):
            return
        key = bearer(request.headers.get("authorization", ""))
        caller = self._authenticator.owner(key) or await asyncio.to_thread(
            self._authenticator.holder, key
        )
        if caller is None:
            raise Unauthorized("the key is unknown or revoked" if key else _NO_KEY)
        if caller.role not in (roles := roles_for(request.method, request.scope["path"])):
            needed = " or ".join(sorted(roles))
            raise Forbidden(f"the key {caller.name!r} has the role {caller.role}, not {needed}")
        request.state.caller = caller

    def _check_site(self, host: str, origin: str | None) -> None:
        """A web page can aim a browser at us: from its own site, or by DNS rebinding."""
        if not self._authenticator.answers_to(host):
            raise Forbidden(f"the host {host_name(host)!r} is not in TILESIGHT_ALLOWED_HOSTS")
        if origin is not None:
            site = origin.lower().partition("://")[2]
            if not site or (site != host and host_name(site) not in self._allowed_hosts):
                raise Forbidden(f"requests from pages of {origin!r} are refused")


class Guard:
    """ASGI middleware. It refuses a request before any of its body is read."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, answer = Request(scope), self._app
        try:
            await self._access.check(request)
        except Refusal as refusal:
            answer = await refuse(request, refusal)
        await answer(scope, receive, send)
