"""Alembic's entry. `Database.migrate` hands in a connection that holds the migration lock."""

from alembic import context

from tilesight.db.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()
