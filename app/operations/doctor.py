"""Checks an installation, part by part. It leaves nothing behind, and shows no secret."""

import ipaddress
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Literal, NamedTuple

from app.api.access import Access
from app.line import host_limits
from app.line.wiring import read_wiring
from app.operations.disk_usage import existing, outlook, storage
from mcaw.devices import cores, gpu_fault, resolve_device
from mcaw.errors import Refusal
from tilesight import Inspector
from tilesight.db.access import keys
from tilesight.db.database import Database, head
from tilesight.db.products import recipes
from tilesight.errors import BadSettings
from tilesight.queue.redis_streams import RedisDispatch
from tilesight.settings import Settings, load_settings
from tilesight.storage.image_store import open_store
from tilesight.storage.marker import check_ours
from tilesight.storage.model_store import load_model

FEW_DAYS = 7
FIXES = {
    "settings": "Correct it in the environment, or in this folder's .env",
    "database": "Check TILESIGHT_DATABASE_URL and its server (`createdb` makes a missing "
    "database), or the rights to TILESIGHT_DATA_DIR",
    "access": "Make a key, or serve on 127.0.0.1",
    "queue": "Check TILESIGHT_REDIS_URL, its password and its server, or unset it to run on one PC",
    "store": "Check TILESIGHT_IMAGE_STORE: its disk, its rights, or its TILESIGHT_S3_* settings",
    "retention": "Check the database and the disks",
    "cameras": "Let this user read /proc/sys and /sys/module",
    "device": "Install the `train` extra and NVIDIA's driver, or set TILESIGHT_DEVICE=cpu",
    "model": "Copy the model's folder again, or name another in TILESIGHT_MODEL",
    "recipes": "Mend the store's copy with `tilesight models add FOLDER`, or `add starter`",
    "pace": "Run `tilesight inspect` on a frame, to see the cause",
}


class Check(NamedTuple):
    state: Literal["ok", "warn", "fail", "skip"]
    what: str
    fix: str = ""


Pace = Callable[[Inspector, Path | None], Check]  # given the image store's folder, if any


def examine(pace: Pace) -> Iterator[tuple[str, Check]]:
    """A part is skipped if one that it needs has failed."""
    with closing(site := _Site()):
        checks: dict[str, tuple[Callable[[], Check], str]] = {
            "settings": (site.check_settings, ""),
            "database": (site.check_database, "settings"),
            "access": (site.check_access, "database"),
            "queue": (site.check_queue, "settings"),
            "store": (site.check_store, "settings"),
            "retention": (site.check_retention, "database"),
            "cameras": (site.check_cameras, "settings"),
            "device": (site.check_device, "settings"),
            "model": (site.check_model, "device"),
            "recipes": (site.check_recipes, "database store"),
            "pace": (lambda: pace(site.inspector, site.writable_images), "model"),
        }
        causes: dict[str, str] = {}  # of each part's failure, the part that failed first
        for part, (check, needed) in checks.items():
            if failed := [each for each in needed.split() if each in causes]:
                causes[part] = causes[failed[0]]
                yield part, Check("skip", f"not checked, because of the {causes[part]}")
                continue
            try:
                finding = check()
            except (Refusal, OSError) as error:
                finding = Check("fail", str(error), FIXES[part])
            if finding.state == "fail":
                causes[part] = part
            yield part, finding


