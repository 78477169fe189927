"""Which images stay, and when the disk will be full. Pure functions."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from pydantic import ConfigDict, Field

from tilesight.records import Record

GB = 10**9
HORIZON_DAYS = 3650
# Verdicts that share a limit of age. A budget takes the first group's images first.
GROUPS = (("pass",), ("fail", "error"))
UNNAMED = "unnamed"  # in place of a verdict, for files that no record names


class Policy(Record):
    """Null is no limit. The images of queued and of reviewed frames always stay."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    pass_days: float | None = Field(None, gt=0, le=HORIZON_DAYS)
    fail_days: float | None = Field(
        None,
        gt=0,
        le=HORIZON_DAYS,
        description="Also for `error`, and for each view of a tile that did not pass",
    )
    budget_gb: float | None = Field(None, gt=0, le=GB, description="For all frames' images")

    @property
    def days(self) -> tuple[float | None, ...]:
        """For each of GROUPS."""
        return self.pass_days, self.fail_days

    def cutoffs(self, time: datetime) -> list[datetime | None]:
        return [None if days is None else time - timedelta(days=days) for days in self.days]

    def __str__(self) -> str:
        passed, failed = (f"for {days:g} days" if days else "at any age" for days in self.days)
        budget = f"within {self.budget_gb:g} GB" if self.budget_gb else "with no budget"
        return f"passed images stay {passed}, and failed ones {failed}, {budget}"


class Volume(NamedTuple):
    frames: float = 0
    size: float = 0  # bytes


def total(volumes: Mapping[str, Volume], *verdicts: str) -> Volume:
    """Of these verdicts, or of all."""
    chosen = [volume for name, volume in volumes.items() if name in verdicts or not verdicts]
    return Volume(sum(each.frames for each in chosen), sum(each.size for each in chosen))


def growth(
    days: float, stored: Mapping[str, Volume], daily: Mapping[str, Volume], policy: Policy
) -> float:
    """How many more bytes the images will take in `days`, at the daily pace."""
    more = (total(daily).size - sum(total(daily, *group).size for group in GROUPS)) * days
    for group, kept in zip(GROUPS, policy.days, strict=True):
        pace = total(daily, *group).size
        room = max(pace * kept - total(stored, *group).size, 0) if kept else pace * days
        more += min(pace * days, room)
    if policy.budget_gb:
        return min(more, max(policy.budget_gb * GB - total(stored).size, 0))
    return more


def days_until(free: float, taken_in: Callable[[float], float]) -> float | None:
    """To a tenth of a day, rounded down. None if it is past the horizon."""
    tenths = range(HORIZON_DAYS * 10)
    full = bisect_left(tenths, free, key=lambda tenth: taken_in((tenth + 1) / 10))
    return full / 10 if full < len(tenths) else None
