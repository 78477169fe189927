"""What a line's sorter is told, whichever protocol carries it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from typing import get_args

import structlog

from app.gateway.feed_reader import BATCH, Entry
from app.gateway.parts import Gateway
from app.line.wiring import SorterLink
from tilesight.db.history import alarms
from tilesight.db.live import frames
from tilesight.db.products import lines
from tilesight.errors import Unavailable
from tilesight.history.alarms import Kind
from tilesight.recipes.rules import REJECT, Grade, ShadeClass, SizeClass
from tilesight.records import Origin, TileSummary, now
from tilesight.threads import repeating

log = structlog.get_logger()

BEAT = timedelta(milliseconds=250)
TRUSTED_S = 1.5  # A status that could not be renewed for this long says offline.
STALLED_S = 1  # the least silence after which workers that seem alive count as stopped
SEQUENCES = 65534  # from 1, since 0 says that there has been no result
REJECT_GRADE = 255


class ResultEvaluation(IntEnum):
    """ResultEvaluationEnum of OPC 40001-101."""

    UNDEFINED = 0
    OK = 1
    NOT_OK = 2
    NOT_DECIDABLE = 3


_EVALUATIONS = {"pass": ResultEvaluation.OK, "fail": ResultEvaluation.NOT_OK}


@dataclass(frozen=True)
class Signal:
    """One tile's result. A grade or class is its place in the recipe's list, from 1; 0 is none."""

    sequence: int = 0
    tile_number: int = 0
    verdict: ResultEvaluation = ResultEvaluation.UNDEFINED
    grade: int = 0
    shade: int = 0
    size: int = 0
    tile: TileSummary | None = None
    expires: float = 0  # on the monotonic clock

    @property
    def tile_id(self) -> str:
        return (self.tile and self.tile.tile_id) or ""


@dataclass(frozen=True)
class Status:
    heartbeat: int = 0
    alarms: int = 0  # a bit for each kind
    faults: tuple[str, ...] = ("starting",)
    checked: float = 0

    @property
    def online(self) -> bool:
        return not self.faults and time.monotonic() - self.checked < TRUSTED_S


def signal_of(entry: Entry, sequence: int, expires: float) -> Signal:
    tile, rules = entry.tile, entry.rules
    text = tile.tile_id or ""
    number = int(text) if text.isascii() and text.isdigit() and int(text) < 2**32 else 0
    # Without cameras there is no deadline, and nothing says that every view came.
    if tile.verdict not in _EVALUATIONS or not rules.cameras:
        return Signal(sequence, number, ResultEvaluation.NOT_DECIDABLE, tile=tile, expires=expires)
    grade = REJECT_GRADE if tile.grade == REJECT else _place(tile.grade, rules.grades)
    shade = _place(tile.shade.shade_class if tile.shade else None, rules.shade.classes)
    size = _place(tile.dimensions.size_class if tile.dimensions else None, rules.size.classes)
    return Signal(sequence, number, _EVALUATIONS[tile.verdict], grade, shade, size, tile, expires)


def _place(name: str | None, among: Sequence[Grade | ShadeClass | SizeClass]) -> int:
    return next((place for place, item in enumerate(among, 1) if item.name == name), 0)


class Sorter:
    """Starts at the feed's end: a tile that closed before that has left the belt."""

    def __init__(self, gateway: Gateway, link: SorterLink) -> None:
        self._gateway, self._link = gateway, link
        # Counting on from the feed's end, a restart does not repeat the last sequence number.
        self._number = self._count = gateway.feed.end()
        self.status = Status()

    @contextmanager
    def sending(self, name: str, send: Callable[[Signal], object]) -> Iterator[None]:
        # On threads of their own, so that a check that hangs holds up no result.
        self._check()
        with (
            repeating(f"{name} status", self._check),
            self._gateway.feed.following(name, lambda: self._step(send)),
        ):
            yield

    def _step(self, send: Callable[[Signal], object]) -> bool:
        entries = self._gateway.feed.after(self._number)
        for entry in entries:
            self._number, tile = entry.number, entry.tile
            if tile.line == self._link.line and not (tile.backlog or self._gateway.settings.shadow):
                age = max((now() - (tile.closed_at or now())).total_seconds(), 0)
                expires = time.monotonic() + self._link.hold_ms / 1000 - age
                send(signal_of(entry, self._count % SEQUENCES + 1, expires))
                self._count += 1
        return len(entries) == BATCH

    def _check(self) -> datetime:
        faults, bits = self._gateway.faults(), 0
        try:
            faults += self._line_faults()
            bits = self._alarms()
        except Unavailable as error:
            faults.append(str(error))
        if tuple(faults) != self.status.faults:
            log.info("sorter status", line=self._link.line, online=not faults, why=faults)
        beat = (self.status.heartbeat + 1) % 2**16
        self.status = Status(beat, bits, tuple(faults), time.monotonic())
        return now() + BEAT

    def _line_faults(self) -> Iterator[str]:
        gateway = self._gateway
        with gateway.database.reading() as connection:
            making = lines.making(connection, Origin(line=self._link.line))
            recipe = gateway.book.get(connection, making.recipe_id)
            _, oldest = frames.backlog(connection)
        if gateway.settings.shadow:
            yield "shadow mode"
        if not recipe.rules.cameras:
            yield f"the recipe {recipe.name!r} lists no cameras, so its tiles have no deadline"
        waited = (now() - oldest).total_seconds() if oldest else 0
        silence = time.monotonic() - gateway.feed.last_result
        if min(waited, silence) > max(recipe.rules.deadline_ms / 1000, STALLED_S):
            yield "frames wait, and no worker answers"

    def _alarms(self) -> int:
        with self._gateway.database.reading() as connection:
            kinds = {
                kind for kind, line, _ in alarms.standing(connection) if line == self._link.line
            }
        return sum(1 << bit for bit, kind in enumerate(get_args(Kind)) if kind in kinds)
