"""A backup is a folder: the records as one SQLite file, and a copy of the image store.

The records are taken first, so each has its image, and put in place last, so a backup that is cut
short leaves the one before it whole.
"""

import fcntl
import hashlib
import os
import shutil
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from tilesight.db.database import Database, head
from tilesight.db.products import recipes
from tilesight.db.storage import copying, retention, stored_files
from tilesight.db.storage.stored_files import StoredFile
from tilesight.errors import BadRequest, Conflict, NotFound
from tilesight.storage.image_store import FolderStore, Store, make_folder, sync_folder
from tilesight.storage.model_store import copy_model, is_whole, stored_models

RECORDS, IMAGES, DRAFT, LOCK = "records.db", "images", ".draft", ".tilesight-backup"
PARTIAL = "reviewed-only"  # an empty file, which tells `restore` that the other images are not lost
DAMAGED = "records.damaged"
COPIERS = 4

Images = Literal["all", "reviewed"]
# `removed` by retention, `left_out` by choice, `missing` if lost or damaged
Outcome = Literal["copied", "mended", "present", "removed", "left_out", "missing"]


class Copied(NamedTuple):
    frames: Counter[Outcome]
    mended_models: int  # that were damaged where they were copied to


def back_up(database: Database, store: Store, folder: Path, images: Images) -> Copied:
    """Into an earlier backup's folder, it copies only the files that are new or damaged there."""
    kept = FolderStore(folder / IMAGES)

    def keep(frame: StoredFile) -> Outcome:
        if frame.removed_at:
            return "removed"
        if _intact(frame, kept):
            return "present"
        damaged = (kept.folder / frame.file).exists()
        if images == "reviewed" and not (frame.needed or damaged):
            return "left_out"
        if _copy(frame, store, kept) == "copied":
            return "mended" if damaged else "copied"
        # Retention may have taken it since the snapshot. It marks a frame before its file goes.
        return "removed" if stored_files.removed(source, frame.id) else "missing"

    with (
        _failures(folder),
        _draft_in(folder) as draft,
        copying.readable(database, draft.parent) as source,
        ThreadPoolExecutor(COPIERS) as pool,
    ):
        if source.revision() != head():
            raise Conflict("the database is of an older release; back it up with that release")
        copying.snapshot(source, draft)
        if not copying.is_sound(draft):
            raise Conflict(f"{database.name} is damaged; the backup is left as it was")
        counts: Counter[Outcome] = Counter()
        with closing(Database(copying.sqlite_url(draft))) as taken:
            _check_continues(taken, folder)
            mended = _copy_models(store, kept)
            for batch in stored_files.batches(taken):
                counts.update(pool.map(keep, batch))
        _put_in_place(draft, folder, images)
        with closing(Database(copying.sqlite_url(folder / RECORDS))) as taken:
            _drop_removed(taken, kept)
    return Copied(counts, mended)


def _put_in_place(draft: Path, folder: Path, images: Images) -> None:
    with draft.open("rb") as file:
        os.fsync(file.fileno())
    if images == "reviewed":
        (folder / PARTIAL).touch()
    draft.replace(folder / RECORDS)
    if images == "all":
        (folder / PARTIAL).unlink(missing_ok=True)
    sync_folder(folder)


def lacking_models(database: Database, store: Store) -> list[str]:
    """The digests of the known models that the store holds damaged, or lacks though in use."""
    held = stored_models(store)
    with database.reading() as connection:
        known = recipes.models_in_use(connection)
    wanted = [model.digest for model in known if model.products or model.digest in held]
    return [digest for digest in wanted if not is_whole(store, digest)]


def lacking_in_backup(folder: Path) -> list[str]:
    with closing(Database(copying.sqlite_url(folder.absolute() / RECORDS))) as taken:
        return lacking_models(taken, FolderStore(folder / IMAGES))


def check_backup(folder: Path) -> None:
    if folder.is_file():
        raise BadRequest(f"{folder} is a file; give the backup's folder")
    if not (folder / RECORDS).is_file():
        raise NotFound(f"{folder} is not a backup: it has no {RECORDS}")


