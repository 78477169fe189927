from functools import partial

import numpy as np
import pytest

from mcaw import grid
from mcaw.errors import Refusal
from mcaw.render import lines, misprints, patterns, render_tile, spots, surfaces
from mcaw.render.canvas import UNSURE, Canvas, Mark, rectangle
from mcaw.render.defects import DRAWERS, draw
from mcaw.training.augment import cut, paste
from mcaw.training.sources import Source
from mcaw.training.targets import assign
from mcaw.training.tracing import trace


def test_a_seed_gives_one_tile():
    a, b, c = (render_tile(seed, (400, 300), ["dark_block"]) for seed in (1, 1, 2))
    assert np.array_equal(a.frame, b.frame)
    assert not np.array_equal(a.frame, c.frame)
    assert (a.frame.shape, a.labels) == ((300, 400, 3), ["dark_block"])


@pytest.mark.parametrize("drawer", [*DRAWERS.values(), spots.speck, lines.pencil, misprints.blotch])
def test_a_label_is_given_where_something_shows_and_only_then(drawer):
    drawn = 0
    for seed in range(40):
        rng = np.random.default_rng(seed)
        scene = render_tile(seed, (256, 256))
        canvas = Canvas(scene.frame, scene.corners)
        before = canvas.pixels.astype(int)
        if draw(rng, canvas, drawer):
            drawn += 1
            x1, y1, x2, y2 = canvas.marks[0].box.clip(0).astype(int)
            assert np.abs(canvas.pixels - before)[y1:y2, x1:x2].max() >= 8
        else:
            assert np.array_equal(canvas.pixels, before)
    assert drawn >= 4


@pytest.mark.parametrize("level", [30, 200])
def test_each_drop_of_a_spatter_has_a_label_and_lies_on_the_face(level):
    canvas = Canvas(np.full((256, 256, 3), level, np.uint8), rectangle(256, 180))
    marks = spots.spatter(np.random.default_rng(0), canvas)
    changed = np.abs(canvas.pixels[..., 0].astype(int) - level) > 20
    assert len(marks) > 8
    assert not changed[180:].any()
    for mark in marks:
        x1, y1, x2, y2 = mark.box.clip(0).round().astype(int)
        assert changed[y1:y2, x1:x2].any()
        changed[y1:y2, x1:x2] = False
    assert not changed.any()


def test_a_grey_camera_gets_no_label_for_a_change_of_colour_alone():
    canvas = Canvas(np.full((64, 64, 3), 120, np.uint8), rectangle(64, 64), grey=True)
    patch = canvas.patch(np.zeros(2), canvas.size)
    assert patch.draw(patch.before + np.float32([40, -26, 30]), least=10) is None


@pytest.mark.parametrize("seed", range(8))
def test_a_trimmed_face_keeps_its_pixels_inside_its_new_outline(seed):
    canvas = Canvas(np.full((128, 128, 3), 90, np.uint8), rectangle(128, 128))
    surfaces.trim(np.random.default_rng(seed), canvas)
    points = np.mgrid[4:128:8, 4:128:8].reshape(2, -1).T
    depths = np.array([canvas.depth(point) for point in points])
    levels = canvas.pixels[points[:, 1], points[:, 0], 1].astype(int)
    assert (levels[depths > 22] == 90).all()
    assert np.median(np.abs(levels[depths < -5] - 90)) > 15


@pytest.mark.parametrize("pattern", dict.fromkeys(patterns.PATTERNS))
def test_a_sharp_print_shows_in_every_quarter_of_a_window_so_that_it_is_no_lone_mark(pattern):
    for seed in range(10):
        quarters = pattern(np.random.default_rng(seed), 256, 256).reshape(2, 128, 2, 128)
        assert np.ptp(quarters, axis=(1, 3)).min() > 0.03


