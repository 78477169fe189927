"""Gives a reason or a refusal its code and values, so that a client can say it in any language.

Messages are stored as English text, and were so by release 0.1.0. So each is recognised by its
wording in messages.toml, where `{name}` stands for a name, and `{name:KIND}` for:

    number    a number
    words     one or several of the service's own words, such as classes
    message   another message that has a code
    any       another message, or else any text
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, computed_field

LONGEST = 600  # characters. A longer text gets no code, and so costs no time.

_PLACE = re.compile(r"\{(\w+)(?::(\w+))?\}")
_PATTERNS = {
    "number": r"-?\d+(?:\.\d+)?",
    "words": r"[^;:]+?",
    "message": r".+?",
    "any": r".+",
    "": r"[^;]+?",
}
_TEXTS = ("reasons", "reason", "message", "detail", "error", "notes", "remarks", "fault")
_PARTS = ("before", "after", "result", "reference", "items", "cameras", "left_out", "mistakes")

Steps = tuple[str | int, ...]


class Message(BaseModel):
    code: str = Field(description="A fixed word for this wording")
    values: dict[str, "float | str | list[str] | Message"] = Field(
        description="Numbers, names, lists of the service's own words, and inner messages"
    )


class PlacedMessage(Message):
    path: Steps = Field(description="The fields and list places that lead to the English text")


class WithCodes(BaseModel):
    """A reply that holds messages."""

    @computed_field(description="The codes of its messages, as far as they have one")  # type: ignore[prop-decorator]
    @property
    def coded(self) -> list[PlacedMessage]:
        found = ((path, recognise(text)) for path, text in _texts(self, ()))
        return [PlacedMessage(**dict(message), path=path) for path, message in found if message]


@cache
def wordings() -> Mapping[str, str]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@lru_cache(maxsize=1024)
def recognise(text: str) -> Message | None:
    if len(text) > LONGEST:
        return None
    for code, pattern, kinds in _compiled():
        if match := pattern.fullmatch(text):
            values = {name: _value(match[name], kind) for name, kind in kinds.items()}
            if None not in values.values():
                return Message(code=code, values=values)
    return _joined(text)


def _joined(text: str) -> Message | None:
    """Two messages in one. The first may hold a semicolon of its own."""
    for at in (found.start() for found in re.finditer("; ", text)):
        if (first := recognise(text[:at])) and (second := recognise(text[at + 2 :])):
            return Message(code="both", values={"first": first, "second": second})
    return None


@cache
def _compiled() -> list[tuple[str, re.Pattern[str], dict[str, str]]]:
    def pattern(wording: str) -> str:
        literals = [re.escape(each).replace(r"\(s\)", "s?") for each in _PLACE.split(wording)[::3]]
        groups = [f"(?P<{name}>{_PATTERNS[kind]})" for name, kind in _PLACE.findall(wording)]
        return "".join(map("".join, zip(literals, [*groups, ""], strict=True)))

    return [
        (code, re.compile(pattern(wording)), dict(_PLACE.findall(wording)))
        for code, wording in wordings().items()
        if code != "both"
    ]


def _value(text: str, kind: str) -> float | str | list[str] | Message | None:
    match kind:
        case "number":
            return float(text)
        case "words":
            return re.split(", | or ", text)
        case "message":
            return recognise(text)
        case "any":
            return recognise(text) or text
    return text


def _texts(value: Any, path: Steps) -> Iterator[tuple[Steps, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list | tuple):
        for number, each in enumerate(value):
            yield from _texts(each, (*path, number))
    elif isinstance(value, BaseModel):
        for name, each in vars(value).items():
            if each and name in _TEXTS + _PARTS:
                yield from _texts(each, (*path, name))
