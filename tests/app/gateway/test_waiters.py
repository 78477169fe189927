import asyncio

import pytest

from app.gateway.waiters import Waiters
from tilesight.errors import DatabaseDown
from tilesight.records import Inspection, now

QUEUED = Inspection(id="a", status="queued", image=None, received_at=now())
DONE = QUEUED.model_copy(update={"status": "done", "verdict": "pass"})


def wait(stored, *, before=None, during=None, seconds=3600):
    """What a request is answered with, and how often the database was read for it."""
    reads = []

    def read(frame_id):
        reads.append(frame_id)
        if isinstance(stored, Exception):
            raise stored
        return stored

    async def scenario():
        waiters = Waiters(read)
        if before:
            before(waiters)
            await asyncio.sleep(0)
        if during:
            asyncio.get_running_loop().call_later(0.05, during, waiters)
        return await asyncio.wait_for(waiters.wait(QUEUED, seconds), 30)

    return asyncio.run(scenario()), len(reads)


def test_a_request_is_woken_by_its_result_and_does_not_poll():
    assert wait(QUEUED, during=lambda waiters: waiters.notify(DONE)) == (DONE, 0)


def test_a_result_that_outruns_its_request_is_found():
    assert wait(DONE, before=lambda waiters: waiters.notify(DONE)) == (DONE, 1)


def test_missed_notices_send_requests_to_the_database():
    assert wait(DONE, during=lambda waiters: waiters.notify(None)) == (DONE, 1)


def test_a_stopping_gateway_answers_with_what_there_is():
    assert wait(QUEUED, during=Waiters.release) == (QUEUED, 1)


@pytest.mark.parametrize(("stored", "answer"), [(DONE, DONE), (DatabaseDown(), QUEUED)])
def test_at_the_end_of_the_wait_the_database_has_the_last_word(stored, answer):
    assert wait(stored, seconds=0.01) == (answer, 1)