def test_a_print_laid_over_a_face_leaves_its_belt_alone_and_a_grey_frame_grey():
    rng, other = np.random.default_rng(0), render_tile(1, (128, 128), tile=(200, 200)).frame
    for lay in 10 * [surfaces.overprint, partial(surfaces.overlay, other=other)]:
        canvas = Canvas(np.full((128, 128, 3), 90, np.uint8), rectangle(64, 128), grey=True)
        lay(rng, canvas)
        assert (canvas.pixels[:, 68:] == 90).all()
        assert (canvas.pixels == canvas.pixels[..., :1]).all()
        assert not canvas.marks
    assert canvas.pixels.std() > 0


def test_what_cannot_be_drawn_is_refused():
    with pytest.raises(Refusal, match="cannot draw 'dent'"):
        render_tile(0, (300, 300), ["dent"])
    with pytest.raises(Refusal, match="no white_dot would show"):
        render_tile(0, (300, 300), ["white_dot"], surface="plain", colour=(255, 255, 255))


def spotted_source():
    frame = np.full((500, 700), 180, np.uint8)
    frame[200:230, 300:320] = 40
    return Source(frame, rectangle(700, 500), [Mark("spot", np.array([300.0, 200, 320, 230]))])


def dark_box(pixels):
    y, x = np.nonzero((pixels[..., 0] > 20) & (pixels[..., 0] < 110))
    return [x.min(), y.min(), x.max() + 1, y.max() + 1]


@pytest.mark.parametrize("seed", range(20))
def test_a_box_follows_its_defect_through_any_crop(seed):
    rng = np.random.default_rng(seed)
    centre = np.array([310, 215]) + rng.uniform(-30, 30, 2)
    canvas = cut(rng, spotted_source(), centre, rng.choice([1, 0.8, 1.5]), 256, 0.1)
    assert canvas.marks[0].box == pytest.approx(dark_box(canvas.pixels), abs=3.5)


def test_a_pasted_defect_takes_its_label_along_and_leaves_no_seam():
    rng = np.random.default_rng(1)
    donor = cut(rng, spotted_source(), np.array([310, 215]), 1, 256, 0)
    canvas = Canvas(np.full((256, 256, 3), 120, np.uint8), rectangle(256, 256))
    paste(rng, canvas, donor, donor.marks[0])
    assert canvas.marks[0].box == pytest.approx(dark_box(canvas.pixels), abs=1.5)
    assert canvas.pixels.max() == 120


@pytest.mark.parametrize("size", [4, 10, 30, 60, 100, 240])
def test_a_defect_of_any_size_gets_cells(size):
    box = np.array([3.0, 9, 3 + size, 9 + size])
    rows = assign([Mark("b", box)], ["a", "b"], 256)
    chosen = rows[rows[:, grid.TRUE_LABEL] == 1]
    assert len(chosen)
    assert (chosen[:, :4] == box).all()


def test_a_line_is_learnt_in_pieces_and_an_unsure_one_not_at_all():
    path = np.column_stack([np.arange(0, 256, 3.0)] * 2)
    rows = assign([Mark.along("a", path, 2)], ["a"], 256)
    chosen = rows[rows[:, grid.TRUE_LABEL] == 0]
    assert chosen[:, grid.TRUE_PIECE].all()
    assert 60 < (chosen[:, 2] - chosen[:, 0]).max() < 80
    labels = assign([Mark.along(UNSURE, path, 2)], ["a"], 256)[:, grid.TRUE_LABEL]
    assert set(labels) == {grid.BACKGROUND, grid.IGNORED}


def test_tracing_follows_a_line_and_leaves_a_box_without_one():
    frame = np.random.default_rng(0).normal(150, 3, (300, 600)).astype(np.uint8)
    mark = Mark("a", np.array([50.0, 40, 550, 260]))
    assert trace(frame, mark, least=3) is mark
    x = np.arange(50, 550)
    frame[(50 + 200 * ((x - 50) / 500) ** 2).astype(int), x] = 90
    path = trace(frame, mark, least=3).path
    assert np.abs(path[:, 1] - 50 - 200 * ((path[:, 0] - 50) / 500) ** 2).max() < 5
