"""Prints figures. A part returns tables, which are also what `--json` saves."""

from collections.abc import Mapping, Sequence

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Column, Table

Row = Mapping[str, object]
Tables = dict[str, list[Row]]  # by title

console = Console(width=None if Console().is_terminal else 200)


def progress(message: str) -> None:
    Console(stderr=True).print(message, style="dim", markup=False, highlight=False)


def percentiles(times: Sequence[float]) -> dict[str, float]:
    """With fewer than a hundred times, p99 is the slowest of them."""
    slow = np.percentile(times, 99, method="higher")
    return {"n": len(times), "p50 ms": float(np.median(times)), "p99 ms": float(slow)}


def show(tables: Tables) -> None:
    for title, rows in tables.items():
        columns = list(dict.fromkeys(column for row in rows for column in row))
        table = Table(*(Column(name, overflow="fold") for name in columns), box=box.MARKDOWN)
        for row in rows:
            table.add_row(*(cell(row.get(column, "")) for column in columns))
        console.print(title, table, markup=False, highlight=False)


def cell(value: object) -> str:
    return f"{value:,.1f}" if isinstance(value, float) else str(value)
