from itertools import islice

import numpy as np
import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.simulator import stock
from app.simulator.printed import PrintedProduct, to_jpeg
from mcaw.decode import decode, read
from mcaw.errors import Refusal


@pytest.mark.parametrize("source", ["drawn", "printed", "folder"])
def test_no_two_frames_have_the_same_pixels_even_in_another_run(source, tmp_path):
    (tmp_path / "only.jpg").write_bytes(to_jpeg(np.full((64, 64), 100, np.uint8)))
    pieces = {
        "drawn": lambda: stock.drawn(2, 400, 0, seed=0),
        "printed": lambda: stock.printed(PrintedProduct("stone", 1, 0, (400, 400)), 2, 0.2),
        "folder": lambda: islice(stock.from_folder(tmp_path, 1), 1, None),
    }[source]
    frames = [view for _ in range(2) for piece in islice(pieces(), 12) for view in piece.views]
    assert len({decode(frame).tobytes() for frame in frames}) == len(frames)


def test_an_exposure_shows_its_frame():
    frame = PrintedProduct("marble", 1, 0, (410, 403)).frame(0).pixels
    assert abs(decode(next(stock.exposures(frame))).astype(int) - frame).mean() < 2


def test_a_folder_is_first_played_as_it_is_and_a_damaged_file_always(tmp_path):
    files = [to_jpeg(np.full((64, 64), 100, np.uint8)), b"\xff\xd8 cut"]
    for number, data in enumerate(files):
        (tmp_path / f"{number}.jpg").write_bytes(data)
    first, second = islice(stock.from_folder(tmp_path, 2), 2)
    assert (first.views, second.views[1]) == (files, files[1])


def test_tiles_printed_from_photographs_are_saved_and_never_overwritten(tmp_path):
    (tmp_path / "red.jpg").write_bytes(to_jpeg(np.full((64, 90, 3), (200, 40, 40), np.uint8)))
    command = ["simulate", f"--design={tmp_path}", f"--save={tmp_path / 'tiles'}", "--size=400"]
    assert CliRunner().invoke(cli, [*command, "--count=2", "--defects=0"]).exit_code == 0
    red, green, _ = read(tmp_path / "tiles" / "0001-good.jpg")[200, 200]
    assert red > 150 > 60 > green
    with pytest.raises(Refusal, match="not empty"):
        stock.save([], tmp_path / "tiles")
