import pytest

from tests.worker.bench import found
from tilesight.db.live import frames, inspections
from tilesight.db.live.inspections import InspectionSearch
from tilesight.errors import NotFound


def ids(bench, **search):
    return [item.id for item in bench.read(inspections.page, InspectionSearch(**search)).items]


def test_pages_hold_each_inspection_once_while_more_arrive(bench):
    made = [bench.accept().id for _ in range(6)]
    first = bench.read(inspections.page, InspectionSearch(limit=3))
    bench.accept()
    second = bench.read(inspections.page, InspectionSearch(limit=3, cursor=first.next))
    assert [item.id for item in first.items + second.items] == made[::-1]
    assert second.next is None


def test_each_filter_narrows_the_list(bench):
    odd = "50%' OR 1=1 -- ü"
    names = {name: odd + name for name in ("tile_id", "camera", "line", "product", "lot")}
    bench.save(names["product"])
    passed, failed, queued = bench.inspect(), bench.inspect(found((0, 1)), **names), bench.accept()
    for name, value in names.items():
        assert ids(bench, **{name: value}) == [failed.id]
    assert ids(bench, verdict="pass") == [passed.id]
    assert ids(bench, verdict="pass", line=names["line"]) == []
    assert ids(bench, status="queued") == [queued.id]
    assert ids(bench, status="queued", verdict="fail") == []
    assert ids(bench, verdict="fail", **names) == [failed.id]
    assert ids(bench, status="done") == [failed.id, passed.id]
    assert ids(bench, since=failed.received_at, until=queued.received_at) == [failed.id]
    assert bench.read(frames.backlog) == (1, queued.received_at)


@pytest.mark.parametrize("frame_id", ["0" * 32, "a\0b", ""])
def test_an_unknown_id_is_not_found(bench, frame_id):
    with pytest.raises(NotFound):
        bench.read(inspections.get, frame_id)
