import numpy as np
import pytest
import torch
from torchvision.ops import batched_nms, box_iou

from mcaw import boxes, windows
from mcaw.detector.joining import WindowBoxes, join
from mcaw.devices import cores


def random_boxes(seed):
    rng = np.random.default_rng(seed)
    low = rng.uniform(0, 400, (rng.integers(0, 150), 2))
    return np.hstack([low, low + rng.exponential(50, low.shape) + 1]).astype(np.float32)


def sighted(defects, size=(900, 900), *, pieces=False):
    """What a perfect network would see of these boxes, window by window."""
    origins = windows.cover(np.zeros(size[::-1]), 256)
    views = np.hstack([origins, origins + 256]).astype(np.float32)
    parts = boxes.intersection(np.array(defects, np.float32)[:, None], views)
    defect, view = np.nonzero((parts[..., 2:] - parts[..., :2]).min(-1) > 2)
    count = len(view)
    scores = np.linspace(0.9, 0.6, count, dtype=np.float32)
    return WindowBoxes(
        parts[defect, view], scores, np.zeros(count, int), views[view], np.full(count, pieces)
    )


@pytest.mark.parametrize("seed", range(20))
def test_pairs_and_nms_match_torchvision(seed):
    some = random_boxes(seed)
    tensor = torch.from_numpy(some)
    expected = box_iou(tensor, tensor).triu(1).nonzero().tolist()
    assert sorted(np.column_stack(boxes.overlapping(some)).tolist()) == expected
    group = np.random.default_rng(seed).integers(0, 1 + seed % 4, len(some))
    kept = batched_nms(tensor, -torch.arange(len(some)).float(), torch.from_numpy(group), 0.3)
    assert np.flatnonzero(boxes.nms(some, group, 0.3)).tolist() == kept.tolist()


def test_soft_nms_lowers_what_nms_would_drop():
    three = np.array([[0, 0, 10, 10], [0, 0, 10, 6], [50, 0, 60, 10]], np.float32)
    scores = np.array([0.9, 0.8, 0.7], np.float32)
    assert boxes.soft_nms(three, scores, 0.4, gaussian=False) == pytest.approx(
        [0.9, 0.8 * 0.4, 0.7]
    )
    assert boxes.soft_nms(three, scores, 0.4, gaussian=True) == pytest.approx(
        [0.9, 0.8 * np.exp(-0.72), 0.7]
    )


def test_groups_follow_chains():
    assert boxes.groups(7, np.array([5, 3, 1, 0]), np.array([6, 5, 6, 2])).tolist() == [
        0,
        1,
        0,
        1,
        4,
        1,
        1,
    ]


@pytest.mark.parametrize("length", [1, 255, 256, 257, 480, 481, 2000, 8192])
def test_windows_cover_a_side_with_enough_overlap_and_none_to_spare(length):
    starts = windows.starts(length, 256)
    assert (starts[0], starts[-1]) == (0, max(length - 256, 0))
    assert (np.diff(starts) <= 256 - windows.OVERLAP).all()
    assert (
        len(starts) == 1 or (len(starts) - 1) * (256 - windows.OVERLAP) + windows.OVERLAP < length
    )


@pytest.mark.parametrize("seed", range(40))
def test_one_defect_of_any_size_anywhere_comes_out_once_and_whole(seed):
    rng = np.random.default_rng(seed)
    low = rng.uniform(0, 500, 2)
    defect = np.concatenate([low, low + np.exp(rng.uniform(2, 5.9, 2))])
    found = join(sighted([defect]), "nms")
    assert len(found) == 1
    assert boxes.iou(found.boxes[0], defect) > 0.8


def test_two_spots_side_by_side_on_a_seam_stay_two():
    assert len(join(sighted([[222, 225, 232, 235], [233, 225, 243, 235]]), "nms")) == 2


@pytest.mark.parametrize("bridge", [0.1, 0.5])
def test_a_box_over_two_defects_in_another_window_loses_neither(bridge):
    found = join(
        WindowBoxes(
            np.array([[228, 10, 250, 30], [228, 32, 250, 52], [228, 10, 250, 52]], np.float32),
            np.array([0.9, 0.8, bridge], np.float32),
            np.zeros(3, int),
            np.array([[0, 0, 256, 256], [0, 0, 256, 256], [224, 0, 480, 256]], np.float32),
            np.zeros(3, bool),
        ),
        "nms",
    )
    assert found.boxes.tolist() == [[228, 10, 250, 30], [228, 32, 250, 52]]


@pytest.mark.parametrize(
    ("end", "expected"), [(300, [99, 100, 106, 300]), (250, [100, 100, 106, 250])]
)
def test_a_thin_box_grows_past_a_seam_and_is_not_widened_by_loose_views(end, expected):
    found = join(
        WindowBoxes(
            np.array(
                [[100, 100, 106, min(end, 256)], [99, 100, 106, end], [94, 100, 112, end]],
                np.float32,
            ),
            np.array([0.9, 0.8, 0.5], np.float32),
            np.zeros(3, int),
            np.array([[0, 0, 256, 256], [0, 60, 256, 316], [0, 60, 256, 316]], np.float32),
            np.zeros(3, bool),
        ),
        "nms",
    )
    assert found.boxes.tolist() == [expected]


def test_pieces_of_a_line_join_and_a_spot_beside_it_stays_a_spot():
    line = sighted([[n, n, n + 64, n + 64] for n in range(20, 700, 16)], pieces=True)
    found = join(WindowBoxes.concatenate([line, sighted([[600, 100, 610, 110]])]), "nms")
    assert sorted(found.boxes.tolist()) == [[20, 20, 756, 756], [600, 100, 610, 110]]


def test_nothing_seen_is_nothing_found():
    assert len(join(WindowBoxes(), "nms")) == len(join(WindowBoxes(), "soft-linear")) == 0


def test_threads_follow_a_containers_limit(tmp_path):
    quota = tmp_path / "cpu.max"
    quota.write_text("50000 100000\n")
    assert cores(quota) == 1
    quota.write_text("max 100000\n")
    assert cores(quota) == cores(tmp_path / "absent")
