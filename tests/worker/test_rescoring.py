import sys
import threading
from datetime import timedelta
from types import SimpleNamespace

import pytest
from pydantic import ValidationError

from app.operations import models, sheets
from app.operations.spreadsheets import as_csv
from app.operations.what_if import WhatIf, what_if
from mcaw.card import Card
from mcaw.errors import Refusal
from tests.worker.bench import ScriptedDetector, encode, found, glaze
from tilesight import Inspector
from tilesight.db.live import frames, inspections
from tilesight.db.rescoring import rescore_jobs, rescore_parts, rescore_results
from tilesight.history.rescoring import RescoreRequest
from tilesight.records import EPOCH, Paging, now
from worker.inspectors import Inspectors
from worker.rescoring import Rescorer
from worker.scorer import Scorer

STRICT = {"thresholds": {"corner": 0.2, "scratch": 0.8}}
TWO_VIEWS = {"cameras": {"top": {}, "side": {}}, "deadline_ms": 60_000}


def history(bench):
    """A near miss, a scratch, a clean tile and a black frame."""
    answers = [found((0, 0.3)), found((1, 0.6)), found()]
    frames = [bench.inspect(answer, lot=f"={n}") for n, answer in enumerate(answers)]
    return [*frames, bench.inspect(data=encode(glaze() * 0))]


def compare(bench, job):
    return bench.read(rescore_jobs.comparison, job.id)


@pytest.mark.parametrize("infer", [True, False])
def test_the_same_model_and_recipe_change_nothing(bench, infer):
    bench.save("oak", **TWO_VIEWS)
    answer = found((0, 0.9), (1, 0.1))
    bench.inspect(answer)
    bench.inspect(data=encode(glaze() * 0))
    for camera in ("top", "side"):
        bench.inspect(answer, product="oak", tile_id="7", camera=camera)
    feed, job = bench.feed, bench.rescore(infer=infer, size=2)
    assert (job.status, job.total, job.done, job.changed, job.skipped) == ("done", 3, 3, 0, 0)
    compared = compare(bench, job)
    assert (compared.after, compared.gained, compared.lost) == (compared.before, {}, {})
    assert (compared.after.defects, compared.notes, bench.feed) == ({"corner": 3}, [], feed)
    for _, key in feed:
        tile, (score,) = (
            bench.read(inspections.tile_of, key),
            bench.read(rescore_jobs.scores_of, key),
        )
        assert dict(score.result).items() <= dict(tile).items()


def test_a_recipe_alone_needs_no_image_and_leaves_the_live_verdicts(bench):
    frames = history(bench)
    bench.save("strict", **STRICT)
    for file in bench.files:
        file.unlink()
    job = bench.rescore(recipe="strict")
    compared = compare(bench, job)
    assert (job.infer, job.changed, compared.after.yield_) == (False, 2, 0.5)
    assert (compared.gained, compared.lost) == ({"corner": 1}, {"scratch": 1})
    assert compared.moves == {"first → reject": 1, "reject → first": 1}
    assert compared.before.causes == compared.after.causes == {"bad_image": 1}
    assert [*map(bench.record, frames)] == frames
    first = bench.read(rescore_results.changes, job.id, Paging(limit=1))
    second = bench.read(rescore_results.changes, job.id, Paging(limit=1, cursor=first.next))
    assert [page.items[0].after.verdict for page in (first, second)] == ["fail", "pass"]
    rows = "".join(as_csv(sheets.of_changes(bench.database, job.id, EPOCH.tzinfo))).splitlines()
    assert (second.next, len(rows), '"\'=0"' in rows[1]) == (None, 3, True)
    assert compare(bench, bench.rescore()).skipped == {"image_gone": 4}


def test_a_what_if_is_the_same_comparison_of_the_latest_tiles(bench):
    near_miss, scratched, *_ = history(bench)
    bench.review(scratched, dismiss=[0], verdict="pass")
    foreseen = bench.read(what_if, WhatIf(rules=STRICT), bench.book)
    assert dict(compare(bench, bench.rescore(rules=STRICT))).items() <= dict(foreseen).items()
    assert [tile.lot for tile in foreseen.changes] == [scratched.lot, near_miss.lot]
    assert bench.read(what_if, WhatIf(rules=STRICT, last=3), bench.book).changed == 1


