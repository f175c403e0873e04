"""How each browser got in, and when it was last used."""

import json
import re
from contextlib import suppress

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text, text

revision = "0003"
down_revision = "0002"

_GROUPS = "club IN (SELECT id FROM showhand_clubs WHERE key <> 'web')"
_CHATS = "club IN (SELECT id FROM showhand_clubs WHERE key LIKE frontend || ':%')"


def upgrade() -> None:
    _sign_group_members_out()
    _hide_platform_ids()
    _add_practice_hands()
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
    op.create_index("showhand_practice_by_day", "showhand_practice", ["day", "club"])
