"""Teaching printed products, and inspecting against what was taught. The tiles are drawn."""

import json
import subprocess
import sys
from contextlib import suppress

import cv2
import numpy as np
import pytest

from app.simulator.printed import PRINT_FAULTS, WRONG_TILES, PrintedProduct
from mcaw.boxes import area, intersection
from mcaw.card import Card
from mcaw.errors import BadModel, Refusal
from testbed.images import encode, glaze
from tilesight import Inspector
from tilesight.vision.faces.canvas import Canvas
from tilesight.vision.faces.surface import Surface, rings_within
from tilesight.vision.teaching.shared_marks import PrinterMarks
from tilesight.vision.teaching.teach import Options, teach

SIZE = (800, 800)
MARBLE = PrintedProduct("marble", 3, seed=1, size=SIZE)
FAULTY = {1: "drip", 5: "extra_ink", 13: "unprinted", 14: "empty"}


def saved(folder, frames):
    folder.mkdir()
    for name, data in frames.items():
        (folder / f"{name}.jpg").write_bytes(data)
    return sorted(folder.iterdir())


def taught_on(tmp_path, product, numbers, name="model", **options):
    frames = saved(tmp_path / f"{name}-tiles", {n: product.frame(n).jpeg() for n in numbers})
    summary = teach(frames, tmp_path / name, Options(**options))
    return summary, Inspector(tmp_path / name)


