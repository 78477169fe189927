"""Writes a sheet as CSV or XLSX, in which nothing that a user wrote can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import chain

from xlsxwriter import Workbook

from app.operations.sheets import Sheet
from tilesight.errors import BadRequest

MAX_XLSX_TILES = 100_000  # The file is made whole before it is sent.
BOM = "\ufeff"  # Without it, Excel does not read UTF-8.
# Where lists are separated by semicolons, a spreadsheet begins a cell after each of them too.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def as_csv(sheet: Sheet) -> Iterator[str]:
    yield BOM + _lines([sheet.columns])
    yield from map(_lines, sheet.pages)


def check_xlsx_size(tiles: int) -> None:
    if tiles > MAX_XLSX_TILES:
        raise BadRequest(
            f"{tiles:,} tiles are too many for one XLSX file, which takes {MAX_XLSX_TILES:,}; "
            "choose a shorter time"
        )


def as_xlsx(sheet: Sheet, titles: Sequence[str]) -> bytes:
    """Each cell has its type, so no language setting reads a number or an id in another way."""
    file = io.BytesIO()
    with Workbook(file, {"constant_memory": True, "remove_timezone": True}) as book:
        page, bold = book.add_worksheet(), book.add_format({"bold": True})
        day, moment, share = (
            book.add_format({"num_format": form})
            for form in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss", "0.0%")
        )
        page.freeze_panes(1, 0)
        page.set_column(0, len(sheet.columns) - 1, 19)
        for column, name in enumerate(titles):
            page.write_string(0, column, name, bold)
        for row, cells in enumerate(chain.from_iterable(sheet.pages), 1):
            for column, value in enumerate(cells):
                if isinstance(value, str):
                    page.write_string(row, column, value)
                elif isinstance(value, date):
                    page.write_datetime(
                        row, column, value, moment if isinstance(value, datetime) else day
                    )
                elif value is not None:
                    page.write_number(
                        row, column, value, share if sheet.columns[column] == "yield" else None
                    )
    return file.getvalue()


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
