"""Adding a model, and making a product use it or give it up."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from pydantic import ConfigDict, Field

from app.operations.challenges import check_challenges
from mcaw.card import CARD, Card
from mcaw.errors import BadModel
from tilesight.db.database import Database
from tilesight.db.products import models, recipes
from tilesight.db.rescoring import rescore_jobs
from tilesight.errors import BadRequest, Conflict, DropsClasses
from tilesight.recipes.recipe import DEFAULT, Model, Recipe
from tilesight.records import Name, Record
from tilesight.storage.image_store import Store
from tilesight.storage.model_store import keep_model, model_scratch

MAX_UNPACKED_BYTES = 2**30
MAX_CARD_BYTES = 2**22

Ready = Callable[[Iterable[Model]], None]  # returns when they are loaded, or refuses


class Rollback(Record):
    model_config = ConfigDict(extra="forbid")

    product: Name = DEFAULT
    drop_classes: bool = Field(False, description="Allow a model that lacks classes now looked for")
    replaces: int | None = Field(
        default=None, ge=1, description="Refuse it unless this is the recipe's latest version"
    )


class Activation(Rollback):
    model: Name = Field(description="`NAME@DIGEST`, or the newest of a name")
    camera: Name | None = Field(None, description="Without it, all of the recipe's")


def add(
    database: Database, store: Store, folder: Path, by: str, ready: Ready | None = None
) -> Model:
    """With `ready`, a model that does not load is not added."""
    if not (name := Card.read(folder).name).isprintable() or name != name.strip():
        raise BadModel(f"no recipe could name the model {name!r}; rename it in {CARD}")
    card = keep_model(store, folder)
    if ready:
        ready([Model.of(card)])
    with database.transaction() as connection:
        return models.register(connection, card, by=by)


def add_zipped(
    database: Database, store: Store, data: bytes, by: str, ready: Ready | None
) -> Model:
    with unzipped(data) as folder:
        return add(database, store, folder, by, ready)


def remove(database: Database, name: str, by: str) -> None:
    """Its files stay in the store, where someone may be adding the same model at this moment."""
    with database.transaction() as connection:
        model = models.find(connection, name)
        recipes.check_unused(connection, model)
        for job in rescore_jobs.unfinished(connection):
            if model in (
                job.plan.model,
                *(job.plan.recipe.models.values() if job.plan.recipe else ()),
            ):
                raise Conflict("the model stays: a re-scoring that has not ended uses it")
        models.remove(connection, model, by=by)


@contextmanager
def unzipped(data: bytes) -> Iterator[Path]:
    with model_scratch("the archive", inside="the archive's ") as folder:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _unpack(archive, folder)
        except (
            zipfile.BadZipFile,
            zlib.error,
            lzma.LZMAError,
            EOFError,
            RuntimeError,
            ValueError,
            OSError,
        ) as error:
            raise BadModel(f"send the model's folder as a ZIP file: {error}") from error
        yield folder


def activate(database: Database, asked: Activation, ready: Ready, by: str) -> Recipe:
    with database.reading() as connection:
        current = recipes.as_seen(connection, asked.product, asked.replaces)
        model = models.find(connection, asked.model)
        if asked.camera and asked.camera not in current.rules.cameras:
            raise BadRequest(f"camera: the recipe {current.name!r} does not list {asked.camera!r}")
        changed = recipes.draft(connection, current.name, current.using(model, asked.camera).rules)
    return _switch(database, current, changed, asked, ready, by)


def roll_back(database: Database, asked: Rollback, ready: Ready, by: str) -> Recipe:
    """Only the models go back. Limits and calibrations that were saved since stay."""
    with database.reading() as connection:
        current = recipes.as_seen(connection, asked.product, asked.replaces)
        for version in range(current.version - 1, 0, -1):
            rules = current.rules.with_models_of(
                recipes.find(connection, current.name, version).rules
            )
            if rules != current.rules:
                changed = recipes.draft(connection, current.name, rules)
                if changed.rules != current.rules:
                    break
        else:
            raise BadRequest(f"the recipe {current.name!r} has had no other model")
    return _switch(database, current, changed, asked, ready, by)


def _switch(
    database: Database, current: Recipe, changed: Recipe, asked: Rollback, ready: Ready, by: str
) -> Recipe:
    if (lost := current.classes_lost_in(changed)) and not asked.drop_classes:
        raise DropsClasses(
            f"nothing was changed: {current.name!r} would stop looking for {', '.join(lost)}, "
            f"which {', '.join(changed.models)} does not know. If that is meant, set "
            "`drop_classes` (--drop-classes)",
            lost,
        )
    ready(changed.models.values())
    # A roll-back undoes a bad change, so the challenge set never blocks it.
    if isinstance(asked, Activation):
        check_challenges(database, changed, by)
    with database.transaction() as connection:
        return recipes.save(connection, changed, replaces=current.version, by=by)


def _unpack(archive: zipfile.ZipFile, folder: Path) -> None:
    """Only what the card lists, under the card's own plain names."""
    members = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
    cards = [path for path in members if path.name == CARD]
    if len(cards) != 1:
        raise BadModel(f"the archive must hold one {CARD}; it has {len(cards)}")
    unpacked = sum(member.file_size for member in members.values())
    if unpacked > MAX_UNPACKED_BYTES or members[cards[0]].file_size > MAX_CARD_BYTES:
        limits = f"{MAX_UNPACKED_BYTES:,} bytes, and {MAX_CARD_BYTES:,} for its card"
        raise BadModel(f"unpacked, the archive is over the limit of {limits}")

    def extract(name: str) -> None:
        if member := members.get(cards[0].with_name(name)):
            with archive.open(member) as file:
                (folder / name).write_bytes(file.read(member.file_size))

    extract(CARD)
    for name in Card.read(folder).files:
        extract(name)
