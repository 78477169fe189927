"""The schema. A change here needs a migration."""

import hashlib
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Computed,
    DateTime,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    text,
)
from sqlalchemy.engine.default import DefaultExecutionContext

from tilesight.findings import Findings

# Byte order is time order, and the fastest to compare.
ID = String(32).with_variant(String(32, collation="C"), "postgresql")
BYTEWISE = Text().with_variant(Text(collation="C"), "postgresql")

STREAM_NAMES = ("line", "camera", "product", "lot")
STREAM_WIDTH = 16


class UtcTime(TypeDecorator[datetime]):
    """SQLite keeps no offset, and PostgreSQL answers in the server's zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, _: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, _: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class PackedFindings(TypeDecorator[Any]):
    """It takes findings, and gives bytes: unpacking an old row needs its model's labels."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: Findings | bytes | None, _: Dialect) -> bytes | None:
        return value.pack() if isinstance(value, Findings) else value


def _index(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    """A partial index: a row that it leaves out costs nothing to write."""
    only = text(where)
    return Index(name, *columns, unique=unique, sqlite_where=only, postgresql_where=only)


def stream_id(*names: str | None) -> str:
    """Of a line, camera, product and lot."""
    joined = "\0".join(name or "" for name in names).encode()
    return hashlib.blake2b(joined, digest_size=STREAM_WIDTH // 2).hexdigest()


def _in_stream(key: str) -> list[Column[str]]:
    """The columns by which `streams.py` finds a row."""

    def of_row(context: DefaultExecutionContext) -> str:
        row = context.get_current_parameters()  # type: ignore[no-untyped-call]
        return stream_id(*map(row.get, STREAM_NAMES))

    place = Computed(f"stream || coalesce(substr(verdict, 1, 1), 'q') || {key}", persisted=True)
    return [
        Column("stream", BYTEWISE, nullable=False, default=of_row),
        Column("place", BYTEWISE, place),
    ]


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)

models = Table(
    "models",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("arch", Text, nullable=False),
    Column("thresholds", JSON, nullable=False),
    Column("added_at", UtcTime, nullable=False),
    Column("labels", JSON, nullable=False),
)

# A gateway asks every worker to load models, and each answers.
load_requests = Table(
    "load_requests",
    metadata,
    Column("id", ID, primary_key=True),
    Column("models", JSON, nullable=False),
)

load_answers = Table(
    "load_answers",
    metadata,
    Column("request", ID, primary_key=True),
    Column("worker", Text, primary_key=True),
    Column("refusal", Text),
)

lines = Table(
    "lines",
    metadata,
    Column("line", Text, primary_key=True),
    Column("product", Text),
    Column("lot", Text),
    Column("changed_at", UtcTime, nullable=False),
)

recipes = Table(
    "recipes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("models", JSON, nullable=False),
    Column("built_in", Boolean, nullable=False),  # made from a model's card, and by nobody
    Column("created_by", Text, nullable=False),
    Column("created_at", UtcTime, nullable=False),
    UniqueConstraint("name", "version"),
)

# Triggers on `tiles` and `frames` fill it.
streams = Table(
    "streams",
    metadata,
    Column("id", BYTEWISE, primary_key=True),
    *(Column(name, Text) for name in STREAM_NAMES),
    Index("ix_streams_lot", "lot"),
)

tiles = Table(
    "tiles",
    metadata,
    Column("key", ID, primary_key=True),
    Column("tile_id", Text),
    Column("line", Text),
    Column("product", Text),
    Column("lot", Text),
    Column("recipe_id", Integer, ForeignKey("recipes.id"), nullable=False),
    Column("opened_at", UtcTime, nullable=False),
    Column("announced_at", UtcTime),  # by a PLC
    Column("backlog", Boolean, nullable=False, server_default=false()),
    Column("joins_until", UtcTime),
    # Its deadline, or when it stops waiting for views. Null if closed, or if one frame closes it.
    Column("due_at", UtcTime),
    Column("closed_at", UtcTime),
    Column("verdict", Text),
    Column("grade", Text),
    Column("details", JSON),  # the rest of its TileAssessment
    Column("refusals", JSON(none_as_null=True)),  # why each camera's frame was refused
    Column("superseded", Boolean, nullable=False, server_default=false()),  # as its id's tile
    *_in_stream("key"),
    Index("ix_tiles_place", "place"),
    _index("ix_tiles_tile_id", "tile_id", "key", where="tile_id IS NOT NULL"),
    _index("ix_tiles_announced_at", "announced_at", where="announced_at IS NOT NULL"),
    _index("ix_tiles_due_at", "due_at", where="due_at IS NOT NULL"),
)

_QUEUE_PLACE = "stream || CAST(doubt + 100 AS TEXT) || id"  # always three digits

# A frame repeats its tile's fixed values and its live verdict, so that a filter needs no join, and
# a worker learns all that it needs from one row.
frames = Table(
    "frames",
    metadata,
    Column("id", ID, primary_key=True),
    Column("tile_key", ID, ForeignKey("tiles.key"), nullable=False),
    Column("recipe_id", Integer, ForeignKey("recipes.id"), nullable=False),
    *(Column(name, Text) for name in ("tile_id", *STREAM_NAMES, "verdict")),
    Column("captured_at", UtcTime),
    Column("received_at", UtcTime, nullable=False),
    Column("file", Text, nullable=False),  # its name in the image store
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("sha256", Text, nullable=False),
    Column("media_type", Text, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("idempotency_key", Text),
    Column("doubt", Integer),  # its place in the review queue; null if it is not in it
    Column("removed_at", UtcTime),  # when retention took its image
    Column("sender", Text),  # stands for its line and camera, if the recipe lists that camera
    Column("pixel_digest", Text),  # likewise, once it has been decoded
    Column("mismatch", Text),  # why it may be another tile's, as seen when it arrived
    *_in_stream("id"),
    Column("queue_place", BYTEWISE, Computed(_QUEUE_PLACE, persisted=True)),
    Index("ix_frames_place", "place"),
    _index("ix_frames_queue_place", "queue_place", where="queue_place IS NOT NULL"),
    _index("ix_frames_doubt", "doubt", "id", where="doubt IS NOT NULL"),
    Index("ix_frames_tile_key", "tile_key"),
    _index("ix_frames_sender", "sender", "id", where="sender IS NOT NULL"),
    _index("ix_frames_queued", "id", where="verdict IS NULL"),
    _index("ix_frames_retry", "idempotency_key", where="idempotency_key IS NOT NULL", unique=True),
    _index("ix_frames_tile_id", "tile_id", "id", where="tile_id IS NOT NULL"),
    _index("ix_frames_stored", "verdict", "id", where="verdict IS NOT NULL AND removed_at IS NULL"),
)

results = Table(
    "results",
    metadata,
    Column("frame_id", ID, ForeignKey("frames.id"), primary_key=True),
    Column("run", Text, primary_key=True),
    Column("verdict", Text, nullable=False),
    Column("grade", Text),
    Column("reasons", JSON, nullable=False),
    Column("cause", Text),
    Column("defects", JSON, nullable=False),
    *(Column(name, JSON(none_as_null=True)) for name in ("dimensions", "shade", "survey", "face")),
    Column("exposure_stops", Float),
    Column("model", JSON, nullable=False),
    Column("recipe", JSON, nullable=False),
    Column("timings_ms", JSON, nullable=False),
    Column("finished_at", UtcTime, nullable=False),
    Column("late", Boolean, nullable=False, server_default=false()),
    Column("detections", PackedFindings),  # null where no step ran
)

feed = Table(
    "feed",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("tile_key", ID, ForeignKey("tiles.key"), nullable=False),
    sqlite_autoincrement=True,
)

cursors = Table(
    "cursors",
    metadata,
    Column("reader", Text, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("turn", BigInteger, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    Column("quarter", Integer, primary_key=True),
    *(Column(name, Text, primary_key=True) for name in ("line", "product", "lot", "kind", "name")),
    Column("total", BigInteger, nullable=False),
)

# Frames and their images' bytes, as they came and as they are still stored.
volumes = Table(
    "volumes",
    metadata,
    Column("quarter", Integer, primary_key=True),
    Column("verdict", Text, primary_key=True),
    *(Column(n, BigInteger, nullable=False) for n in ("frames", "size", "stored", "stored_size")),
)

# One row, once retention has been set.
retention = Table(
    "retention",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("policy", JSON, nullable=False),
)

# Files whose frames are marked as removed, and which may still be in the store.
removals = Table("removals", metadata, Column("file", Text, primary_key=True))

calendars = Table(
    "calendars",
    metadata,
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("shifts", JSON, nullable=False),
)

watches = Table(
    "watches",
    metadata,
    Column("line", Text, primary_key=True),
    Column("state", Text, nullable=False),
)

alarms = Table(
    "alarms",
    metadata,
    Column("id", ID, primary_key=True),
    Column("kind", Text, nullable=False),
    *(Column(name, Text) for name in ("line", "product", "camera")),
    Column("message", Text, nullable=False),
    *(Column(name, JSON) for name in ("place_px", "place_mm")),
    Column("place_across", Float),
    Column("raised_at", UtcTime, nullable=False),
    Column("cleared_at", UtcTime),
    _index("ix_alarms_standing", "id", where="cleared_at IS NULL"),
)

keys = Table(
    "keys",
    metadata,
    Column("sha256", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", UtcTime, nullable=False),
    Column("revoked_at", UtcTime),
    Column("role", Text, nullable=False),
    _index("ix_keys_name", "name", where="revoked_at IS NULL", unique=True),
)

audit = Table(
    "audit",
    metadata,
    Column("id", ID, primary_key=True),
    Column("at", UtcTime, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("by", "kind", "name", "what")),
)

reviews = Table(
    "reviews",
    metadata,
    Column("id", ID, primary_key=True),
    Column("frame_id", ID, ForeignKey("frames.id"), nullable=False),
    Column("tile_key", ID, ForeignKey("tiles.key"), nullable=False),
    Column("at", UtcTime, nullable=False),
    Column("by", Text, nullable=False),
    Column("findings", JSON, nullable=False),
    Index("ix_reviews_frame_id", "frame_id"),
    Index("ix_reviews_tile_key", "tile_key"),
)

rescores = Table(
    "rescores",
    metadata,
    Column("id", ID, primary_key=True),
    Column("created_at", UtcTime, nullable=False),
    Column("created_by", Text, nullable=False),
    Column("plan", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("total", BigInteger, nullable=False),
    Column("counts", JSON, nullable=False),  # the comparison so far
    Column("handed_out", Text, nullable=False),  # the last key of the last part
    Column("served_at", UtcTime, nullable=False),
    Column("finished_at", UtcTime),
    Column("error", Text),
    _index("ix_rescores_unfinished", "served_at", where="finished_at IS NULL"),
)

# Ranges of tiles that workers are scoring. Storing one's results deletes it, so that happens once.
rescore_parts = Table(
    "rescore_parts",
    metadata,
    Column("job", ID, ForeignKey("rescores.id"), primary_key=True),
    Column("after", Text, primary_key=True),
    Column("last", Text, nullable=False),
    Column("held_until", UtcTime, nullable=False),
    Column("crashes", Integer, nullable=False),
)

# No foreign keys: checking them would cost as much as writing the row.
rescored_tiles = Table(
    "rescored_tiles",
    metadata,
    Column("job", ID, primary_key=True),
    Column("tile_key", ID, primary_key=True),
    Column("changed", Boolean, nullable=False),
    Column("assessment", Text, nullable=False),  # JSON
    _index("ix_rescored_tiles_changed", "job", "tile_key", where="changed"),
)

teachings = Table(
    "teachings",
    metadata,
    Column("id", ID, primary_key=True),
    Column("created_at", UtcTime, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("created_by", "status")),
    *(Column(name, Text) for name in ("step", "error")),
    Column("progress", Float, nullable=False),
    Column("taught_on", Integer, nullable=False),
    Column("finished_at", UtcTime),
    *(Column(name, JSON, nullable=False) for name in ("asked", "tile_keys", "cameras", "pictures")),
)

# Images that were sent to a teaching job. They leave the store when it ends.
teaching_files = Table(
    "teaching_files",
    metadata,
    Column("file", Text, primary_key=True),
    Column("job", ID, ForeignKey("teachings.id"), nullable=False),
    Column("camera", Text),
    Column("name", Text, nullable=False),
)

challenges = Table(
    "challenges",
    metadata,
    Column("key", ID, ForeignKey("tiles.key"), primary_key=True),
    Column("product", Text, primary_key=True),
    Column("created_by", Text, nullable=False),
    Column("created_at", UtcTime, nullable=False),
)
