"""The models that recipes may name, and requests that workers load them."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from mcaw.card import Card
from tilesight.db.access import audit
from tilesight.db.database import lock
from tilesight.db.tables import load_answers, load_requests, models
from tilesight.errors import NotFound
from tilesight.recipes.recipe import Model
from tilesight.records import first_id, new_id, now

LOAD_TIME = timedelta(seconds=60)  # after which a request is given up

_REQUESTS = select(load_requests)


class KnownModel(Model):
    added_at: datetime


def register(connection: Connection, card: Card, *, by: str) -> Model:
    lock(connection, "recipes")
    model = Model.of(card)
    if not connection.scalar(select(models.c.digest).filter_by(digest=model.digest)):
        connection.execute(models.insert(), model.model_dump() | {"added_at": now()})
        audit.note(connection, by, "model", model.pinned, "added")
    return model


def remove(connection: Connection, model: Model, *, by: str) -> None:
    connection.execute(models.delete().filter_by(digest=model.digest))
    audit.note(connection, by, "model", model.pinned, "removed")


def every(connection: Connection) -> list[KnownModel]:
    """Newest first."""
    rows = connection.execute(select(models).order_by(models.c.added_at.desc()))
    return [KnownModel.model_validate(row._mapping) for row in rows]


def find(connection: Connection, name: str) -> Model:
    """By `NAME@DIGEST`, by its digest, or the newest of that name."""
    known = every(connection)
    for model in known:
        if model.answers_to(name):
            return Model.model_validate(dict(model))
    listed = ", ".join(model.pinned for model in known)
    hint = "A new one must be added first, as by `tilesight models add`"
    raise NotFound(f"no model is named {name!r}; the known ones are {listed}. {hint}")


def request_loading(connection: Connection, wanted: Iterable[Model]) -> str:
    stale = first_id(now() - LOAD_TIME)
    connection.execute(load_requests.delete().where(load_requests.c.id < stale))
    connection.execute(load_answers.delete().where(load_answers.c.request < stale))
    row = {"id": (request := new_id(now())), "models": [model.model_dump() for model in wanted]}
    connection.execute(load_requests.insert(), row)
    return request


def requests(connection: Connection) -> dict[str, list[Model]]:
    rows = connection.execute(_REQUESTS)
    return {row.id: [*map(Model.model_validate, row.models)] for row in rows}


def answer(connection: Connection, request: str, worker: str, refusal: str | None) -> None:
    row = {"request": request, "worker": worker, "refusal": refusal}
    connection.execute(load_answers.insert(), row)


def answers(connection: Connection, request: str) -> list[str | None]:
    """For each worker that has answered: None if it has the models, or else why not."""
    return list(connection.scalars(select(load_answers.c.refusal).filter_by(request=request)))


def withdraw(connection: Connection, request: str) -> None:
    connection.execute(load_requests.delete().filter_by(id=request))
    connection.execute(load_answers.delete().filter_by(request=request))
