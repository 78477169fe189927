"""Recipes' versions, and the models that they name."""

from pathlib import Path

from sqlalchemy import Connection, select

from mcaw.card import Card
from tilesight.db.database import lock
from tilesight.db.tables import models, recipes
from tilesight.recipes import Recipe, Rules
from tilesight.records import now


def save(connection: Connection, name: str, rules: Rules) -> int:
    """Add a version, unless the latest already says the same. Returns the version's id."""
    lock(connection, "recipes")
    newest_first = select(recipes).where(recipes.c.name == name).order_by(recipes.c.version.desc())
    latest = connection.execute(newest_first.limit(1)).first()
    if latest and Rules.model_validate(latest.rules) == rules:
        return int(latest.id)
    version = latest.version + 1 if latest else 1
    row = {"name": name, "version": version, "rules": rules.model_dump(), "created_at": now()}
    return int(connection.execute(recipes.insert().returning(recipes.c.id), row).scalar_one())


def get(connection: Connection, recipe_id: int) -> Recipe:
    row = connection.execute(select(recipes).where(recipes.c.id == recipe_id)).one()
    return Recipe.model_validate(row, from_attributes=True)


def save_model(connection: Connection, card: Card, folder: Path) -> None:
    lock(connection, "recipes")
    place = {"folder": str(folder)}
    if not connection.execute(models.update().filter_by(digest=card.digest), place).rowcount:
        identity = {"digest": card.digest, "name": card.name, "labels": list(card.labels)}
        connection.execute(models.insert(), identity | place)


def model_folder(connection: Connection, digest: str) -> Path:
    return Path(connection.execute(select(models.c.folder).filter_by(digest=digest)).scalar_one())
