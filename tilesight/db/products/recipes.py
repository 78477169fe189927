"""Recipes' versions. A recipe's name is its product's."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from mcaw.card import Card
from tilesight.db.access import audit
from tilesight.db.database import lock
from tilesight.db.products import models
from tilesight.db.products.models import KnownModel
from tilesight.db.tables import recipes
from tilesight.errors import Conflict, NotFound, Outdated, UnknownProduct
from tilesight.recipes.recipe import DEFAULT, Model, Recipe, keeping_calibrations, recalibrated
from tilesight.recipes.rules import Format, Lens, Rules
from tilesight.records import RecipeRef, now

BUILT_IN = "tilesight"  # the author of what follows from the settings

_LATEST = select(func.max(recipes.c.id)).group_by(recipes.c.name)
_BY_ID = select(recipes).where(recipes.c.id == bindparam("id"))


class Version(RecipeRef):
    created_at: datetime
    created_by: str
    models: list[str]


class ModelInUse(KnownModel):
    products: list[str]


class RecipeBook:
    """Reads each version once, since none ever changes. Safe to share between threads."""

    def __init__(self) -> None:
        self._known: dict[int, Recipe] = {}

    def get(self, connection: Connection, recipe_id: int) -> Recipe:
        if recipe_id not in self._known:
            row = connection.execute(_BY_ID, {"id": recipe_id}).one()
            self._known[recipe_id] = Recipe.model_validate(row._mapping)
        return self._known[recipe_id]


def draft(connection: Connection, name: str, rules: Rules) -> Recipe:
    """The rules, checked and ready to save.

    If they name no model they keep the product's, and a new product takes the default recipe's.
    """
    earlier = newest(connection, name)

    def find_model(wanted: str | None) -> Model:
        if wanted:
            return models.find(connection, wanted)
        source = earlier or find(connection, DEFAULT)
        if source.rules.model is None:
            raise NotFound(f"name one: the recipe {source.name!r} has none for all its cameras")
        return source.models[source.rules.model]

    rules = keeping_calibrations(rules, earlier.rules) if earlier else rules
    # A lens is its camera's, whatever the product.
    lenses = {
        key: rules.cameras[key].model_copy(update={"lens": camera.lens})
        for other in (current(connection) if rules.cameras else ())
        for key, camera in other.rules.cameras.items()
        if camera.lens and key in rules.cameras
    }
    return Recipe.bind(name, rules.with_cameras(lenses), find_model)


def set_lens(connection: Connection, camera: str, lens: Lens | None, *, by: str) -> list[Recipe]:
    """In a new version of each recipe that lists the camera."""
    lock(connection, "recipes")
    listing = [recipe for recipe in current(connection) if camera in recipe.rules.cameras]
    if not listing:
        raise NotFound(f"no recipe lists the camera {camera!r}; add it to one first")
    return [save(connection, recipe.with_lens(camera, lens), by=by) for recipe in listing]


def save(
    connection: Connection,
    recipe: Recipe,
    replaces: int | None = None,
    *,
    by: str,
    built_in: bool = False,
) -> Recipe:
    """Add a version, unless the latest says the same. With `replaces`, that must be the latest."""
    lock(connection, "recipes")
    latest = _row(connection, recipe.name)
    version = latest.version if latest else 0
    if latest and _rules(latest) == recipe.rules:
        return Recipe.model_validate(latest._mapping)
    if replaces not in (None, version):
        raise _outdated(recipe.name, version, replaces)
    row = recipe.model_dump() | {"version": version + 1}
    origin = {"built_in": built_in, "created_at": now(), "created_by": by}
    connection.execute(recipes.insert(), row | origin)
    what = f"saved version {version + 1}"
    if latest:
        changes = recipe.rules.differences(_rules(latest))
        what += f", changing {', '.join(changes)}"
    audit.note(connection, by, "recipe", recipe.name, f"{what}; it uses {', '.join(recipe.models)}")
    return Recipe.model_validate(row)


def check_edit(connection: Connection, recipe: Recipe, based_on: int | None) -> None:
    """Refuse an edit of version `based_on` that would undo what its author has not seen."""
    lock(connection, "recipes")
    row = _row(connection, recipe.name)
    if row is None or based_on == row.version:
        return
    if based_on == 0:
        raise Outdated(f"the product {recipe.name!r} has a recipe already")
    latest = _rules(row)
    if based_on is not None and latest != recipe.rules:
        undone = f"this is an edit of version {based_on}, and would undo what was saved since"
    elif cameras := recalibrated(recipe.rules, latest):
        undone = f"this would replace the calibration of {', '.join(map(repr, cameras))}"
    else:
        return
    raise Outdated(
        f"the recipe {recipe.name!r} is at version {row.version}; {undone}. Export it and edit "
        f"that, or to overwrite it, set `version = {row.version}`"
    )


def ensure_default(connection: Connection, card: Card) -> Recipe:
    """The default recipe follows the configured model, until someone edits it."""
    models.register(connection, card, by=BUILT_IN)
    latest = _row(connection, DEFAULT)
    if latest and not latest.built_in:
        return Recipe.model_validate(latest._mapping)
    return save(connection, Recipe.default(card), by=BUILT_IN, built_in=True)


def find(connection: Connection, name: str, version: int | None = None) -> Recipe:
    if row := _row(connection, name, version):
        return Recipe.model_validate(row._mapping)
    if latest := _row(connection, name):
        raise NotFound(
            f"the recipe {name!r} has no version {version}; its last is {latest.version}"
        )
    raise NotFound(str(unknown(connection, name)))


def of_product(connection: Connection, name: str) -> Recipe:
    """For a request in which the name is a value, and not the thing asked for."""
    if recipe := newest(connection, name):
        return recipe
    raise unknown(connection, name)


def newest(connection: Connection, name: str) -> Recipe | None:
    row = _row(connection, name)
    return Recipe.model_validate(row._mapping) if row else None


def as_seen(connection: Connection, name: str, version: int | None) -> Recipe:
    """The latest, to be changed by someone who has seen this version."""
    recipe = find(connection, name)
    if version not in (None, recipe.version):
        raise _outdated(name, recipe.version, version)
    return recipe


def find_or_default(connection: Connection, name: str | None) -> Recipe:
    row = _row(connection, name) if name else None
    return Recipe.model_validate(row._mapping) if row else find(connection, DEFAULT)


def unknown(connection: Connection, name: str | None) -> UnknownProduct:
    return UnknownProduct(name, [each.name for each in versions(connection)])


def versions(connection: Connection, name: str | None = None) -> list[Version]:
    """All of one recipe, or else the latest of each."""
    wanted = recipes.c.name == name if name else recipes.c.id.in_(_LATEST)
    query = select(*recipes.c["name", "version", "created_at", "created_by", "models"]).where(
        wanted
    )
    rows = connection.execute(query.order_by(recipes.c.name, recipes.c.version.desc()))
    return [Version.model_validate(row._asdict() | {"models": [*row.models]}) for row in rows]


def current(connection: Connection) -> list[Recipe]:
    return [find(connection, each.name) for each in versions(connection)]


def models_in_use(connection: Connection) -> list[ModelInUse]:
    latest = versions(connection)
    return [
        ModelInUse(**dict(model), products=[r.name for r in latest if model.pinned in r.models])
        for model in models.every(connection)
    ]


def _rules(row: Row[Any]) -> Rules:
    return Recipe.model_validate(row._mapping).rules


def tile_sizes(connection: Connection) -> dict[str, Format]:
    """Of each product whose latest recipe has the tile's size."""
    rows = connection.execute(select(recipes).where(recipes.c.id.in_(_LATEST)))
    return {row.name: tile for row in rows if (tile := _rules(row).tile)}


def check_unused(connection: Connection, model: Model) -> None:
    """Results and roll-backs rely on the models of earlier versions too."""
    lock(connection, "recipes")
    rows = connection.execute(select(*recipes.c["name", "version", "models"]).order_by("id"))
    for name, version, used in rows:
        if model.pinned in used:
            raise Conflict(f"the model stays: version {version} of the recipe {name!r} names it")


def _outdated(name: str, version: int, seen: int | None) -> Outdated:
    return Outdated(f"the recipe {name!r} is at version {version}, not {seen}")


def _row(connection: Connection, name: str, version: int | None = None) -> Row[Any] | None:
    query = select(recipes).filter_by(name=name).order_by(recipes.c.version.desc()).limit(1)
    return connection.execute(query.filter_by(version=version) if version else query).first()
