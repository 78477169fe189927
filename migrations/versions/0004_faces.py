"""Which face a tile has, and where across the print a stripe repeats."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("results", sa.Column("face", sa.JSON(none_as_null=True)))
    op.add_column("alarms", sa.Column("place_across", sa.Float))