def restore(folder: Path, database: Database, store: Store, scratch: Path) -> Copied:
    """Into an empty database, which gets all its rows or none. The backup is only read."""
    _check_empty(database)
    kept, partial = FolderStore(folder / IMAGES), (folder / PARTIAL).exists()

    def bring_back(frame: StoredFile) -> Outcome:
        if frame.removed_at:
            return "removed"
        outcome = "present" if _intact(frame, store) else _copy(frame, kept, store)
        return "left_out" if outcome == "missing" and partial and not frame.needed else outcome

    with _failures(scratch):
        make_folder(scratch)
    with _failures(scratch), TemporaryDirectory(prefix=".restore-", dir=scratch) as work:
        copy = shutil.copyfile(folder / RECORDS, Path(work, RECORDS))
        if not copying.is_sound(copy):
            raise BadRequest(f"{folder / RECORDS} is damaged; restore another backup")
        with closing(Database(copying.sqlite_url(copy))) as taken:
            taken.migrate()
            mended = _copy_models(kept, store)
            counts: Counter[Outcome] = Counter()
            with ThreadPoolExecutor(COPIERS) as pool:
                for batch in stored_files.batches(taken):
                    outcomes = [*pool.map(bring_back, batch)]
                    counts.update(outcomes)
                    _mark_missing(taken, batch, outcomes)
            with taken.reading() as source, database.transaction() as target:
                copying.copy(source, target)
    return Copied(counts, mended)


def _check_empty(database: Database) -> None:
    with database.reading() as connection:
        if not copying.is_empty(connection):
            raise Conflict(f"{database.name} is not empty; restore into a new database")


def _check_continues(taken: Database, folder: Path) -> None:
    if not (folder / RECORDS).exists():
        return
    if not copying.is_sound(folder / RECORDS):
        shutil.copyfile(folder / RECORDS, folder / DAMAGED)  # It may be another database's.
        return
    with (
        closing(Database(copying.sqlite_url(folder / RECORDS))) as before,
        before.reading() as earlier,
        taken.reading() as later,
    ):
        if not stored_files.continues(later, earlier):
            raise Conflict(f"{folder} holds records that this database lacks; name a new folder")


def _copy(frame: StoredFile, source: Store, target: Store) -> Outcome:
    if (data := _intact(frame, source)) is None:
        return "missing"
    target.replace(frame.file, data)
    return "copied"


def _intact(frame: StoredFile, store: Store) -> bytes | None:
    with suppress(NotFound):
        if hashlib.sha256(data := store.get(frame.file)).hexdigest() == frame.sha256:
            return data
    return None


def _copy_models(source: Store, target: Store) -> int:
    return sum(copy_model(source, target, digest) for digest in stored_models(source))


def _mark_missing(database: Database, batch: list[StoredFile], outcomes: list[Outcome]) -> None:
    """A queued frame is left to its worker, which gives it `error`."""
    pairs = zip(batch, outcomes, strict=True)
    absent = [frame for frame, outcome in pairs if outcome in ("missing", "left_out")]
    if lost := [frame.id for frame in absent if not frame.queued]:
        with database.transaction() as connection:
            retention.mark_removed(connection, lost)


def _drop_removed(database: Database, store: FolderStore) -> None:
    """Drop the images that retention removed, so that a backup stays as small as the store."""
    for batch in stored_files.batches(database):
        for frame in batch:
            if frame.removed_at and (store.folder / frame.file).exists():
                store.remove(frame.file)


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """Lock the folder. Any draft that is then found there was left by a crashed backup."""
    if not folder.exists():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700)
    names = {path.name for path in folder.iterdir()} - {"lost+found"}
    if names and not names & {RECORDS, LOCK}:
        raise BadRequest(f"{folder} already holds other files; name a new folder")
    with (folder / LOCK).open("ab") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Conflict(f"another backup is being written to {folder}") from None
        shutil.rmtree(folder / DRAFT, ignore_errors=True)
        (folder / DRAFT).mkdir()
        try:
            yield folder / DRAFT / RECORDS
        finally:
            shutil.rmtree(folder / DRAFT)


@contextmanager
def _failures(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadRequest(f"{error.filename or folder}: {error.strerror}") from error
