import math
from pathlib import Path
from types import SimpleNamespace

import pytest

from app.gateway.feed_reader import Entry
from app.line.mailbox import Mailbox
from app.line.mqtt import topic_of
from app.line.names import Names
from app.line.sorter import Signal, signal_of
from app.line.wiring import read_wiring
from tilesight.errors import BadSettings
from tilesight.recipes import recipe_files
from tilesight.recipes.rules import Rules


def passing(sequence, expires=math.inf):
    return Signal(sequence, verdict=1, expires=expires)


def test_a_result_stays_until_its_own_number_is_acknowledged():
    mailbox = Mailbox(acknowledge=True)
    mailbox.put(passing(1))
    mailbox.put(passing(2))
    mailbox.acknowledge(2)
    assert mailbox.read() == (passing(1), True, False, 0, True)
    mailbox.acknowledge(1)
    assert mailbox.read().signal == passing(2)
    mailbox.acknowledge(2)
    assert mailbox.read() == (Signal(2), False, False, 0, False)


def test_the_toggle_flips_whatever_the_sequence():
    mailbox, toggles = Mailbox(acknowledge=False), []
    for sequence in (30, 32, 33):
        mailbox.put(passing(sequence))
        toggles += [mailbox.read().toggle, mailbox.read().toggle]
    assert toggles == [True, True, False, False, True, True]


def test_a_stale_pass_is_never_shown():
    mailbox = Mailbox(acknowledge=True)
    mailbox.put(passing(1, expires=0))
    assert mailbox.read() == (Signal(), False, True, 1, False)
    mailbox.clear_overrun()
    assert mailbox.read() == (Signal(), False, False, 1, False)


def test_without_acknowledgement_only_an_unread_result_is_an_overrun():
    mailbox = Mailbox(acknowledge=False)
    mailbox.put(passing(1))
    mailbox.read()
    mailbox.put(passing(2))
    mailbox.put(passing(3))
    assert mailbox.read() == (passing(3), True, True, 1, False)


@pytest.mark.parametrize(
    ("tile_id", "verdict", "grade", "cameras", "expected"),
    [
        ("007", "pass", "first", {"top": {}}, (7, 1, 1)),
        ("197_2", "fail", "reject", {"top": {}}, (0, 2, 255)),
        (str(2**32), "error", None, {"top": {}}, (0, 3, 0)),
        ("²", "pass", "first", {}, (0, 3, 0)),
    ],
)
def test_a_tile_becomes_numbers(tile_id, verdict, grade, cameras, expected):
    tile = SimpleNamespace(
        tile_id=tile_id, verdict=verdict, grade=grade, shade=None, dimensions=None
    )
    signal = signal_of(Entry(1, tile, Rules(cameras=cameras)), 1, 0)
    assert (signal.tile_number, signal.verdict, signal.grade) == expected


def test_a_lines_name_is_one_level_of_a_topic():
    tile = SimpleNamespace(line="a/+#", backlog=False)
    assert topic_of("plant", tile, shadow=False) == "plant/tiles/a%2F%2B%23"


def test_a_pattern_may_take_in_folders_and_a_login_overrules_it():
    names = Names(pattern=r"(?P<lot>\w+)/(?P<tile>\d+)_(?P<camera>\w+)")
    origin = names.origin("/2027/A7/12_top.jpg", camera="side", line=None)
    assert (origin.lot, origin.tile_id, origin.camera) == ("A7", "12", "side")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[[modbus]]\nhost = "0.0.0.0"', r"modbus\[1\]: serving on 0.0.0.0 needs `writers`"),
        ('[[opcua]]\nhost = "0.0.0.0"', "needs a `user`"),
        ("[ftp]", "ftp.logins"),
        ("names.pattern = '(?P<tiel>.+)'", "needs groups"),
        ("[modbus]", r"write \[\[modbus\]\]"),
        ('ftp.logins = [{user = "a", password = "short"}]', "at least 8 characters$"),
        ("[mqtt", "not TOML"),
        ("[[modbus]]\nhold_ms = 20.000", "digits alone"),
        ("names.encoding = 'utf-16'", "such as utf-8"),
    ],
)
def test_unsafe_or_mistaken_wiring_is_refused(tmp_path, text, message):
    (tmp_path / "line.toml").write_text(text, "utf-8-sig")
    with pytest.raises(BadSettings, match=message):
        read_wiring(tmp_path / "line.toml")


def test_the_manuals_wiring_sends_the_sample_recipes_cameras(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "first-line.md").read_text()
    block = next(block for block in page.split("```toml") if "logins = [" in block)
    (tmp_path / "line.toml").write_text(block.partition("```")[0])
    logins = read_wiring(tmp_path / "line.toml").ftp.logins
    _, rules = recipe_files.read(recipe_files.SAMPLE)
    assert {login.camera for login in logins} == {*rules.cameras}
