"""Safe sign-in, practice hands, the day's deal, the log and its followers, and packs."""

import json
import re
import time
from contextlib import suppress

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, LargeBinary, Text, text

revision = "0003"
down_revision = "0002"

_GROUPS = "club IN (SELECT id FROM showhand_clubs WHERE key <> 'web')"
_CHATS = "club IN (SELECT id FROM showhand_clubs WHERE key LIKE frontend || ':%')"


def upgrade() -> None:
    _sign_group_members_out()
    _hide_platform_ids()
    _add_practice_hands()
    _add_days()
    _add_packs()
    _add_log()
    _fill_log()  # while a zone is still a number
    _name_time_zones()


def _sign_group_members_out() -> None:
    """Nothing says how their browsers got in, and any may have come by somebody else's code."""
    for column in (
        Column("way", Text, nullable=False, server_default="key"),
        Column("used_at", Double, nullable=False, server_default="0"),
        Column("followed_at", Double),
        Column("ended", Text),
    ):
        op.add_column("showhand_tokens", column)
    op.execute("DELETE FROM showhand_tokens WHERE player IS NULL")
    op.execute(f"UPDATE showhand_tokens SET ended = 'upgraded' WHERE {_GROUPS}")
    # Their cards and prompts must reach them in chat again.
    op.execute(f"UPDATE showhand_players SET via = NULL WHERE via = 'web' AND {_GROUPS}")


def _hide_platform_ids() -> None:
    """A chat member who had no nickname was named by their id, which any link then showed."""
    connection, an_id = op.get_bind(), re.compile(r"[0-9]{5,}|(ou_)?[0-9A-Fa-f]{20,}")
    members = connection.execute(text(f"SELECT id, key, name FROM showhand_players WHERE {_CHATS}"))
    rows = [row for row in members if an_id.fullmatch(str(row.key))]
    ids = {row.id: row.key[:32] for row in rows}
    if named := [{"id": row.id} for row in rows if row.name == ids[row.id]]:
        connection.execute(text("UPDATE showhand_players SET name = '?' WHERE id = :id"), named)
    change = "UPDATE showhand_seasons SET standings = :new WHERE club = :club AND number = :number"
    for season in connection.execute(text("SELECT * FROM showhand_seasons")).all():
        with suppress(ValueError, TypeError):  # a damaged one is for the audit to name
            old = json.loads(season.standings)
            new = [[id, "?" if name == ids.get(id) else name, *rest] for id, name, *rest in old]
            if new != old:
                where = {"club": season.club, "number": season.number}
                connection.execute(text(change), {"new": json.dumps(new), **where})


def _name_time_zones() -> None:
    """A club's zone was a number of hours. Now it is a name, such as `UTC+8`."""
    connection = op.get_bind()
    offsets = connection.execute(text("SELECT id, zone FROM showhand_clubs")).all()
    with op.batch_alter_table("showhand_clubs", table_kwargs={"sqlite_with_rowid": False}) as clubs:
        clubs.alter_column("zone", type_=Text)
    for id, hours in offsets:
        if isinstance(hours, float):
            whole, minutes = divmod(round(abs(hours) * 60), 60)
            zone = f"UTC{'-' if hours < 0 else '+'}{whole}" + (f":{minutes:02}" if minutes else "")
            change = text("UPDATE showhand_clubs SET zone = :zone WHERE id = :id")
            connection.execute(change, {"zone": zone, "id": id})


def _add_practice_hands() -> None:
    op.create_table(
        "showhand_practice",
        Column("id", Text, primary_key=True),
        Column("club", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("began", BigInteger, nullable=False),
        Column("until", Double, nullable=False),
        Column("day", Integer),
        Column("deal", Integer),
        Column("net", BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_index("showhand_practice_by_player", "showhand_practice", ["player", "until"])
    op.create_index("showhand_practice_by_day", "showhand_practice", ["day", "club", "player"])


def _add_days() -> None:
    op.create_table(
        "showhand_days",
        Column("id", Text, primary_key=True),
        Column("club", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("ends", Double, nullable=False),
        Column("secret", Text, nullable=False),
        Column("barred", Text),
        sqlite_with_rowid=False,
    )
    op.create_index("showhand_days_by_number", "showhand_days", ["club", "number"], unique=True)
    running = text("barred IS NULL")
    op.create_index(
        "showhand_days_running",
        "showhand_days",
        ["ends"],
        sqlite_where=running,
        postgresql_where=running,
    )


def _add_packs() -> None:
    op.create_table(
        "showhand_packs",
        Column("id", Text, primary_key=True),
        Column("format", Integer, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )


def _add_log() -> None:
    op.create_table(
        "showhand_log",
        Column("id", Text, primary_key=True),
        Column("club", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("day", Integer, nullable=False),
        Column("ended", BigInteger, nullable=False),
        Column("season", Integer),
        Column("cursor", BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_index("showhand_log_in_order", "showhand_log", ["cursor", "ended"])
    op.create_index("showhand_log_by_club", "showhand_log", ["club", "cursor"])
    op.create_table(
        "showhand_followers",
        Column("id", Text, primary_key=True),
        Column("cursor", BigInteger, nullable=False),
        Column("failure", Text),
        sqlite_with_rowid=False,
    )


def _fill_log() -> None:
    """Settled hands keep their cursors, which hosts have saved. All else that ended joins them."""
    now, connection = int(time.time() * 1_000_000), op.get_bind()
    endings = f"""
        SELECT hand.id, hand.club, 'hand' AS kind, hand.at,
            coalesce(old.ended, hand.change) AS ended, old.season, old."cursor"
        FROM showhand_hands AS hand LEFT JOIN showhand_settlements AS old ON old.id = hand.id
        WHERE hand.due IS NULL OR old.id IS NOT NULL
        UNION ALL SELECT id, club, 'tournament', at, coalesce(
            (SELECT max(change) + 1 FROM showhand_hands WHERE tournament = ended.id),
            {_moment("at", now)}
        ), NULL, NULL FROM showhand_tournaments AS ended WHERE due IS NULL
        UNION ALL SELECT club || ':season:' || CAST(number AS text), club, 'season', ended_at,
            {_moment("ended_at", now)}, NULL, NULL FROM showhand_seasons
    """
    connection.exec_driver_sql(
        'INSERT INTO showhand_log (id, club, kind, day, ended, season, "cursor")'
        " SELECT one.id, one.club, kind, CAST(at + 3600 * coalesce(zone, 8) AS bigint) / 86400,"
        f' ended, one.season, "cursor" FROM ({endings}) AS one'
        " LEFT JOIN showhand_clubs AS club ON club.id = one.club"
    )
    # What ended before the last hand that has a cursor takes its place in time, if that is free.
    connection.exec_driver_sql("""
        UPDATE showhand_log SET "cursor" = ended WHERE id IN (
            SELECT min(id) FROM showhand_log AS new WHERE "cursor" IS NULL AND season IS NULL
                AND ended < (SELECT max("cursor") FROM showhand_log)
                AND NOT EXISTS (SELECT 1 FROM showhand_log WHERE "cursor" = new.ended)
            GROUP BY ended
        )
    """)
    op.drop_table("showhand_settlements")


def _moment(seconds: str, now: int) -> str:
    """In microseconds, and never in the future."""
    moment = f"CAST({seconds} * 1000000 AS bigint)"
    return f"CASE WHEN {moment} < {now} THEN {moment} ELSE {now} END"
