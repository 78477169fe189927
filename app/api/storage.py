"""The disk's outlook over HTTP."""

from fastapi import APIRouter, Request

from app.api.state import gateway_of
from app.operations.disk_usage import Storage, storage

router = APIRouter(tags=["storage"])


@router.get("/storage")
def get_storage(request: Request) -> Storage:
    """What the images take, how long they are kept, and the days until a disk is full."""
    gateway = gateway_of(request)
    return storage(gateway.database, gateway.settings)
