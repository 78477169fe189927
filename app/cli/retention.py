"""tilesight retention"""

import math
import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.database import image_store, named_database, user

if TYPE_CHECKING:
    from app.operations.disk_usage import Storage
    from tilesight.storage.retention import Policy

OFF = "off"
# What may follow a number, and how many days or gigabytes that is.
DAYS = {"": 1, "d": 1, "day": 1, "days": 1, "h": 1 / 24, "w": 7}
GIGABYTES = {"": 1, "g": 1, "gb": 1, "mb": 1 / 1000, "tb": 1000}
QUESTIONS = {
    "pass_days": "Days to keep the images of passed tiles",
    "fail_days": "Days to keep the images of tiles that failed or were in error",
    "budget_gb": "Gigabytes that all images may take",
}


def _limit(name: str) -> object:
    return typer.Option(metavar="N|off", help=f"{QUESTIONS[name]}.")


def retention(
    pass_days: Annotated[str | None, _limit("pass_days")] = None,
    fail_days: Annotated[str | None, _limit("fail_days")] = None,
    budget_gb: Annotated[str | None, _limit("budget_gb")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would go.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Remove images without asking.")] = False,
) -> None:
    """Show or set how long images are kept. Records, and reviewed frames' images, always stay."""
    from rich.filesize import decimal

    from app.operations import retention as sweeping
    from app.operations.disk_usage import outlook, storage
    from tilesight.db.storage import retention as policies
    from tilesight.errors import BadRequest
    from tilesight.settings import load_settings
    from tilesight.storage.retention import Policy

    given = dict(zip(QUESTIONS, (pass_days, fail_days, budget_gb), strict=True))
    changes = {name: text for name, text in given.items() if text is not None}
    settings = load_settings()
    with named_database() as database:
        sweeping.dry_run(database, Policy())  # It counts the images.
        state = storage(database, settings)
        typer.echo(_sizes(state))
        if not changes and state.retention is None and sys.stdin.isatty():
            changes = {name: typer.prompt(f"{q}, or `{OFF}`") for name, q in QUESTIONS.items()}
        if not changes and not (dry_run and state.retention):
            unset = "no limit is set; give --pass-days, --fail-days or --budget-gb"
            typer.echo(f"Now: {state.retention or unset}.\n{outlook(state)}")
            return
        policy = _amended(state.retention or Policy(), changes)
        going = sweeping.dry_run(database, policy, image_store())
        listed = (f"{v.frames:,} `{name}` ({decimal(int(v.size))})" for name, v in going.items())
        typer.echo(f"With this, {policy}.\nImages that go at once: {', '.join(listed) or 'none'}.")
        typer.echo(outlook(storage(database, settings, policy)))
        for doubt in _doubts(policy, state):
            typer.echo(f"Warning: {doubt}.")
        if dry_run:
            typer.echo("Nothing was changed.")
            return
        if (
            going
            and not yes
            and not (sys.stdin.isatty() and typer.confirm("Remove them for good?"))
        ):
            raise BadRequest("nothing was changed; to remove these images, give --yes")
        with database.transaction() as connection:
            policies.set_policy(connection, policy, by=user())
    typer.echo("Set. A running gateway begins within seconds.")


def _sizes(state: "Storage") -> str:
    from rich.filesize import decimal

    free = "" if state.free_bytes is None else f" {decimal(state.free_bytes)} are free."
    arriving = f"{decimal(state.bytes_a_day)} arrive a day"
    return f"{state.images:,} images take {decimal(state.image_bytes)}, and {arriving}.{free}"


def _doubts(policy: "Policy", state: "Storage") -> Iterator[str]:
    from tilesight.storage.retention import GB

    budget, free = policy.budget_gb, state.free_bytes
    if budget and free is not None and budget * GB > state.image_bytes + free:
        yield "the disk will be full before the budget is reached"
    if policy.fail_days and policy.fail_days < (policy.pass_days or math.inf):
        yield "failed tiles' images go sooner than passed ones'"


def _amended(policy: "Policy", changes: dict[str, str]) -> "Policy":
    from pydantic import ValidationError

    from tilesight.errors import BadRequest, mistakes

    limits = {name: _number(name, text) for name, text in changes.items()}
    try:
        return policy.model_validate(dict(policy) | limits)
    except ValidationError as error:
        wrong = (f"--{name.replace('_', '-')}: {what}" for name, what in mistakes(error))
        raise BadRequest("; ".join(wrong)) from None


def _number(name: str, text: str) -> float | None:
    """A comma is refused: 1,000 is one in Spain, and a thousand in England. So is 1.000."""
    from tilesight.errors import BadRequest

    units, like = (GIGABYTES, "500 or 1.5TB") if name == "budget_gb" else (DAYS, "30, 0.5 or 12h")
    if (text := text.strip().lower()) == OFF:
        return None
    typed = re.fullmatch(r"(?![1-9]\d{0,2}\.\d{3}(?!\d))(\d*\.?\d+(?:e-?\d+)?) *([a-z]*)", text)
    if not typed or typed[2] not in units or not float(typed[1]):
        option = f"--{name.replace('_', '-')}"
        raise BadRequest(f"{option} takes a number above 0, like {like}, or `{OFF}` for no limit")
    return float(typed[1]) * units[typed[2]]
