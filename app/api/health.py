"""What monitors and load balancers ask."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from prometheus_client.exposition import choose_encoder

from app.api.problems import problem
from app.api.state import gateway_of

router = APIRouter(tags=["health"])


@router.get("/healthz")
async def healthz() -> dict[str, str]:
    """The gateway is running."""
    return {"status": "ok"}


@router.get("/readyz", response_model=dict[str, str])
def readyz(request: Request) -> Response:
    """A frame sent now would be stored and judged. Otherwise 503, naming what is down or full."""
    if faults := gateway_of(request).faults():
        return problem(503, "not_ready", "; ".join(faults))
    return JSONResponse({"status": "ready"})


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(request: Request) -> Response:
    """Metrics for Prometheus."""
    encode, media_type = choose_encoder(request.headers.get("accept", ""))
    return Response(encode(gateway_of(request).metrics.registry), media_type=media_type)
