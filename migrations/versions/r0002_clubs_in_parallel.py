"""A lock for each club in place of one for all, and seasons, tournaments, tokens and moderation.

The new columns and tables of the index are left empty. `migrate` fills them afterwards.
"""

import json
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    Text,
    false,
    text,
)

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    # A server of the last release takes this row before each write, so now it can write no more.
    op.drop_table("showhand_turns")
    _add_columns()
    _index_hands()
    _add_tables_of_truth()
    _add_tables_of_the_index()
    _keep_cursors()
    _move_tokens()
    _close_groups_that_are_off()


def _partial(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def _add_columns() -> None:
    def flag(name: str) -> Column[bool]:
        return Column(name, Boolean, nullable=False, server_default=false())

    def counter(name: str) -> Column[int]:
        return Column(name, BigInteger, nullable=False, server_default="0")

    added: dict[str, list[Column[Any]]] = {
        "showhand_clubs": [
            flag("closed"),
            Column("season", Integer, nullable=False, server_default="1"),
            Column("season_ends", Double),
            Column("zone", Double),
            *map(counter, ("stamp", "news", "revocations")),
        ],
        "showhand_players": [
            flag("banned"),
            flag("gone"),
            Column("via", Text),
            Column("tournament", Text),
        ],
        "showhand_results": [flag("void")],
        "showhand_hands": [
            Column("at", Double, nullable=False, server_default="0"),
            Column("place", Text),
            Column("table_number", Integer),
            *(Column(name, Text) for name in ("tournament", "guest", "early")),
            flag("written_off"),
        ],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)


def _index_hands() -> None:
    op.drop_index("showhand_hands_by_change", "showhand_hands")
    for name, columns, present in (
        ("by_place", ["club", "place", "number"], "place"),
        ("by_tournament", ["tournament", "number"], "tournament"),
        ("unfinished", ["club", "number"], "due"),
        ("due_to_guests", ["guest", "due"], "guest"),
    ):
        where = text(f"{present} IS NOT NULL")
        op.create_index(
            f"showhand_hands_{name}",
            "showhand_hands",
            columns,
            sqlite_where=where,
            postgresql_where=where,
        )


def _add_tables_of_truth() -> None:
    op.create_table(
        "showhand_settlements",
        Column("id", Text, primary_key=True),
        Column("ended", BigInteger, nullable=False),
        Column("season", Integer, nullable=False),
        Column("cursor", BigInteger),
        Index("showhand_settlements_in_order", "cursor", "ended"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "showhand_tournaments",
        Column("id", Text, primary_key=True),
        Column("club", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("frontend", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("checksum", BigInteger, nullable=False),
        Column("due", Double),
        Column("at", Double, nullable=False),
        Column("guest", Text),
        Column("written_off", Boolean, nullable=False),
        Index("showhand_tournaments_by_number", "club", "number", unique=True),
        _partial("showhand_tournaments_due", "due", where="due IS NOT NULL"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "showhand_seasons",
        Column("club", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("ended_at", Double, nullable=False),
        Column("standings", Text, nullable=False),
    )
    op.create_table(
        "showhand_acts",
        Column("club", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("admin", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("detail", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "showhand_tokens",
        Column("id", Text, primary_key=True),
        Column("club", Text, nullable=False),
        Column("player", Text),
        Column("code", Text),
        Column("created_at", Double, nullable=False),
        Index("showhand_tokens_by_player", "player"),
        _partial("showhand_tokens_by_code", "club", "code", where="code IS NOT NULL"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "showhand_tries",
        Column("id", Text, primary_key=True),
        Column("wrong", Integer, nullable=False),
        Column("since", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "showhand_tournament_events",
        Column("tournament", Text, primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("format", Integer, nullable=False),
        Column("checksum", BigInteger, nullable=False),
        Column("data", Text, nullable=False),
    )


def _add_tables_of_the_index() -> None:
    op.create_table(
        "showhand_totals",
        Column("id", Text, primary_key=True),
        Column("board", Text, nullable=False),
        Column("score", BigInteger),
        Column("data", Text, nullable=False),
        _partial("showhand_totals_by_score", "board", "score", "id", where="score IS NOT NULL"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "showhand_rivals",
        Column("player", Text, primary_key=True),
        Column("rival", Text, primary_key=True),
        Column("chips", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )


def _keep_cursors() -> None:
    """Hosts have saved the `change` of finished hands, and go on from there."""
    op.execute(
        'INSERT INTO showhand_settlements (id, ended, season, "cursor")'
        " SELECT id, change, 1, change FROM showhand_hands WHERE status = 'finished'"
    )


def _move_tokens() -> None:
    """The web frontend kept each token's hash as a note, with the time at which it was made."""
    op.execute(
        "INSERT INTO showhand_tokens (id, club, player, created_at)"
        " SELECT note.key, player.club, player.id, CAST(note.value AS double precision)"
        " FROM showhand_players AS player JOIN showhand_notes AS note"
        " ON note.scope = 'tokens:' || player.id WHERE length(note.key) = 64"
    )
    op.execute(
        "DELETE FROM showhand_notes WHERE (scope, key) IN"
        " (SELECT 'tokens:' || player, id FROM showhand_tokens)"
    )


def _close_groups_that_are_off() -> None:
    """Chat kept `showhand off` in a note of the club's."""
    connection = op.get_bind()
    notes = text("SELECT scope, value FROM showhand_notes WHERE key = 'choices'")
    close = text("UPDATE showhand_clubs SET closed = true WHERE id = :club")
    for club, choices in connection.execute(notes).all():
        with suppress(ValueError, AttributeError):  # a host's own note may have the same key
            if json.loads(choices).get("off") is True:
                connection.execute(close, {"club": club})
