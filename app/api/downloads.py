"""Sends a sheet as a file: CSV for programs, and XLSX for people."""

from typing import Any

from fastapi import Response
from fastapi.responses import StreamingResponse

from app.operations.sheets import Sheet
from app.operations.spreadsheets import as_csv, as_xlsx

_XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}
XLSX: dict[int | str, dict[str, Any]] = {200: {"content": {_XLSX_TYPE: {}}}}


def csv_file(name: str, sheet: Sheet) -> Response:
    return StreamingResponse(as_csv(sheet), 200, _attachment(f"{name}.csv"), "text/csv")


def workbook(name: str, sheet: Sheet) -> Response:
    return Response(as_xlsx(sheet), 200, _attachment(f"{name}.xlsx"), _XLSX_TYPE)


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