def test_scores_lower_than_were_stored_are_refused():
    with pytest.raises(ValidationError, match="score less are not stored"):
        RescoreRequest(rules={"thresholds": {"corner": 0.01}})


def test_tiles_are_selected_by_each_filter(bench):
    frames = history(bench)
    selections = [
        ({"lot": "=1"}, 1),
        ({"verdict": "pass"}, 2),
        ({"ids": [frames[0].id, bench.feed[2][1]]}, 2),
        ({"since": frames[1].received_at, "until": frames[3].received_at}, 2),
        ({"line": "none"}, 0),
    ]
    for selection, count in selections:
        job = bench.rescore(infer=False, **selection)
        assert (job.status, job.total, job.done) == ("done", count, count), selection


def test_a_mistyped_selection_is_refused_and_leaves_no_job(bench):
    known = bench.inspect(tile_id="T0")
    for selection, cause in [
        ({"ids": ["T0", "typo", known.id, "t0"]}, "stored as 'typo', 't0'$"),
        ({"product": "Oak"}, "'Oak' has no recipe"),
        ({"recipe_version": 1}, "name the `recipe`"),
    ]:
        with pytest.raises(Refusal, match=cause):
            bench.rescore(**selection)
    assert bench.read(rescore_jobs.page, Paging()).items == []


def test_a_model_that_lacks_classes_is_noted_and_goes_live_only_if_that_is_meant(bench):
    def switch(change, asked):
        return [*change(bench.database, asked, lambda _: None, "test").models]

    narrow = ScriptedDetector(name="narrow")
    narrow.card = Card(name="narrow", labels=["corner"], thresholds={"corner": 0.5})
    pinned = bench.add_model(narrow).pinned
    bench.inspect()
    notes = compare(bench, bench.rescore(narrow, model="narrow")).notes
    assert notes == ["narrow does not know scratch"]
    bench.save("oak", **TWO_VIEWS)
    for place in ({}, {"product": "oak"}, {"product": "oak", "camera": "side"}):
        with pytest.raises(Refusal, match="stop looking for scratch,"):
            switch(models.activate, models.Activation(model="narrow", **place))
    assert switch(models.activate, models.Activation(model="narrow", drop_classes=True)) == [pinned]
    assert switch(models.roll_back, models.Rollback()) != [pinned]
    with pytest.raises(Refusal, match="stop looking for scratch,"):
        switch(models.roll_back, models.Rollback())


def test_what_cannot_be_graded_again_is_skipped_and_says_why(bench):
    bench.inspect()
    bench.save("oak", **TWO_VIEWS)
    bench.inspect(product="oak", tile_id="7", camera="top")
    job = rescore_jobs.start(bench.database, RescoreRequest(recipe="oak"), "test")
    bench.finish(part := bench.take(5), bench.scorer_with(None).score(part))
    assert (bench.take(5), bench.read(rescore_jobs.get, job.id).status) == (None, "running")
    with bench.database.transaction() as connection:  # The open tile misses its deadline.
        key = inspections.latest_tile(connection, "7").key
        frames.settle_tile(connection, key, bench.book, now() + timedelta(hours=1))
    calibration = {"mm_per_px": [1, 1], "colour": [1], "white_patch": [0, 0, 9, 9], "white": [1]}
    whole = {"cameras": {"top": {"calibration": calibration}}}
    bench.finish(part := bench.take(5), bench.scorer_with(None).score(part))
    assert (bench.take(5), compare(bench, job).skipped) == (
        None,
        {"incomplete": 1, "other_cameras": 1},
    )
    assert compare(bench, bench.rescore(rules=whole)).skipped == {"incomplete": 1, "no_survey": 1}


