"""The catalogues cover the console and the coded messages, and these are still the source's."""

import ast
import re
from functools import cache
from pathlib import Path

import polib
import pytest

from app import console
from app.console.catalogues import FILES, catalogue
from tests.tilesight.grading.test_verdicts import DOT, SPOTS, graded
from tilesight.messages import recognise, wordings

ROOT = Path(console.__file__).parents[2]
TEXT = r'"((?:[^"\\]|\\.)*)"'
PLACE = r"\{(\w+)(?::\w+)?\}"


@pytest.mark.parametrize("language", FILES)
def test_every_sentence_and_message_is_translated_with_its_values(language):
    scripts = "".join(file.read_text("utf-8") for file in console.FOLDER.rglob("*.js"))
    known = catalogue(language)
    assert {*re.findall(rf"\b(?:t|plural)\({TEXT}", scripts)} == known.texts.keys()
    assert wordings().keys() == known.messages.keys()
    for entry in polib.pofile(FILES[language]):
        english = wordings().get((entry.msgctxt or "").removeprefix("message "), entry.msgid)
        for text in (entry.msgid, *(entry.msgstr_plural.values() or [entry.msgstr])):
            assert {*re.findall(PLACE, text)} == {*re.findall(PLACE, english)}, entry.msgid


@cache
def source_texts():
    files = (
        file
        for name in ("app", "worker", "tilesight", "mcaw")
        for file in (ROOT / name).rglob("*.py")
    )
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    return "\n".join(n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str)


def test_no_message_was_reworded_in_the_source_alone():
    """The source joins some messages from pieces, so each phrase of a wording is sought alone."""
    phrases = {
        (code, phrase.strip())
        for code, wording in wordings().items()
        for phrase in re.split(r"\{[\w:]+\}|\(s\)|[;:,.] | within | need ", wording)
    }
    assert [each for each in sorted(phrases) if each[1] not in source_texts()] == []


@pytest.mark.parametrize(
    ("rows", "spanish"),
    [
        ([DOT, (DOT[0], 704, 700, 4, 4)], "2 × punto blanco; la calidad «primera» admite 1"),
        (SPOTS, "3 × halo de 147 mm² en total; la calidad «second» admite 120 mm²"),
        (
            [("edge", 110, 102, 10, 4)],
            "1 × borde en la zona de esquina; la calidad «second» no admite ninguno",
        ),
    ],
)
def test_a_grades_reasons_are_translated(rows, spanish):
    assert spanish in map(catalogue("es").message, graded(*rows).reasons)


def test_messages_keep_their_camera_and_their_neighbours_and_an_unknown_one_stays_english():
    say = catalogue("zh-CN").message
    assert (
        say("top: the file is empty; no worker is running")
        == "top：文件为空；没有正在运行的检测进程"
    )
    assert recognise("the moon is down") is None
    assert say("no worker is running; the moon is down") == "no worker is running; the moon is down"
