"""tilesight worker"""

from app.cli.options import DeviceOption


def worker(device: DeviceOption = None) -> None:
    """Take frames from Redis, inspect them and store their results."""
    from tilesight.settings import load_settings
    from worker.process import run_on_redis

    run_on_redis(load_settings(device=device))