class _Site:
    def __init__(self) -> None:
        self.writable_images: Path | None = None
        self._is_current = False  # whether the database has this release's tables

    @cached_property
    def settings(self) -> Settings:
        return load_settings()

    @cached_property
    def database(self) -> Database:
        return Database(self.settings.database)

    @cached_property
    def inspector(self) -> Inspector:
        return Inspector(self.settings.model_folder, device=self.settings.device)

    def close(self) -> None:
        if "database" in vars(self):
            self.database.close()

    def check_settings(self) -> Check:
        read_wiring(self.settings.wiring)
        return Check("ok", f"data in {self.settings.data_dir}, time zone {self.settings.zone}")

    def check_database(self) -> Check:
        name = self.database.name
        if file := self.database.file:
            _check_writable(file)
            _check_writable(file.parent)
        try:
            revision = self.database.revision()
        except BadSettings as newer:
            return Check("fail", str(newer), "Install that release, or restore an older backup")
        self._is_current = revision == head()
        if revision and not self._is_current:
            return Check("warn", f"{name} is of an older release", "`tilesight serve` migrates it")
        return Check("ok", name if revision else f"{name} is new; `tilesight serve` fills it")

    def check_access(self) -> Check:
        host, loopback = self.settings.host, self.settings.host == "localhost"
        with suppress(ValueError):
            loopback = ipaddress.ip_address(host).is_loopback
        if self._is_current:
            Access(self.settings, self.database, loopback=loopback)
            with self.database.reading() as connection:
                made = keys.every(connection)
            if made and all(key.revoked_at for key in made) and not self.settings.api_key:
                fix = "Run `tilesight keys create NAME --role admin`"
                return Check("warn", "every key is revoked, so nobody is let in", fix)
        elif not (loopback or self.settings.api_key):
            raise Refusal(f"serving on {host} needs a key: run `tilesight keys create NAME`")
        return Check("ok", f"serves on {host}, port {self.settings.port}")

    def check_queue(self) -> Check:
        if not self.settings.redis_url:
            return Check("ok", "local; `tilesight serve` is its own worker")
        with closing(RedisDispatch(self.settings.redis_url.get_secret_value())) as queue:
            workers = queue.workers()
        if not workers:
            return Check("warn", "Redis answers, and has no worker", "Run `tilesight worker`")
        return Check("ok", f"Redis answers; workers: {workers}")

    def check_store(self) -> Check:
        store = open_store(self.settings)
        next(store.names("models"), None)  # A bucket shows here whether it can be reached.
        if self._is_current:
            check_ours(store, self.database)
        if store.folder is None:
            return Check("ok", f"{store} can be read; writing was not tried")
        _check_writable(store.folder)
        free = shutil.disk_usage(folder := existing(store.folder)).free
        if free < self.settings.min_free_mb * 10**6:
            full = f"{store} has {free // 10**6:,} MB free, under TILESIGHT_MIN_FREE_MB"
            return Check("fail", full, "Free space, or set a budget with `tilesight retention`")
        if self.settings.image_store and folder != store.folder:
            return Check("warn", f"{store} does not exist", "Mount it, or make the folder")
        self.writable_images = folder
        return Check("ok", f"{store}, with {free / 10**9:,.1f} GB free")

    def check_retention(self) -> Check:
        state = storage(self.database, self.settings) if self._is_current else None
        fix = "Run `tilesight retention`"
        if state is None or state.retention is None:
            return Check("warn", "not set, so images stay until the disk is full", fix)
        short = state.days_left is not None and state.days_left < FEW_DAYS
        what = f"{state.retention}. {outlook(state)}"
        return Check("warn", what, f"{fix} with lower limits") if short else Check("ok", what)

    def check_cameras(self) -> Check:
        cameras = read_wiring(self.settings.wiring).cameras
        if low := dict(host_limits.too_low(cameras)):
            return Check("warn", "; ".join(low), ". ".join(low.values()))
        return Check("ok", "Linux's limits suit them" if cameras else "none through pylon")

    def check_device(self) -> Check:
        if self.settings.device == "auto" and (fault := gpu_fault()):
            return Check("warn", f"the CPU is used, because {fault}", FIXES["device"])
        return Check("ok", f"{resolve_device(self.settings.device)}; CPU cores: {cores()}")

    def check_model(self) -> Check:
        return Check("ok", f"{self.inspector.card.name}, on {self.inspector.detector.runtime.name}")

    def check_recipes(self) -> Check:
        used, parts = [], []
        if self._is_current:
            with self.database.reading() as connection:
                used = [model for model in recipes.models_in_use(connection) if model.products]
                parts = [
                    f"{recipe.name} ({camera or 'any camera'})"
                    for recipe in recipes.current(connection)
                    for camera in recipe.part_cameras
                ]
        for model in used:
            load_model(open_store(self.settings), model.digest, partial(Inspector, device="cpu"))
        if parts:
            return Check(
                "warn",
                f"these can pass an empty belt or a broken tile: {', '.join(parts)}",
                "Set `whole_tile = true` for each camera that sees the whole tile",
            )
        return Check("ok", f"their models load: {len(used)}" if used else "none yet")


def _check_writable(path: Path) -> None:
    nearest = existing(path)
    if nearest != path and not nearest.is_dir():
        raise Refusal(f"{nearest} is not a folder")
    if not os.access(nearest, os.W_OK):
        raise Refusal(f"this user may not write to {nearest}")
