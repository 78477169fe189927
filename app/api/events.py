"""GET /events: closed tiles, as server-sent events."""

import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Query, Request
from fastapi.responses import StreamingResponse

from app.api.state import gateway_of
from app.gateway.broadcast import Broadcast
from app.gateway.feed_reader import Feed
from mcaw.errors import Refusal
from tilesight.records import Name

router = APIRouter(tags=["inspections"])

PING_S = 2
PATIENCE_S = 0.5  # how soon a stream notices that the gateway is stopping
BATCHED_S = 0.15


def broadcasts(feed: Feed) -> dict[bool, Broadcast]:
    """By whether their followers asked for batches."""
    return {False: Broadcast(feed), True: Broadcast(feed, BATCHED_S)}


@router.get("/events", responses={200: {"content": {"text/event-stream": {}}}})
def events(
    request: Request,
    line: Annotated[Name | None, Query()] = None,
    after: Annotated[int | None, Query(ge=0, description="An event's id. Default: now")] = None,
    last_event_id: Annotated[int | None, Header(ge=0)] = None,
    batched: Annotated[bool, Query(description="For screens: a tile may come 0.15 s late")] = False,
) -> StreamingResponse:
    """Each tile as it closes, in an event named `tile`, or `backlog` if it came too late to sort.

    A client that reconnects with `Last-Event-ID` misses none. A `ping` comes every 2 s.
    """
    feed = gateway_of(request).feed
    end, wanted = feed.end(), after if last_event_id is None else last_event_id
    start = end if wanted is None else min(wanted, end)
    headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    stream = _stream(request, request.app.state.broadcasts[batched], start, end, line)
    return StreamingResponse(stream, 200, headers, "text/event-stream")


async def _stream(
    request: Request, broadcast: Broadcast, number: int, end: int, line: str | None
) -> AsyncIterator[str]:
    feed, next_ping = gateway_of(request).feed, 0.0
    with broadcast.following(end), suppress(Refusal):
        while not feed.stopping:
            if time.monotonic() >= next_ping:
                await request.app.state.access.check(request)  # Its key may have been revoked.
                next_ping = time.monotonic() + PING_S
                yield f"id: {number}\nevent: ping\ndata: {{}}\n\n"
            if news := await broadcast.after(number, min(PATIENCE_S, next_ping - time.monotonic())):
                number = news[-1].number
                if text := "".join(event.text for event in news if line in (None, event.line)):
                    yield text
