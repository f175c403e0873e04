"""The tables. A change here needs a migration.

Some of what is stored is the truth, and the rest is an index that `rebuild` makes again from it. A
table that holds both says which columns are which.

The tables that every move writes keep SQLite's rowids, so that a batch's new rows share a few
pages. In a table's `info`, `fixed` names the columns that an upsert leaves alone, and `summed`
those that it adds to.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

REVISION = "0003"
VERSION_TABLE = "showhand_version"

metadata = MetaData()


def _partial(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def _events(name: str, stream: str) -> Table:
    return Table(
        name,
        metadata,
        Column(stream, Text, primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("format", Integer, nullable=False),
        Column("checksum", BigInteger, nullable=False),  # of the stream's events up to this one
        Column("data", Text, nullable=False),
    )


# A write transaction locks the rows of the clubs that it writes to, and nothing else for long.
clubs = Table(
    "showhand_clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key", Text, nullable=False),
    Column("frontend", Text, nullable=False),
    Column("overrides", Text, nullable=False),  # the settings that it has changed
    Column("hands", BigInteger, nullable=False),  # index: the number of its latest hand
    Column("closed", Boolean, nullable=False, server_default=false()),
    Column("season", Integer, nullable=False, server_default="1"),  # index: the running one
    Column("season_ends", Double),
    Column("zone", Text),  # the time zone by which its days and weeks were counted
    Column("stamp", BigInteger, nullable=False, server_default="0"),  # drawn anew by every write
    Column("news", BigInteger, nullable=False, server_default="0"),  # of seasons and tournaments
    Column("revocations", BigInteger, nullable=False, server_default="0"),  # of tokens
    Index("showhand_clubs_by_key", "key", unique=True),
    info={"fixed": ("key", "frontend")},
    sqlite_with_rowid=False,
)

# The truth is the key, the name, `banned` and `gone`. The rest is index, but for the wait in a pool
# and `via`. A player has one `hand` column, and so one live seat.
players = Table(
    "showhand_players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("chips", BigInteger, nullable=False),
    Column("in_play", BigInteger, nullable=False),
    Column("hand", Text),
    Column("queued", Boolean, nullable=False),
    Column("last_hand", Text),
    Column("pool", Text),
    Column("pooled_at", Double),
    Column("hands", BigInteger, nullable=False),
    Column("wins", BigInteger, nullable=False),
    Column("net", BigInteger, nullable=False),
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("gone", Boolean, nullable=False, server_default=false()),
    Column("via", Text),
    Column("tournament", Text),
    CheckConstraint("chips >= 0 AND in_play >= 0", name="showhand_no_debt"),
    Index("showhand_players_by_key", "club", "key", unique=True),
    _partial("showhand_players_by_net", "club", "net", "id", where="hands > 0"),
    _partial("showhand_players_in_pools", "club", "pool", where="pool IS NOT NULL"),
    info={"fixed": ("club", "key")},
    sqlite_with_rowid=False,
)

# The truth is the head of the hand's stream (`version`, `checksum` and `written_off`), which is how
# a lost event shows, and the order of its writes. The rest is index, but for the early moves.
hands = Table(
    "showhand_hands",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club", Text, nullable=False),
    Column("number", BigInteger, nullable=False),
    Column("frontend", Text, nullable=False),
    Column("table_id", Text, nullable=False),
    Column("first_change", BigInteger, nullable=False),  # see `Batch.moment`
    Column("change", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("checksum", BigInteger, nullable=False),
    Column("due", Double),  # the sweeper is not needed before this; null once the hand is over
    Column("at", Double, nullable=False, server_default="0"),  # the time of its last event
    Column("place", Text),
    Column("table_number", Integer),
    Column("tournament", Text),
    Column("guest", Text),  # another frontend, through which somebody here plays
    Column("early", Text),
    Column("written_off", Boolean, nullable=False, server_default=false()),  # voided as damaged
    Index("showhand_hands_by_number", "club", "number", unique=True),
    Index("showhand_hands_by_table", "table_id", "number"),
    Index("showhand_hands_by_age", "first_change"),
    _partial("showhand_hands_by_place", "club", "place", "number", where="place IS NOT NULL"),
    _partial(
        "showhand_hands_by_tournament", "tournament", "number", where="tournament IS NOT NULL"
    ),
    _partial("showhand_hands_unfinished", "club", "number", where="due IS NOT NULL"),
    _partial("showhand_hands_due", "frontend", "due", where="due IS NOT NULL"),
    _partial("showhand_hands_due_to_guests", "guest", "due", where="guest IS NOT NULL"),
    info={
        "fixed": (
            *("club", "number", "frontend", "table_id", "first_change"),
            *("place", "table_number", "tournament", "written_off"),
        )
    },
)

events = _events("showhand_events", "hand")

# The events of a hand that is over, compressed, in place of its rows in `events`.
packs = Table(
    "showhand_packs",
    metadata,
    Column("id", Text, primary_key=True),  # the hand's
    Column("format", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# A row for everything that has ended. It gets its cursor when the log is next read.
log = Table(
    "showhand_log",
    metadata,
    Column("id", Text, primary_key=True),  # that of what ended
    Column("club", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("day", Integer, nullable=False),  # by the club's calendar
    Column("ended", BigInteger, nullable=False),  # see `Batch.moment`
    Column("season", Integer),  # null unless it is a finished hand that moved wallets
    Column("cursor", BigInteger),
    Index("showhand_log_in_order", "cursor", "ended"),
    Index("showhand_log_by_club", "club", "cursor"),
    sqlite_with_rowid=False,
)

followers = Table(
    "showhand_followers",
    metadata,
    Column("id", Text, primary_key=True),  # its name
    Column("cursor", BigInteger, nullable=False),
    Column("failure", Text),
    sqlite_with_rowid=False,
)

# The days whose deal somebody began.
days = Table(
    "showhand_days",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("ends", Double, nullable=False),
    Column("secret", Text, nullable=False),  # from which its decks come
    Column("barred", Text),  # those who were off the boards when it ended; null until then
    Index("showhand_days_by_number", "club", "number", unique=True),
    _partial("showhand_days_running", "ends", where="barred IS NULL"),
    sqlite_with_rowid=False,
)

# Index: a row for each practice hand.
practice = Table(
    "showhand_practice",
    metadata,
    Column("id", Text, primary_key=True),  # the hand's
    Column("club", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("began", BigInteger, nullable=False),  # see `Batch.moment`
    Column("until", Double, nullable=False),
    Column("day", Integer),  # null unless it is of a day's deal
    Column("deal", Integer),
    Column("net", BigInteger),  # null unless it is finished
    Index("showhand_practice_by_player", "player", "until"),
    Index("showhand_practice_by_day", "day", "club", "player"),
    info={"fixed": ("began",)},
    sqlite_with_rowid=False,
)

# As with a hand, the head is the truth and the rest is index.
tournaments = Table(
    "showhand_tournaments",
    metadata,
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
    info={"fixed": ("club", "number", "frontend", "written_off")},
    sqlite_with_rowid=False,
)

tournament_events = _events("showhand_tournament_events", "tournament")

# Each row is both sides of one transfer. Its id says why, so each reason pays out once.
ledger = Table(
    "showhand_ledger",
    metadata,
    Column("id", Text, primary_key=True),
    Column("debit", Text, nullable=False),
    Column("credit", Text, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("checksum", BigInteger, nullable=False),
    CheckConstraint("amount > 0", name="showhand_some_chips"),
    sqlite_with_rowid=False,
)

# Index: a line for each person in each hand that they were dealt into and that is over.
results = Table(
    "showhand_results",
    metadata,
    Column("player", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("hand", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("net", BigInteger, nullable=False),
    Column("void", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)

# Index: one player's statistics for one period.
totals = Table(
    "showhand_totals",
    metadata,
    Column("id", Text, primary_key=True),  # PLAYER:PERIOD
    Column("board", Text, nullable=False),  # CLUB:PERIOD
    Column("score", BigInteger),  # null if the player is not on the board
    Column("data", Text, nullable=False),
    _partial("showhand_totals_by_score", "board", "score", "id", where="score IS NOT NULL"),
    info={"fixed": ("board",)},
    sqlite_with_rowid=False,
)

# Index: what one player has won from another, less what they have lost to them.
rivals = Table(
    "showhand_rivals",
    metadata,
    Column("player", Text, primary_key=True),
    Column("rival", Text, primary_key=True),
    Column("chips", BigInteger, nullable=False),
    info={"summed": ("chips",)},
    sqlite_with_rowid=False,
)

# The seasons that have ended.
seasons = Table(
    "showhand_seasons",
    metadata,
    Column("club", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("ended_at", Double, nullable=False),
    Column("standings", Text, nullable=False),
)

acts = Table(
    "showhand_acts",
    metadata,
    Column("club", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("admin", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("detail", Text, nullable=False),
    sqlite_with_rowid=False,
)

# `Credential` in `core/club/logins.py` says what each column is.
tokens = Table(
    "showhand_tokens",
    metadata,
    Column("id", Text, primary_key=True),  # the token's hash
    Column("club", Text, nullable=False),
    Column("player", Text),
    Column("code", Text),
    Column("created_at", Double, nullable=False),
    Column("way", Text, nullable=False, server_default="key"),
    Column("used_at", Double, nullable=False, server_default="0"),
    Column("followed_at", Double),
    Column("ended", Text),
    Index("showhand_tokens_by_player", "player"),
    _partial("showhand_tokens_by_code", "club", "code", where="code IS NOT NULL"),
    sqlite_with_rowid=False,
)

tries = Table(
    "showhand_tries",
    metadata,
    Column("id", Text, primary_key=True),  # the player's
    Column("wrong", Integer, nullable=False),
    Column("since", Double, nullable=False),
    sqlite_with_rowid=False,
)

receipts = Table(
    "showhand_receipts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("showhand_receipts_by_age", "at"),
)

heartbeats = Table(
    "showhand_heartbeats",
    metadata,
    Column("id", Text, primary_key=True),  # the frontend
    Column("at", Double, nullable=False),
    Column("outages", Text, nullable=False),
    sqlite_with_rowid=False,
)

notes = Table(
    "showhand_notes",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
    sqlite_with_rowid=False,
)
