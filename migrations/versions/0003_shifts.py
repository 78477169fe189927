"""The shift calendar."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "calendars",
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("shifts", sa.JSON, nullable=False),
    )
