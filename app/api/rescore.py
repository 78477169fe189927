"""Re-scoring and its comparison over HTTP."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from app.api.downloads import CSV, XLSX, csv_file, workbook
from app.api.state import caller_of, gateway_of
from app.operations import sheets
from app.operations.spreadsheets import check_xlsx_size
from app.operations.what_if import WhatIf, WhatIfResult, what_if
from tilesight.db.rescoring import rescore_jobs, rescore_results
from tilesight.db.rescoring.rescore_jobs import Rescore, RescorePage
from tilesight.db.rescoring.rescore_results import ChangedPage
from tilesight.history.comparison import Comparison
from tilesight.history.rescoring import RescoreRequest
from tilesight.records import Paging

router = APIRouter(tags=["re-scoring"])

Page = Annotated[Paging, Query()]


class ChangedSearch(Paging):
    newly_passed: bool = Field(False, description="Only the tiles that did not pass, and now do")


@router.post("/rescore", status_code=202)
def start_rescoring(request: Request, response: Response, asked: RescoreRequest) -> Rescore:
    """Score stored tiles again, with another model, recipe or both. `{}` selects all of them.

    The verdicts that the line acted on stay as they are.
    """
    job = rescore_jobs.start(gateway_of(request).database, asked, caller_of(request).name)
    response.headers["Location"] = f"/rescore/{job.id}"
    return job


@router.get("/rescore")
def list_rescorings(request: Request, paging: Page) -> RescorePage:
    """The jobs, newest first."""
    with gateway_of(request).database.reading() as connection:
        return rescore_jobs.page(connection, paging)


@router.get("/rescore/{job_id}")
def get_rescoring(request: Request, job_id: str) -> Rescore:
    """A job and its progress."""
    with gateway_of(request).database.reading() as connection:
        return rescore_jobs.get(connection, job_id)


@router.post("/rescore/{job_id}/cancel")
def cancel_rescoring(request: Request, job_id: str) -> Rescore:
    """Stop a job, unless it has ended. What it has scored can still be compared."""
    with gateway_of(request).database.transaction() as connection:
        return rescore_jobs.cancel(connection, job_id)


@router.get("/rescore/{job_id}/comparison")
def get_comparison(request: Request, job_id: str) -> Comparison:
    """Before against after, for the tiles scored so far, and which agrees more with the reviews."""
    with gateway_of(request).database.reading() as connection:
        return rescore_jobs.comparison(connection, job_id)


@router.get("/rescore/{job_id}/changes")
def list_changed_tiles(
    request: Request, job_id: str, search: Annotated[ChangedSearch, Query()]
) -> ChangedPage:
    """The tiles whose verdict or grade changed, oldest first."""
    with gateway_of(request).database.reading() as connection:
        job = rescore_jobs.get(connection, job_id)
        return rescore_results.changes(connection, job.id, search, newly_passed=search.newly_passed)


@router.get("/rescore/{job_id}/changes.csv", response_class=Response, responses=CSV)
def export_changed_tiles(request: Request, job_id: str) -> Response:
    """All of `changes`, for programs."""
    gateway, job = gateway_of(request), get_rescoring(request, job_id)
    return csv_file("changes", sheets.of_changes(gateway.database, job.id, gateway.settings.zone))


@router.get("/rescore/{job_id}/changes.xlsx", response_class=Response, responses=XLSX)
def export_changes_workbook(request: Request, job_id: str) -> Response:
    """All of `changes`, for people. It takes up to 100,000 tiles."""
    gateway, job = gateway_of(request), get_rescoring(request, job_id)
    check_xlsx_size(job.changed)
    return workbook(
        request, "changes", sheets.of_changes(gateway.database, job.id, gateway.settings.zone)
    )


@router.post("/what-if")
async def try_recipe(request: Request, asked: WhatIf) -> WhatIfResult:
    """Grade the latest tiles by other rules, at once. Nothing is stored."""
    gateway = gateway_of(request)

    def run() -> WhatIfResult:
        with gateway.database.reading() as connection:
            return what_if(connection, asked, gateway.book)

    return await to_thread.run_sync(run, limiter=gateway.drawing)