def test_the_comparison_says_which_model_agrees_with_the_reviews(bench):
    near_miss, scratched, *_ = history(bench)
    other = ScriptedDetector(found((0, 0.9)), "other")
    job = bench.rescore(other, model=bench.add_model(other).name)
    assert compare(bench, job).agreement is None
    bench.review(near_miss, add=[{"label": "corner", "box": [50, 50, 52, 53]}], verdict="fail")
    bench.review(scratched, relabel={0: "corner"})
    agreement = compare(bench, job).agreement
    assert (agreement.better, agreement.verdicts, agreement.frames) == ("after", 1, 2)
    assert [*dict(agreement.before).values()] == [0, 0, 2, 1]
    assert [*dict(agreement.after).values()] == [1, 2, 0, 0]
    bench.save("oak", model="other")
    assert "another model" in compare(bench, bench.rescore(recipe="oak")).notes[0]


def test_a_part_that_two_workers_score_is_stored_once(bench, monkeypatch):
    history(bench)
    job, scorer = (
        rescore_jobs.start(bench.database, RescoreRequest(), "test"),
        bench.scorer_with(bench.detector),
    )
    held = bench.take(2)
    monkeypatch.setattr(rescore_parts, "LEASE", timedelta())
    lapsed, taken_over = bench.take(2), bench.take(2)
    assert held.last == lapsed.after == taken_over.after
    for part in (taken_over, lapsed, held):
        bench.finish(part, scorer.score(part))
    assert (bench.take(2), bench.read(rescore_jobs.get, job.id).done) == (None, 4)


def test_a_cancelled_job_stores_no_more(bench):
    history(bench)
    job, part = rescore_jobs.start(bench.database, RescoreRequest(), "test"), bench.take(2)
    with bench.database.transaction() as connection:
        rescore_jobs.cancel(connection, job.id)
        assert not rescore_parts.hold(connection, part)
    bench.finish(part, bench.scorer_with(bench.detector).score(part))
    job = bench.read(rescore_jobs.get, job.id)
    assert (job.status, job.done, bench.take(2)) == ("cancelled", 0, None)


def test_a_job_fails_with_its_cause_if_it_lacks_torch_or_keeps_crashing(bench, monkeypatch):
    bench.inspect()
    card = bench.detector.card.model_copy(update={"name": "slow", "arch": "faster-rcnn"})
    bench.add_model(SimpleNamespace(card=card))
    monkeypatch.setitem(sys.modules, "torch", None)

    def crash(*_):
        raise EOFError

    scorer = Scorer(bench.database, bench.store, Inspectors(bench.store, None, Inspector))
    for score, cause in [
        (lambda part, _: scorer.reply(part), "PyTorch is not installed"),
        (crash, "crashed 3 times"),
    ]:
        job = rescore_jobs.start(bench.database, RescoreRequest(model="slow"), "test")
        rescorer = Rescorer(bench.database, SimpleNamespace(score=score, close=lambda: None))
        while rescorer.step(threading.Event()):
            pass
        job = bench.read(rescore_jobs.get, job.id)
        assert (job.status, job.done, cause in job.error) == ("failed", 0, True)


def test_no_part_begins_while_the_line_is_behind(bench, monkeypatch):
    bench.inspect()
    job = rescore_jobs.start(bench.database, RescoreRequest(), "test")
    bench.accept()
    monkeypatch.setattr("worker.rescoring.BEHIND", timedelta())
    assert not Rescorer(bench.database, None).step(threading.Event())
    assert bench.read(rescore_jobs.get, job.id).status == "queued"


def test_with_no_line_running_an_open_tile_is_skipped(bench):
    bench.accept()
    job, scorer = (
        rescore_jobs.start(bench.database, RescoreRequest(), "test"),
        bench.scorer_with(bench.detector),
    )
    process = SimpleNamespace(score=lambda part, _: scorer.reply(part))
    rescorer = Rescorer(bench.database, process, line_runs=False)
    while rescorer.step(threading.Event()):
        pass
    job = bench.read(rescore_jobs.get, job.id)
    assert (job.status, job.total, job.skipped) == ("done", 1, 1)
