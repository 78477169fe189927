"""What a file's name says about its frame."""

import codecs
import re
from contextlib import suppress

import structlog
from pydantic import ValidationError, field_validator

from tilesight.recipes.rules import Section
from tilesight.records import Origin

log = structlog.get_logger()

_UNDECODED = re.compile(r"\\x[89a-f][0-9a-f]")  # a byte as `decode` shows it
_FIELDS = {"tile": "tile_id", **{name: name for name in ("camera", "line", "product", "lot")}}


class Names(Section):
    pattern: re.Pattern[str] | None = None
    encoding: str = "utf-8"

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, encoding: str) -> str:
        with suppress(LookupError, ValueError):
            if "a/".encode(encoding) == b"a/":
                return codecs.lookup(encoding).name
        raise ValueError("must be an encoding such as utf-8, windows-1252 or gbk")

    @field_validator("pattern")
    @classmethod
    def _has_known_groups(cls, pattern: re.Pattern[str] | None) -> re.Pattern[str] | None:
        if pattern and not (pattern.groupindex and pattern.groupindex.keys() <= _FIELDS.keys()):
            raise ValueError(f"needs groups like (?P<tile>...), from: {', '.join(_FIELDS)}")
        return pattern

    def decode(self, name: bytes) -> str:
        """A byte that is not of the encoding shows as its number, so two names stay two."""
        return name.decode(self.encoding, "backslashreplace")

    def origin(self, path: str, *, camera: str | None, line: str | None) -> Origin:
        """`camera` and `line` are known for sure, and overrule the name."""
        if self.pattern and _UNDECODED.search(path):
            log.warning("a file's name is in another encoding; set names.encoding", file=path)
        known = {key: value for key, value in [("camera", camera), ("line", line)] if value}
        return Origin.model_validate(self.read(path) | known)

    def read(self, path: str) -> dict[str, str]:
        """The pattern is tried on the file's name, and then with one more folder each time."""
        parts = path.strip("/").split("/")
        for start in reversed(range(len(parts))):
            text = "/".join(parts[start:])
            found = self.pattern.match(text) if self.pattern else None
            # A match that stops at such a byte holds only the start of an id, which others share.
            if found and not _UNDECODED.match(text, found.end()):
                said = {_FIELDS[key]: value for key, value in found.groupdict().items() if value}
                with suppress(ValidationError):
                    Origin.model_validate(said)
                    return said
        return {}
