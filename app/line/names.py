"""What a file's name says about its frame."""

import re
from contextlib import suppress

from pydantic import ValidationError, field_validator

from tilesight.recipes.rules import Section
from tilesight.records import Origin

_FIELDS = {"tile": "tile_id", **{name: name for name in ("camera", "line", "product", "lot")}}


class Names(Section):
    pattern: re.Pattern[str] | None = None

    @field_validator("pattern")
    @classmethod
    def _has_known_groups(cls, pattern: re.Pattern[str] | None) -> re.Pattern[str] | None:
        if pattern and not (pattern.groupindex and pattern.groupindex.keys() <= _FIELDS.keys()):
            raise ValueError(f"needs groups like (?P<tile>...), from: {', '.join(_FIELDS)}")
        return pattern

    def origin(self, path: str, *, camera: str | None, line: str | None) -> Origin:
        """`camera` and `line` are known for sure, and overrule the name.

        The pattern is tried on the file's name, and then with one more of its folders each time.
        """
        known = {key: value for key, value in [("camera", camera), ("line", line)] if value}
        parts = path.strip("/").split("/")
        for start in reversed(range(len(parts))):
            if self.pattern and (found := self.pattern.match("/".join(parts[start:]))):
                said = {_FIELDS[key]: value for key, value in found.groupdict().items() if value}
                with suppress(ValidationError):
                    return Origin.model_validate(said | known)
        return Origin.model_validate(known)
