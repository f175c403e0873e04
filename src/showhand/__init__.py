"""Hong Kong Five-Card Stud (梭哈) for play chips. `__all__` is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from showhand.core.bots import BOTS, LEVELS
from showhand.core.bots.protocol import Bot
from showhand.core.checks import MAX_NAME, check_name, tidy_name
from showhand.core.club.collusion import Suspect
from showhand.core.club.daily import Daily, DailyStanding
from showhand.core.club.gifts import Gifts
from showhand.core.club.members import Club, Player, gives_away, why_closed
from showhand.core.club.seasons import Period
from showhand.core.club.settings import Settings
from showhand.core.errors import (
    DamagedHand,
    FollowerStopped,
    InUse,
    InvalidInput,
    NotFound,
    Refused,
    RequestReused,
    Sentence,
    ShowhandError,
    TryAgain,
    UnusableDatabase,
)
from showhand.core.hand import notices
from showhand.core.hand.early import Order
from showhand.core.hand.events import Entrant, Result, Verdict
from showhand.core.hand.notices import Notice
from showhand.core.hand.state import Action, Seat
from showhand.core.hand.venue import Practice, Venue
from showhand.core.hand.views import OPERATOR, View, Viewer
from showhand.core.honours import Honour, HonourKind
from showhand.core.moves import MAX_CUT_BYTES, Move, MoveKind, Options
from showhand.core.proof.record import Record
from showhand.core.refusals import Refusal, RefusalCode
from showhand.core.review.coach import Advice, GradedMove, Review, advise
from showhand.core.rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS, Rules
from showhand.core.table.seating import choose_table, table_with_a_seat
from showhand.core.tournament import notices as tournament_notices
from showhand.core.tournament.views import Placing, Tournament
from showhand.store.types import (
    Act,
    Board,
    Follower,
    Health,
    LogEntry,
    Login,
    Outcome,
    Overview,
    Played,
    Request,
    Rival,
    Season,
    Settlement,
    Standing,
    Stats,
    Token,
    Update,
)

__version__ = "0.3.0"
__all__ = [
    "BOTS",
    "LEVELS",
    "MAX_CHIPS",
    "MAX_CUT_BYTES",
    "MAX_NAME",
    "MAX_SEATS",
    "MIN_SEATS",
    "OPERATOR",
    "Act",
    "Action",
    "Advice",
    "Archive",
    "Audit",
    "Board",
    "Bot",
    "Club",
    "Daily",
    "DailyStanding",
    "DamagedHand",
    "Engine",
    "Entrant",
    "FlawedRecord",
    "Follower",
    "FollowerStopped",
    "Game",
    "Gifts",
    "GradedMove",
    "Health",
    "Honour",
    "HonourKind",
    "InUse",
    "InvalidInput",
    "LogEntry",
    "Login",
    "Move",
    "MoveKind",
    "NotFound",
    "Notice",
    "Options",
    "Order",
    "Outcome",
    "Overview",
    "Period",
    "Placing",
    "Played",
    "Player",
    "Practice",
    "Record",
    "Refusal",
    "RefusalCode",
    "Refused",
    "Request",
    "RequestReused",
    "Result",
    "Review",
    "Rival",
    "Rules",
    "Season",
    "Seat",
    "Sentence",
    "Settings",
    "Settlement",
    "ShowhandError",
    "Standing",
    "Stats",
    "Suspect",
    "Token",
    "Tournament",
    "TryAgain",
    "UnusableDatabase",
    "Update",
    "Venue",
    "Verdict",
    "View",
    "Viewer",
    "advise",
    "check_name",
    "choose_table",
    "compact",
    "copy",
    "gives_away",
    "migrate",
    "notices",
    "rank",
    "rebuild",
    "restore",
    "review",
    "simulate",
    "table_with_a_seat",
    "tidy_name",
    "tournament_notices",
    "verify",
    "why_closed",
]

# These bring in SQLAlchemy, which `showhand --help` and `showhand rank` do without.
_LAZY = {
    "Archive": "store.tools.archive",
    "Audit": "store.tools.audit",
    "Engine": "store.engine",
    "FlawedRecord": "adapters.library.verification",
    "Game": "store.api.game",
    "compact": "store.tools.compact",
    "copy": "store.tools.copy",
    "migrate": "store.tools.migrate",
    "rank": "adapters.library.ranking",
    "rebuild": "store.tools.rebuild",
    "restore": "store.tools.restore",
    "review": "adapters.library.review",
    "simulate": "adapters.library.simulation",
    "verify": "adapters.library.verification",
}

if TYPE_CHECKING:
    from showhand.adapters.library.ranking import rank
    from showhand.adapters.library.review import review
    from showhand.adapters.library.simulation import simulate
    from showhand.adapters.library.verification import FlawedRecord, verify
    from showhand.store.api.game import Game
    from showhand.store.engine import Engine
    from showhand.store.tools.archive import Archive
    from showhand.store.tools.audit import Audit
    from showhand.store.tools.compact import compact
    from showhand.store.tools.copy import copy
    from showhand.store.tools.migrate import migrate
    from showhand.store.tools.rebuild import rebuild
    from showhand.store.tools.restore import restore
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'showhand' has no attribute {name!r}")
        return getattr(import_module(f"showhand.{_LAZY[name]}"), name)
