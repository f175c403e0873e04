"""How each browser got in, and when it was last used."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0003"
down_revision = "0002"

_GROUPS = "club IN (SELECT id FROM showhand_clubs WHERE key <> 'web')"


def upgrade() -> None:
    _sign_group_members_out()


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
