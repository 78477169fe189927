"""What the service refuses. Each message names the cause, in words meant for the user."""

from pydantic import ValidationError

from mcaw.errors import Refusal


class BadSettings(Refusal):
    """The service cannot start as it is configured."""


class BadRequest(Refusal):
    """A request is malformed, or one of its values is."""


class NotFound(Refusal):
    """What was asked for does not exist."""


class Conflict(Refusal):
    """A name or key is already in use for something else."""


class Unavailable(Refusal):
    """A part of the service is down or full; the same request may succeed later."""

    cause = "unavailable"


class DatabaseDown(Unavailable):
    cause = "database"


class StoreDown(Unavailable):
    cause = "image_store"


class QueueDown(Unavailable):
    cause = "queue"


class QueueFull(Unavailable):
    cause = "queue_full"


def mistakes(error: ValidationError) -> list[tuple[str, str]]:
    """Each place and what is wrong there, without the value, which may be a secret."""
    return [
        (".".join(map(str, mistake["loc"])), mistake["msg"].removeprefix("Value error, "))
        for mistake in error.errors()
    ]
