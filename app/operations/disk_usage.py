"""What the images take, and how long the disks will last."""

import shutil
from datetime import timedelta
from functools import partial
from pathlib import Path

from pydantic import Field

from tilesight.db.database import Database
from tilesight.db.storage import retention, volumes
from tilesight.errors import StoreDown
from tilesight.records import Record, now
from tilesight.settings import Settings
from tilesight.storage.retention import Policy, days_until, growth, total

UNSET = "retention is not set, so images stay until the disk is full; run `tilesight retention`"
# The busier period gives the pace, so that a weekend or a new line does not hide the true load.
PERIODS = timedelta(days=1), timedelta(days=7)
MAX_RECORD = 8000  # bytes; a young database is mostly empty tables


class Storage(Record):
    days_left: float | None = Field(description="Null if over ten years, or no disk can be seen")
    images: int = Field(description="That are stored")
    image_bytes: int
    bytes_a_day: int = Field(description="Of images that arrive")
    free_bytes: int | None = Field(description="On the image store's disk; null on S3")
    size_bytes: int | None
    retention: Policy | None = Field(description="Null until it has been set")


def storage(database: Database, settings: Settings, policy: Policy | None = None) -> Storage:
    """Under `policy`, or the one that is set."""
    with database.reading() as connection:
        policy = policy or retention.policy(connection)
        stored, ever = volumes.stored(connection), volumes.ever(connection)
        paces = [volumes.daily(connection, now(), period) for period in PERIODS]
    daily = max(paces, key=lambda pace: total(pace).size)
    images = partial(growth, stored=stored, daily=daily, policy=policy or Policy())
    try:
        on_disk, file = settings.images and existing(settings.images), database.file
        record = min(file.stat().st_size / (ever or 1), MAX_RECORD) if file else 0

        def days_on(folder: Path) -> float | None:
            has_images, has_records = (
                bool(path and path.stat().st_dev == folder.stat().st_dev)
                for path in (on_disk, file)
            )
            free = shutil.disk_usage(folder).free - has_images * settings.min_free_mb * 10**6
            records = has_records * record * total(daily).frames
            return days_until(free, lambda days: has_images * images(days) + records * days)

        ends = [days_on(path) for path in (on_disk, file) if path]
        usage = shutil.disk_usage(on_disk) if on_disk else None
    except OSError as error:
        raise StoreDown(f"a disk cannot be measured: {error}") from error
    return Storage(
        days_left=min((days for days in ends if days is not None), default=None),
        images=round(total(stored).frames),
        image_bytes=round(total(stored).size),
        bytes_a_day=round(total(daily).size),
        free_bytes=usage.free if usage else None,
        size_bytes=usage.used + usage.free if usage else None,
        retention=policy,
    )


def outlook(state: Storage) -> str:
    if state.days_left is None:
        return "At the present pace, no disk of this machine fills."
    return f"At the present pace, the disk is full in {state.days_left:g} days."


def existing(folder: Path) -> Path:
    """The folder, or the one in which it will be made."""
    return next(path for path in (folder, *folder.parents) if path.exists())
