import io
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from mcaw.boxes import iou
from mcaw.errors import BadModel, Refusal
from tilesight.findings import LIMIT, Findings
from tilesight.vision.texture import Texture, confirmed, learn_texture, learning

SIDE = 256
GRAINS = [(80, 76, 72), (232, 228, 220), (150, 125, 105)]


def speckle(seed, side=SIDE, colour=(190, 182, 170), grain=2):
    rng = np.random.default_rng(seed)
    frame = np.full((side, side, 3), colour, np.uint8)
    for x, y, kind in rng.integers((side, side, 3), size=(side**2 // 35 // grain**2, 3)).tolist():
        cv2.circle(frame, (x, y), int(rng.integers(grain - 1, grain + 1)), GRAINS[kind], -1)
    noisy = cv2.GaussianBlur(frame, (0, 0), 0.8) + rng.normal(0, 2, (side, side, 1))
    return (noisy * rng.uniform(0.97, 1.03)).clip(0, 255).astype(np.uint8)


def spoiled(frame, kind):
    """The frame with a defect, and the defect's box."""
    frame, box = frame.copy(), (100, 120, 160, 170)
    patch = frame[120:170, 100:160]
    if kind == "crack":
        path = np.array([(60, 90), (100, 125), (150, 140), (200, 180)])
        cv2.polylines(frame, [path], False, (50, 48, 45), 1, cv2.LINE_AA)
        box = (60, 90, 200, 180)
    elif kind == "speck":
        cv2.circle(frame, (130, 140), 3, (40, 80, 160), -1)
        box = (125, 135, 136, 146)
    elif kind == "oil":
        patch[:] = patch * (0.8, 0.75, 0.6)
    else:
        patch[:] = cv2.blur(patch, (21, 5))
    return frame, np.array(box, float)


def parts(frames):
    return [(frame, None) for frame in frames]


def defects(texture, frame, outline=None):
    found = texture.examine(frame, outline)
    return found[found.scores >= LIMIT]


@pytest.fixture(scope="module")
def texture():
    return learn_texture(parts(speckle(n) for n in range(32))).texture  # as the manual asks


def test_good_frames_pass_with_a_weak_finding_to_rank_them(texture):
    best = [texture.examine(speckle(100 + n), None).scores.max() for n in range(10)]
    assert 0.05 <= min(best) < max(best) < LIMIT


@pytest.mark.parametrize("kind", ["crack", "speck", "oil", "smear"])
def test_a_defect_among_the_grains_is_found_where_it_is(texture, kind):
    frame, box = spoiled(speckle(100), kind)
    found = defects(texture, frame)
    assert iou(found.boxes, box).max(initial=0) > 0.1
    assert set(found.kinds) == {("anomaly", "texture")}


@pytest.mark.parametrize(
    "frame",
    [
        speckle(100, colour=(190, 165, 135)),
        speckle(100, grain=5),
        np.random.default_rng(0).normal(35, 3, (SIDE, SIDE, 3)).astype(np.uint8),
        np.full((SIDE, SIDE), 180, np.uint8),
    ],
    ids=["colour", "grain", "belt", "blank"],
)
def test_another_surface_fails_as_a_whole(texture, frame):
    assert [0, 0, SIDE, SIDE] in defects(texture, frame).boxes.tolist()


def test_defective_frames_and_strangers_are_left_out_and_do_not_teach_their_defect():
    frames = [speckle(n) for n in range(15)]
    frames[2], frames[9] = (spoiled(frames[n], "oil")[0] for n in (2, 9))
    frames[5] = speckle(5, colour=(90, 120, 170))
    learnt = learn_texture(parts(frames))
    assert (learnt.left_out, learnt.used) == ((2, 5, 9), 12)
    assert len(defects(learnt.texture, spoiled(speckle(100), "oil")[0]))


def test_a_frame_that_a_person_passed_is_kept_and_passes():
    frames = [spoiled(speckle(0), "speck")[0], *(speckle(n) for n in range(1, 8))]
    learnt = learn_texture(parts(frames), good=[0])
    assert learnt.left_out == ()
    assert not len(defects(learnt.texture, frames[0]))


def test_one_frame_is_enough_to_start():
    texture = learn_texture(parts([speckle(0)])).texture
    assert not len(defects(texture, speckle(100)))
    assert len(defects(texture, spoiled(speckle(100), "oil")[0]))


def test_no_frames_are_refused():
    with pytest.raises(Refusal, match="no frame"):
        learn_texture([])


def test_a_long_pile_is_only_sampled(monkeypatch):
    read = []

    class Pile:
        def __len__(self):
            return 100_000

        def __getitem__(self, index):
            read.append(index)
            return speckle(index, 64), None

    monkeypatch.setattr(learning, "MOST_FRAMES", 6)
    learn_texture(Pile())
    assert len(set(read)) == 6


@pytest.mark.parametrize("corners", [4, 6])
def test_a_whole_tile_is_judged_in_any_pose_without_its_belt(corners):
    def on_belt(seed, kind=None):
        rng = np.random.default_rng(seed)
        angles = (np.arange(corners) + 0.5) * 2 * np.pi / corners + rng.uniform(-0.17, 0.17)
        outline = 200 + rng.uniform(-8, 8, 2) + 180 * np.c_[np.cos(angles), np.sin(angles)]
        frame, box = spoiled(speckle(seed, 400), kind) if kind else (speckle(seed, 400), None)
        mask = cv2.fillPoly(np.zeros((400, 400), np.uint8), [outline.astype(np.int32)], 1)
        frame[mask == 0] = 25
        cv2.circle(frame, rng.integers(10, 40, 2).tolist(), 6, (255, 255, 255), -1)  # a bolt
        return frame, outline, box

    texture = learn_texture([on_belt(n)[:2] for n in range(10)]).texture
    assert not any(len(defects(texture, *on_belt(100 + n)[:2])) for n in range(4))
    frame, outline, box = on_belt(100, "speck")
    assert iou(defects(texture, frame, outline).boxes, box).max(initial=0) > 0.3


@pytest.mark.parametrize("shape", [(1, 1), (9, 700, 3), (33, 47), (301, 95, 3)])
def test_any_size_of_frame_gives_boxes_inside_it(texture, shape):
    found = texture.examine(np.random.default_rng(0).integers(256, size=shape, dtype="u1"), None)
    assert len(found)
    assert (found.boxes[:, 2:] > found.boxes[:, :2]).all()
    assert (found.boxes <= np.tile(shape[1::-1], 2)).all()


def test_a_dark_edge_of_a_frame_of_any_size_is_no_crack():
    def edged(seed, height):
        frame = speckle(seed)[:height].copy()
        frame[-2:] = 20
        return frame

    texture = learn_texture(parts(edged(n, SIDE) for n in range(12))).texture
    assert not len(defects(texture, edged(100, 235)))
    frame, box = spoiled(edged(100, 235), "speck")
    assert iou(defects(texture, frame).boxes, box).max(initial=0) > 0.3


def test_a_stored_texture_finds_the_same_on_many_threads(texture):
    file = io.BytesIO()
    np.savez(file, allow_pickle=False, **texture.arrays())
    stored = Texture.from_arrays(np.load(io.BytesIO(file.getvalue())))
    frames = [spoiled(speckle(100), kind)[0] for kind in ("crack", "oil")] * 2
    with ThreadPoolExecutor(2) as threads:
        found = list(threads.map(lambda frame: stored.examine(frame, None).pack(), frames))
    assert found == [texture.examine(frame, None).pack() for frame in frames]


def test_a_texture_of_a_later_network_is_refused(texture):
    with pytest.raises(BadModel, match="texture-9"):
        Texture.from_arrays(texture.arrays() | {"networks": np.array(["texture-9"])})


def test_the_network_names_only_what_is_unlike_the_texture():
    boxes = [(0, 0, 9, 9), (50, 50, 59, 59), (90, 90, 99, 99)]
    named = Findings.of("network", boxes, [0.9] * 3, "dark_block")
    found = Findings.of("texture", boxes[:2], [0.3, 0.7], "anomaly")
    assert confirmed(named, found).boxes.tolist() == [[50, 50, 59, 59]]
