"""What tells that a frame may be another tile's, or that a tile lacks a view."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name in ("sender", "pixel_digest", "mismatch"):
        op.add_column("frames", sa.Column(name, sa.Text))
    listed = sa.text("sender IS NOT NULL")
    op.create_index(
        "ix_frames_sender", "frames", ["sender", "id"], sqlite_where=listed, postgresql_where=listed
    )
    op.add_column("tiles", sa.Column("refusals", sa.JSON(none_as_null=True)))
    op.add_column(
        "tiles", sa.Column("superseded", sa.Boolean, nullable=False, server_default=sa.false())
    )
