"""Runs migrations inside the caller's transaction, so a failed one rolls back whole."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
