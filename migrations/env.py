"""Run migrations inside the transaction that `store.tools.migrate` holds."""

from alembic import context

from showhand.store.db.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
