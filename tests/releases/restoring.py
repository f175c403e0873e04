"""Puts a release's database where a test can open it."""

import shutil

import psycopg


def restore(folder, database):
    """Copy the folder's SQLite file, or load its PostgreSQL dump."""
    if "://" not in database:
        shutil.copyfile(folder / "games.db", database)
        return
    lines = (folder / "games.sql").read_text("utf-8").splitlines()
    with psycopg.connect(database, autocommit=True) as connection:
        # A line that begins with a backslash is for psql, not for the server.
        connection.execute("\n".join(line for line in lines if not line.startswith("\\")))
