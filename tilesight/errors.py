"""What the service refuses. Each message names the cause, in words meant for the user."""

from collections.abc import Sequence
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mcaw.errors import Refusal
from tilesight.records import Cause

Mistake = tuple[str, str]  # a place, and what is wrong there

_PATTERNS = {
    r"^[0-9a-f]{32}$": "must be an id: 32 characters of 0-9 and a-f",
    r"^[^\x00]*$": "must not hold a NUL character",
}
# Pydantic speaks of inputs and tuples. The braces take the mistake's context.
_PLAIN = {
    "greater_than": "must be more than {gt:.10g}",
    "greater_than_equal": "must be at least {ge:.10g}",
    "less_than": "must be less than {lt:.10g}",
    "less_than_equal": "must be at most {le:.10g}",
    "too_short": "needs at least {min_length}",
    "too_long": "takes at most {max_length}",
    "string_too_short": "must not be empty",
    "string_too_long": "must have at most {max_length} characters",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_type": "must be a number",
    "float_parsing": "must be a number",
    "missing": "is required",
}


class BadSettings(Refusal):
    """The service cannot start as it is configured."""


class BadRequest(Refusal):
    """A request is malformed, or one of its values is."""


class CameraNotNamed(BadRequest):
    """A recipe lists several cameras, and a frame does not say which took it."""


class UnknownProduct(Refusal):
    """No recipe has this name, and no other may stand in."""

    def __init__(self, product: str | None, known: Sequence[str]) -> None:
        nearest = get_close_matches(product or "", known, n=10, cutoff=0)
        more = f" and {len(known) - len(nearest)} more" if len(known) > len(nearest) else ""
        listed = ", ".join(map(repr, nearest)) or "none"
        super().__init__(f"the product {product!r} has no recipe; known products: {listed}{more}")


class BadRecipe(Refusal):
    """A recipe cannot be read, or could not be applied."""

    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        super().__init__("; ".join(f"{at}: {what}" if at else what for at, what in mistakes))
        self.mistakes = mistakes


class BadView(Refusal):
    """A camera that should show the whole tile, sharp and well lit, does not."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.cause = cause


class NotFound(Refusal):
    """What was asked for does not exist."""


class Gone(NotFound):
    """Retention has removed this image."""


class Conflict(Refusal):
    """A name or key is already in use for something else."""


class Outdated(Conflict):
    """A change was made to something that someone else has changed since."""


class OnlyErrors(Conflict):
    """A changeover would make every tile an `error`."""


class DropsClasses(Conflict):
    """The new model lacks some classes, and the caller did not agree to drop them."""

    def __init__(self, message: str, classes: Sequence[str]) -> None:
        super().__init__(message)
        self.classes = classes


class PassesChallenges(Conflict):
    """A model would pass tiles that are known to be defective."""

    def __init__(self, message: str, tile_keys: Sequence[str]) -> None:
        super().__init__(message)
        self.tile_keys = tile_keys


class Unavailable(Refusal):
    """A part of the service is down or full; the same request may succeed later."""

    cause = "unavailable"


class DatabaseDown(Unavailable):
    cause = "database"


class StoreDown(Unavailable):
    cause = "image_store"


class DiskFull(StoreDown):
    cause = "disk_full"


class QueueDown(Unavailable):
    cause = "queue"


class QueueFull(Unavailable):
    cause = "queue_full"


class UploadsFull(Unavailable):
    cause = "uploads_full"


class ModelsNotLoaded(Unavailable):
    cause = "models_not_loaded"


def mistakes(error: ValidationError) -> list[Mistake]:
    """Each place and what is wrong there, without the value, which may be a secret."""
    return [(place(mistake["loc"]), _what(mistake)) for mistake in real_mistakes(error.errors())]


def real_mistakes(found: Sequence[ErrorDetails]) -> list[ErrorDetails]:
    """A list whose items are wrong is also reported as too short, for lack of right ones."""
    above = {each["loc"][:n] for each in found for n in range(len(each["loc"]))}
    return [each for each in found if not (each["type"] == "too_short" and each["loc"] in above)]


def in_words(mistake: ErrorDetails) -> str:
    if mistake["type"] == "string_pattern_mismatch":
        if mistake["loc"][-1:] == ("cursor",):
            return "must be the `next` of the page before"
        return _PATTERNS.get(mistake["ctx"]["pattern"], mistake["msg"])
    if plain := _PLAIN.get(mistake["type"]):
        return plain.format_map(mistake.get("ctx", {}))
    return mistake["msg"].removeprefix("Value error, ")


def _what(mistake: ErrorDetails) -> str:
    if mistake["type"] != "tuple_type":
        return in_words(mistake)
    if isinstance(mistake["input"], dict):
        table = ".".join(part for part in mistake["loc"] if isinstance(part, str))
        return f"must be a list; write [[{table}]], with two brackets"
    return "must be a list, in brackets"


def place(path: Sequence[str | int]) -> str:
    """Items of a list count from 1, as someone reading the file would."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
    return "".join(parts).removeprefix(".")
