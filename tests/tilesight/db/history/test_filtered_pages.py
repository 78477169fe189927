"""Pages against a plain filter of all rows, with the probe cut short so that streams are merged."""

import random
from datetime import timedelta

import pytest
from sqlalchemy import select

from testbed.filler import Copy, fill, originals
from tests.worker.bench import found
from tilesight.db import tables
from tilesight.db.history import filtered_pages, reviews
from tilesight.db.live import inspections, summaries
from tilesight.records import now

CHOICES = {
    "line": ["1", "2", "12", None],
    "camera": ["top", "50%' OR 1=1 -- ü", None],
    "product": ["a", "b"],
    "lot": ["1", "2", "3", "4", "5", None],
    "tile_id": ["7", "8", None],
    "verdict": ["pass", "fail", "error"],
    "status": ["queued", "done"],
}
LISTS = {
    "frames": (inspections.page, inspections.InspectionSearch),
    "tiles": (summaries.newest, summaries.TilePaging),
    "doubtful": (reviews.queue, reviews.QueueSearch),
}


def expected(rows, wanted, kind):
    def fits(row):
        time = row.get("received_at") or row["opened_at"]
        row = row | {"status": "done" if row["verdict"] else "queued"}
        named = all(row[name] == wanted[name] for name in wanted.keys() & CHOICES.keys())
        return named and wanted.get("since", time) <= time < wanted.get("until", now())

    if kind == "doubtful":
        ranked = [(r["doubt"], r["id"]) for r in rows if r["doubt"] is not None and fits(r)]
        return [key for _, key in sorted(ranked, reverse=True)]
    return sorted((row.get("id") or row["key"] for row in rows if fits(row)), reverse=True)


@pytest.mark.parametrize("probe", [0, 40])
def test_any_mix_of_filters_pages_through_exactly_its_rows(bench, monkeypatch, probe):
    monkeypatch.setattr(filtered_pages, "PROBE", probe)
    chance, start = random.Random(probe), now() - timedelta(hours=5)
    for answer in (found(), found((0, 0.9)), lambda _: 1 / 0):
        bench.inspect(answer)
    known = originals(bench.database)

    def copy(minute):
        names = (chance.choice(CHOICES[name]) for name in ("tile_id", *tables.STREAM_NAMES))
        doubt = chance.choice([None, 0, 9, 10, 100])
        return Copy(chance.choice(known), start + timedelta(minutes=minute), *names, doubt)

    fill(bench.database, map(copy, range(200)))
    bench.accept(line="1", camera="top")
    for kind, (read, search) in LISTS.items():
        table = tables.tiles if kind == "tiles" else tables.frames
        rows = bench.read(lambda c, table=table: [r._asdict() for r in c.execute(select(table))])
        since, until = start + timedelta(minutes=50), start + timedelta(minutes=150)
        choices = CHOICES | {"since": [since], "until": [until]}
        for _ in range(25):
            names = chance.sample(sorted(choices.keys() & search.model_fields), chance.randrange(4))
            wanted = {n: value for n in names if (value := chance.choice(choices[n]))}
            seen, cursor, limit = [], None, chance.choice([5, 30])
            while not seen or cursor:
                page = bench.read(read, search(**wanted, limit=limit, cursor=cursor))
                seen.append([getattr(item, "id", None) or item.key for item in page.items])
                cursor = page.next
            assert [key for keys in seen for key in keys] == expected(rows, wanted, kind), wanted