@pytest.fixture(scope="module")
def marble(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marble")
    frames = {f"{n:02}": MARBLE.frame(n, FAULTY.get(n)).jpeg() for n in range(15)}
    paths = saved(folder / "tiles", frames | {"cut": frames["00"][:9000]})
    return folder / "model", teach(paths, folder / "model", Options())


@pytest.fixture(scope="module")
def inspector(marble):
    return Inspector(marble[0])


def test_the_faces_are_found_and_what_is_no_good_tile_is_left_out(marble):
    folder, summary = marble
    assert (summary.kind, sorted(summary.counts)) == ("faces", [4, 4, 5])
    left_out = {each.path[-6:-4]: each.reason for each in summary.left_out}
    assert left_out.keys() == {"01", "05", "13", "14", "ut"}
    assert "no print" in left_out["13"]
    assert summary.false_rejects < 0.005
    assert min(summary.found[kind] for kind in ("specks", "hairlines", "stripes")) > 0.9
    assert (folder / "report.html").read_text().count("<image") == 3 + 4


def test_good_tiles_pass_with_their_face_and_turn(inspector):
    seen = set()
    for number in range(100, 112):
        frame = MARBLE.frame(number)
        result = inspector.inspect(frame.jpeg())
        assert (result.verdict, result.defects) == ("pass", ())
        assert result.shade.delta_e < 3
        seen.add((frame.face, result.face.number, (result.face.turn - 90 * frame.turn) % 360))
    assert len(seen) == len({number for _, number, _ in seen}) == 3


@pytest.mark.parametrize("fault", PRINT_FAULTS)
def test_each_printing_fault_fails_with_a_box_on_it(inspector, fault):
    for number in range(201, 210):
        with suppress(Refusal):  # It would not show on that face.
            frame = MARBLE.frame(number, fault)
            break
    result = inspector.inspect(frame.jpeg())
    assert result.verdict == "fail"
    assert any(area(intersection(np.array(each.box), frame.box * 1.0)) for each in result.defects)


def test_a_stripe_has_one_place_across_its_face_in_every_turn(inspector):
    pixels = MARBLE.frame(300, "extra_ink").pixels
    stripes = [inspector.inspect(np.rot90(pixels, turns)).defects[0] for turns in range(4)]
    assert {stripe.label for stripe in stripes} == {"stripe"}
    assert np.ptp([stripe.place_across for stripe in stripes]) < 0.01


@pytest.mark.parametrize("wrong", WRONG_TILES)
def test_no_other_product_and_no_empty_conveyor_passes(inspector, wrong):
    result = inspector.inspect(MARBLE.frame(400, wrong).jpeg())
    assert result.verdict == ("fail" if wrong == "other_colourway" else "error")
    assert (result.cause == "unknown_print") == (wrong in ("other_print", "unprinted"))


def test_a_lost_ink_fails_with_a_reason_and_no_box(inspector):
    pixels = cv2.multiply(MARBLE.frame(401).pixels, (1, 1, 0.88, 0))
    result = inspector.inspect(pixels)
    assert (result.verdict, result.defects) == ("fail", ())
    assert "the shade is ΔE" in result.reasons[0]


def test_a_recipe_may_judge_an_unknown_print_by_its_texture(marble, tmp_path):
    (tmp_path / "recipe.toml").write_text('product = "marble"\nunknown_prints = "texture"\n')
    lenient = Inspector(marble[0], tmp_path / "recipe.toml")
    other = lenient.inspect(MARBLE.frame(400, "other_print").jpeg())
    assert (other.cause, other.face.checked_by) == (None, "texture")
    assert lenient.inspect(MARBLE.frame(400, "unprinted").jpeg()).verdict == "fail"


def test_one_frame_starts_a_product_and_more_are_added_to_it(tmp_path):
    plank = PrintedProduct("wood", 2, seed=2, size=(1200, 500))
    summary, first = taught_on(tmp_path, plank, [0])
    assert (summary.counts, summary.false_rejects, summary.unseen_share) == ([1], None, 1)
    good, other = (plank.frame(number).jpeg() for number in (10, 11))
    assert (first.inspect(good).verdict, first.inspect(other).cause) == ("pass", "unknown_print")
    assert first.inspect(plank.frame(12, "speck").jpeg()).verdict == "fail"

    summary, second = taught_on(tmp_path, plank, [1, 2, 3], "more", start=tmp_path / "model")
    assert summary.counts == [2, 2]
    assert [second.inspect(each).face.number for each in (good, other)] == [1, 2]
    assert {second.inspect(each).verdict for each in (good, other)} == {"pass"}
    assert first.card.digest == Card.read(tmp_path / "model").digest != second.card.digest


def test_a_plain_product_is_one_face_with_no_print(tmp_path):
    frames = saved(tmp_path / "tiles", {n: encode(glaze(600, 600, seed=n)) for n in range(4)})
    summary = teach(frames, tmp_path / "model", Options())
    assert (summary.kind, summary.counts) == ("plain", [4])
    plain, tile = Inspector(tmp_path / "model"), glaze(600, 600, seed=9)
    assert plain.inspect(tile).verdict == "pass"
    tile[300:304, 200:204] -= 70
    assert [each.source for each in plain.inspect(tile).defects] == ["face"]


def test_a_stripe_on_every_face_is_shown_as_the_printers():
    canvas = Canvas((320, 320), np.array([[10, 10], [310, 10], [310, 310], [10, 310.0]]))
    rings, rng = rings_within(canvas.corners, canvas.size), np.random.default_rng(0)
    for depth in (0, 30):
        marks = PrinterMarks(canvas)
        for turns in range(3):
            face = cv2.blur(rng.integers(120, 200, (320, 320), np.uint8), (5, 5))
            face[:, 100:103] -= depth
            marks.add(Surface(np.rot90(face, turns).copy(), np.zeros(0), rings, canvas.corners))
        assert [x1 < 101 < x2 for x1, _, x2, _ in marks.boxes()] == [True] * bool(depth)


def test_a_damaged_face_is_refused_by_name(marble, tmp_path):
    for file in marble[0].iterdir():
        (tmp_path / file.name).write_bytes(
            file.read_bytes()[: -(file.name == "face-2.npz") or None]
        )
    with pytest.raises(BadModel, match=r"face-2\.npz is damaged"):
        Inspector(tmp_path)


def test_frames_that_teach_nothing_are_refused_and_leave_no_model(tmp_path):
    frames = saved(tmp_path / "tiles", {"black": encode(np.zeros((400, 400), np.uint8))})
    with pytest.raises(Refusal, match=r"black\.jpg: the frame is black"):
        teach(frames, tmp_path / "model", Options())
    assert not (tmp_path / "model").exists()


def test_the_commands_teach_and_inspect_without_torch(tmp_path):
    saved(tmp_path / "tiles", {0: MARBLE.frame(0).jpeg()})
    saved(tmp_path / "new", {3: MARBLE.frame(3, "hairline").jpeg()})
    code = "import sys; sys.modules['torch'] = None; from app.cli import main; main()"

    def run(*arguments):
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert "The product has 1 face" in run("teach", "tiles", "--out", "model").stdout
    done = run("inspect", "new", "--model", "model", "--json", "--draw", "drawn")
    assert (done.returncode, json.loads(done.stdout)["face"]["number"]) == (1, 1), done.stderr
    assert len(cv2.imread(str(tmp_path / "drawn" / "3.overlay.jpg"))) > 1.3 * SIZE[1]


def test_the_real_marbles_crack_is_found_and_nothing_else(real_data, tmp_path):
    teach([real_data / "marble-print" / "good.png"], tmp_path / "model", Options())
    result = Inspector(tmp_path / "model").inspect(real_data / "marble-print" / "cracked.jpg")
    (crack,) = result.defects
    assert (crack.label, len(result.reasons)) == ("crack", 1)
    assert crack.box[3] - crack.box[1] > 700
