"""tilesight serve"""

import sys
from typing import Annotated

import typer

# -P keeps the working folder off the path, where a user's `worker.py` would stand in for ours.
CHILD_WORKER = (sys.executable, "-P", "-m", "worker")


def serve(
    host: Annotated[
        str | None, typer.Option(help="Any but loopback needs a key.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, show_default="8000")] = None,
) -> None:
    """Run the gateway, and a worker too unless TILESIGHT_REDIS_URL is set."""
    from app.gateway import server
    from tilesight.settings import load_settings

    server.serve(load_settings(host=host, port=port), CHILD_WORKER)
