"""Runs the gateway, from binding its port to a clean stop."""

import asyncio
import gc
import ipaddress
import signal
import socket
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, nullcontext

import structlog
import uvicorn
import uvloop
from anyio.to_thread import current_default_thread_limiter

from app.api import create_api
from app.api.access import Access
from app.gateway.child_worker import child_worker
from app.gateway.parts import Gateway, open_gateway
from app.gateway.sockets import bind
from tilesight.db.database import Database, open_database
from tilesight.logs import configure_logs
from tilesight.queue import Dispatch
from tilesight.queue.local import LocalDispatch
from tilesight.settings import Settings

log = structlog.get_logger()

# Frames run on the loop's executor and queries on AnyIO's, so no query can take a frame's thread.
FRAME_THREADS, QUERY_THREADS = 12, 6
GRACE_S = 3  # how long a stopping gateway lets requests wait for their results


def serve(settings: Settings, worker_command: Sequence[str]) -> None:
    configure_logs(settings.log_level)
    # A frame passes through several threads, and by default each may wait 5 ms for its turn.
    sys.setswitchinterval(0.0005)
    with ExitStack() as stack:
        listener = stack.enter_context(bind(settings.host, settings.port))
        database = stack.enter_context(open_database(settings.database))
        loopback = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
        access = Access(settings, database, loopback=loopback)
        dispatch: Dispatch
        if settings.redis_url:
            from tilesight.queue.redis_streams import RedisDispatch

            dispatch = RedisDispatch(settings.redis_url.get_secret_value())
        else:
            dispatch = LocalDispatch()
            stack.enter_context(child_worker(worker_command, dispatch))
        uvloop.run(_serve(settings, database, dispatch, access, listener))
    log.info("gateway stopped")


async def _serve(
    settings: Settings,
    database: Database,
    dispatch: Dispatch,
    access: Access,
    listener: socket.socket,
) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(FRAME_THREADS, "intake"))
    current_default_thread_limiter().total_tokens = QUERY_THREADS
    host, port = listener.getsockname()[:2]
    with (
        open_gateway(settings, database, dispatch, f"{socket.gethostname()}:{port}") as gateway,
        _line(gateway),
    ):
        server = _Server(gateway, access)
        # Uvicorn raises the signal again when it is done. This handler keeps us alive to tidy up.
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, server.handle_exit)
        gc.freeze()  # A full collection over everything imported would stall a frame.
        log.info("gateway ready", url=f"http://{f'[{host}]' if ':' in host else host}:{port}")
        await server.serve([listener])


def _line(gateway: Gateway) -> AbstractContextManager[None]:
    if not (gateway.settings.wiring or gateway.settings.watch_dir):
        return nullcontext()
    from app.line.connect import connected
    from app.line.wiring import read_wiring

    return connected(gateway, read_wiring(gateway.settings.wiring))


class _Server(uvicorn.Server):
    def __init__(self, gateway: Gateway, access: Access) -> None:
        config = uvicorn.Config(
            create_api(gateway, access),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=120,  # a camera keeps its connection through a pause of the line
            timeout_graceful_shutdown=GRACE_S + 3,
        )
        super().__init__(config)
        self._waiters, self._feed = gateway.waiters, gateway.feed

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._feed.stopping = True
        asyncio.get_running_loop().call_later(GRACE_S, self._waiters.release)
        await super().shutdown(sockets)
