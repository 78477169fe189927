"""Sends a sheet as a file: CSV for programs, and XLSX for people."""

from collections.abc import Callable
from typing import Any

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from app.console.catalogues import Catalogue, catalogue_for
from app.operations.sheets import Sheet
from app.operations.spreadsheets import as_csv, as_xlsx
from tilesight.recipes.rules import REJECT

_XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}
XLSX: dict[int | str, dict[str, Any]] = {200: {"content": {_XLSX_TYPE: {}}}}


def csv_file(name: str, sheet: Sheet) -> Response:
    return StreamingResponse(as_csv(sheet), 200, _attachment(f"{name}.csv"), "text/csv")


def workbook(request: Request, name: str, sheet: Sheet) -> Response:
    """In the language that the request asks for."""
    catalogue = catalogue_for(request.headers.get("accept-language", ""))
    titles = [_title(column, catalogue) for column in sheet.columns]
    ways = [_translation(column, catalogue) for column in sheet.columns]
    pages = (
        [
            [say(cell) if say and cell else cell for say, cell in zip(ways, row, strict=True)]
            for row in page
        ]
        for page in sheet.pages
    )
    data = as_xlsx(Sheet(sheet.columns, pages), titles)
    return Response(data, 200, _attachment(f"{name}.xlsx"), _XLSX_TYPE)


def _title(column: str, catalogue: Catalogue) -> str:
    kind, *counted = column.split(": ", 1)
    kind = "failed tiles" if kind == "failed" else kind  # That word alone is a job's status.
    title = ": ".join(map(catalogue.word, [kind, *counted]))
    return title[0].upper() + title[1:]


def _translation(column: str, catalogue: Catalogue) -> Callable[[Any], str] | None:
    """Only for the columns that hold the service's words. The others are the user's."""
    match column.removesuffix("_before").removesuffix("_after"):
        case "verdict" | "cause":
            return catalogue.word
        case "grade":
            return lambda grade: catalogue.word(grade) if grade in ("first", REJECT) else grade
        case "reasons":
            return lambda text: " | ".join(map(catalogue.message, text.split(" | ")))
        case "defect_classes":
            return lambda text: " ".join(map(catalogue.word, text.split(" ")))
    return None


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
