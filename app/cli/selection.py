"""Options that select stored tiles."""

import re
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

if TYPE_CHECKING:
    from tilesight.history.stats import Selection

S = TypeVar("S", bound="Selection")

_WHEN = "2027-01-04 or 2027-01-04T06:00 in the plant's time, or ago: 7d, 8h, 30m"

Line = Annotated[str | None, typer.Option(help="Only this line's tiles.")]
Product = Annotated[str | None, typer.Option(help="Only this product's tiles.")]
Lot = Annotated[str | None, typer.Option(help="Only this lot's tiles.")]
Since = Annotated[str | None, typer.Option(help=f"Tiles from this time on: {_WHEN}.")]
Until = Annotated[str | None, typer.Option(help="Tiles before this time.")]


def selection(kind: type[S], since: str | None, until: str | None, **fields: object) -> S:
    from pydantic import ValidationError

    from tilesight.errors import BadRequest, mistakes

    try:
        return kind.model_validate(fields | {"since": _time(since), "until": _time(until)})
    except ValidationError as error:
        raise BadRequest("; ".join(map(": ".join, mistakes(error)))) from None


def _time(text: str | None) -> datetime | None:
    from tilesight.errors import BadRequest
    from tilesight.records import now
    from tilesight.settings import load_settings

    if text is None:
        return None
    if ago := re.fullmatch(r"(\d{1,4}) ?([dhm])", text.strip()):
        return now() - timedelta(minutes=int(ago[1]) * {"d": 1440, "h": 60, "m": 1}[ago[2]])
    try:
        time = datetime.fromisoformat(text.strip())
    except ValueError:
        raise BadRequest(f"{text!r} is not a time; write {_WHEN}") from None
    return time if time.tzinfo else time.replace(tzinfo=load_settings().zone)
