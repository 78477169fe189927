"""Teaching jobs, and challenge sets."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.String(32).with_variant(sa.String(32, collation="C"), "postgresql")
TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "teachings",
        sa.Column("id", ID, primary_key=True),
        sa.Column("created_at", TIME, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("created_by", "status")),
        *(sa.Column(name, sa.Text) for name in ("step", "error")),
        sa.Column("progress", sa.Float, nullable=False),
        sa.Column("taught_on", sa.Integer, nullable=False),
        sa.Column("finished_at", TIME),
        *(
            sa.Column(n, sa.JSON, nullable=False)
            for n in ("asked", "tile_keys", "cameras", "pictures")
        ),
    )
    op.create_table(
        "teaching_files",
        sa.Column("file", sa.Text, primary_key=True),
        sa.Column("job", ID, sa.ForeignKey("teachings.id"), nullable=False),
        sa.Column("camera", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "challenges",
        sa.Column("key", ID, sa.ForeignKey("tiles.key"), primary_key=True),
        sa.Column("product", sa.Text, primary_key=True),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("created_at", TIME, nullable=False),
    )
