"""A mutated file is refused, or it works to the end of its path. Nothing crashes or hangs."""

import json
import random
import re
import shutil
import signal
from collections import Counter

import pytest

from mcaw.card import CARD, STARTER
from mcaw.detector import Detector
from mcaw.errors import Refusal
from mcaw.labels import read_dataset
from mcaw.render import render_tile
from tests.mcaw import test_labels as labels
from tests.tilesight import products
from tests.worker.bench import encode
from tilesight import Inspector
from tilesight.grading.verdicts import grade_tile, grade_view
from tilesight.recipes import recipe_files
from tilesight.recipes.recipe import Recipe

HANG_S = 60
ODD = [b"0", b"-1", b"1e-320", b"1e308", b"1e999", b"nan", b"NaN", b"9" * 30, b"9" * 5000, b"0.5"]
ODD += [b"2", b"128", b'""', b'"\\u0000"', b'"\\ud800"', b'"../x"', b"[]", b"{}", b"null", b"true"]
ODD += [b"[" * 3000, b'"' + b"x" * 5000 + b'"', b"\xff\0"]
VALUE = re.compile(rb'"[^"\n]*"|-?\d[\d.e-]*|true|false|null')


def with_bytes_changed(data, chance):
    """Mostly near the start, where headers lie."""
    at = chance.randrange(len(data) if chance.random() < 0.3 else min(len(data), 200))
    width = chance.choice([1, 1, 2, 4, 50])
    inserted = [chance.randbytes(width), b"\xff" * width, bytes(width), b"", data[at:][:width] * 2]
    rest = data[at + width :] if chance.random() < 0.9 else b""
    return data[:at] + chance.choice(inserted) + rest


def with_text_changed(data, chance):
    if chance.random() < 0.2:
        return with_bytes_changed(data, chance)
    values = [*VALUE.finditer(data)]
    old, new = chance.choice(values), chance.choice([chance.choice(values)[0], chance.choice(ODD)])
    return data[: old.start()] + new + data[old.end() :]


def survive(use, data, mutate, count):
    """Both outcomes must occur, or the mutations would test only the parser, or nothing."""
    outcomes = Counter()
    before = signal.signal(signal.SIGALRM, lambda *_: pytest.fail(f"case {seed} hangs"))
    try:
        use(data)
        for seed in range(count):
            mutated = mutate(data, random.Random(seed))
            signal.alarm(HANG_S)
            try:
                use(mutated)
                outcomes["worked"] += 1
            except Refusal:
                outcomes["refused"] += 1
            except Exception as error:
                error.add_note(f"case {seed}: {mutated[:2000]!r}")
                raise
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)
    assert outcomes.keys() == {"worked", "refused"}


@pytest.fixture(scope="module")
def detector():
    return Detector(STARTER, device="cpu")


@pytest.fixture(scope="module")
def tile():
    return render_tile(1, (256, 256), ["dark_block"], surface="plain").frame


def judge(data, detector):
    result = Inspector(detector, whole_tile=False).inspect(data)
    assert result.cause != "internal", result.reasons
    if result.verdict == "error":
        raise Refusal
    json.dumps(result.model_dump(mode="json"), allow_nan=False)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".tif"])
def test_images(suffix, detector, tile, effort):
    def mutate(data, chance):  # A PNG's checksums leave only its end to change.
        return with_bytes_changed(data, chance) if chance.random() < 0.9 else data + b"\0"

    survive(lambda data: judge(data, detector), encode(tile, suffix), mutate, 60 * effort)


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (labels.yolo(), "train/labels/a.txt"),
        (labels.yolo(config='train: "train/images"\nnc: 2\nnames: ["a", "b"]\n'), "data.yaml"),
        (labels.coco(), "labels.json"),
        (labels.voc(), "Annotations/a.xml"),
        (labels.tianchi(), "train_annos.json"),
    ],
)
def test_label_files(files, name, tmp_path, effort):
    def use(data):
        (tmp_path / name).write_bytes(data)
        read_dataset(tmp_path)

    survive(
        use, (labels.write(tmp_path, files) / name).read_bytes(), with_text_changed, 150 * effort
    )


@pytest.mark.parametrize("form", ["toml", "json"])
def test_recipes(form, effort):
    found = products.detections(("edge", 105, 600, 9, 9), ("scratch", 700, 700, 300, 4))
    sample = products.sample_with(cameras={"top": products.CAMERA})

    def use(data):
        read = recipe_files.from_toml if form == "toml" else recipe_files.from_json
        recipe = Recipe.bind("sample", read(data, "sample").rules, products.find_model)
        views = [
            (name, grade_view(found, products.SURVEY, recipe.view(name)))
            for name in recipe.rules.cameras
        ]
        json.dumps(grade_tile(views, recipe.rules).model_dump(), allow_nan=False)
        assert recipe_files.from_toml(recipe_files.to_toml(recipe).encode()).rules == recipe.rules

    text = recipe_files.to_toml(sample) if form == "toml" else sample.rules.model_dump_json()
    survive(use, text.encode(), with_text_changed, 400 * effort)


def test_model_cards(tmp_path, tile, effort):
    folder, image = shutil.copytree(STARTER, tmp_path / "model"), encode(tile)
    card = json.loads((STARTER / CARD).read_text())
    files = json.dumps({"files": card.pop("files")}).encode()

    def use(data):  # Its hashes are kept from most mutations, or few would get past them.
        (folder / CARD).write_bytes(data.removesuffix(b"}") + b", " + files[1:])
        judge(image, Detector(folder, device="cpu"))

    card |= {"training": {"steps": 1}, "scores": {}}
    survive(use, json.dumps(card).encode(), with_text_changed, 20 * effort)
