import base64
import math
import re
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from mcaw.decode import decode
from mcaw.errors import Refusal
from mcaw.evaluation import evaluate
from mcaw.evaluation.mistakes import Mistake
from mcaw.report import write_report
from mcaw.report.charts import HEIGHT, WIDTH, loss_chart, sorting_chart
from mcaw.report.crops import worst_crops
from mcaw.types import Dataset, Detections, Sample

LABEL = "<b>裂纹</b>"
SPOT = np.array([[150, 10, 170, 30]], np.float32)


def sample(path, *, defective=False):
    image = Image.new("L", (200, 60), 180)
    if defective:
        image.paste(40, tuple(SPOT[0].astype(int)))
    image.save(path)
    return Sample(path, SPOT, np.array([0])) if defective else Sample(path)


def evaluated(samples, score):
    """By a model that reports the same empty corner of every frame."""
    found = Detections(np.array([[0, 0, 9, 9]], np.float32), np.float32([score]), np.array([0]))
    card = SimpleNamespace(labels=(LABEL,), thresholds={LABEL: 0.5})
    return evaluate(SimpleNamespace(card=card, detect=lambda _: found), Dataset((LABEL,), samples))


def page(tmp_path, evaluation, **options):
    path = tmp_path / "new" / "report.html"
    write_report(path, "Oak & <i>ash</i>", evaluation, **options)
    return path.read_text(encoding="utf-8")


def headings(html):
    return re.findall("<h2>(.*?)</h2>", html)


def test_a_report_has_every_part_and_needs_no_other_file(tmp_path):
    samples = sample(tmp_path / "bad.png", defective=True), sample(tmp_path / "good.png")
    history = [{"minutes": 0, "box": 2.0}, {"minutes": 1, "box": 1.0}]
    html = page(tmp_path, evaluated(samples, 0.9), history=history, notes=["<script>go()</script>"])
    assert headings(html) == [
        "Notes",
        "Classes",
        "Escapes against false rejects",
        "Precision and recall",
        "Training",
        "Where mAP is lost",
        "Confusion matrix",
        "Worst misses",
        "Worst false alarms",
    ]
    assert re.findall(r'(?:href|src)="(.{10})', html) == ["data:image"] * 3
    assert not re.search(r"<script|<b>|<i>|https?:|url\(|@import", html)
    assert "&lt;b&gt;裂纹&lt;/b&gt;" in html


@pytest.mark.parametrize(("score", "last"), [(0.9, "Worst false alarms"), (0.3, "Closest calls")])
def test_a_report_on_good_tiles_claims_nothing_about_defects(tmp_path, score, last):
    html = page(tmp_path, evaluated((sample(tmp_path / "good.png"),), score))
    assert headings(html) == ["Classes", "False rejects", last]
    assert not re.search(r"mAP|\bnan\b|None", re.sub('href=".*?"', "", html))


def test_a_refused_frame_is_listed(tmp_path):
    broken = sample(tmp_path / "broken.png", defective=True)
    broken.path.write_bytes(b"")
    assert "broken.png: the file is empty" in page(tmp_path, evaluated((broken,), 0.9))


def test_a_crops_box_lies_on_the_defect(tmp_path):
    (crop,) = worst_crops([Mistake(sample(tmp_path / "a.png", defective=True), SPOT[0], 0, 0)])
    picture = decode(base64.b64decode(crop.url.partition(",")[2]))
    x, y, width, height = map(int, crop.box)
    assert picture[y : y + height, x : x + width].mean() == pytest.approx(40, abs=3)
    assert picture[y : y + height, x - 10 : x].mean() == pytest.approx(180, abs=3)


def test_one_frame_does_not_crowd_out_the_others(tmp_path):
    noisy, other = sample(tmp_path / "noisy.png"), sample(tmp_path / "other.png")
    crops = worst_crops([Mistake(s, SPOT[0], 0, 0.9) for s in [noisy] * 50 + [other]])
    assert [crop.mistake.sample.path.stem for crop in crops] == ["noisy"] * 11 + ["other"]


def test_escapes_rise_and_false_rejects_fall_at_the_tiles_score(tmp_path):
    samples = sample(tmp_path / "bad.png", defective=True), sample(tmp_path / "good.png")
    lines = sorting_chart(evaluated(samples, 0.5)).lines
    before, after = f"{WIDTH / 2:.1f}", f"{WIDTH / 2 + 2:.1f}"
    assert f"{before},0.0 {after},{HEIGHT}.0" in lines["Good tiles failed"]
    assert f"{before},{HEIGHT}.0 {after},0.0" in lines["Bad tiles passed"]


def test_gaps_in_the_history_are_left_out_of_its_chart():
    chart = loss_chart([{"minutes": 0, "box": 0.0, "class": math.nan}, {"minutes": 0}])
    assert chart.lines == {"box": f"0.0,{HEIGHT}.0 0.0,{HEIGHT}.0"}


def test_a_report_that_cannot_be_written_says_so(tmp_path):
    with pytest.raises(Refusal, match="cannot be written"):
        write_report(tmp_path, "Title", evaluated((sample(tmp_path / "good.png"),), 0.9))
