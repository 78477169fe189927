"""The translations, from the gettext files in locales/. What they lack stays English."""

from functools import cache
from pathlib import Path

import polib
from pydantic import BaseModel

from tilesight.messages import Message, recognise

FILES = {file.stem: file for file in Path(__file__).with_name("locales").glob("*.po")}


class Catalogue(BaseModel):
    texts: dict[str, list[str]] = {}  # the console's own sentences, in each plural form
    words: dict[str, str] = {}  # classes, verdicts, causes, and the names of columns
    messages: dict[str, str] = {}  # the service's, by their code

    def word(self, name: str) -> str:
        spaced = name.replace("_", " ")
        return self.words.get(spaced, spaced)

    def message(self, text: str) -> str:
        return self._said(recognise(text) if self.messages else None) or text

    def _said(self, value: float | str | list[str] | Message | None) -> str | None:
        match value:
            case float():
                return f"{value:g}"
            case list():
                return ", ".join(map(self.word, value))
            case Message(code=code, values=values):
                said = {name: self._said(each) for name, each in values.items()}
                known = code in self.messages and None not in said.values()
                return self.messages[code].format_map(said) if known else None
        return value


@cache
def catalogue(language: str) -> Catalogue:
    found = Catalogue()
    for entry in polib.pofile(FILES[language]).translated_entries():
        kind, _, code = (entry.msgctxt or "").partition(" ")
        if kind == "word":
            found.words[entry.msgid] = entry.msgstr
        elif kind == "message":
            found.messages[code] = entry.msgstr
        else:
            found.texts[entry.msgid] = [*entry.msgstr_plural.values()] or [entry.msgstr]
    return found


def catalogue_for(accept_language: str) -> Catalogue:
    """The catalogue of the first language that the header names."""
    language = next((name for name in FILES if accept_language.startswith(name[:2])), None)
    return catalogue(language) if language else Catalogue()
