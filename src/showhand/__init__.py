"""Hong Kong Five-Card Stud (梭哈) for play chips. `__all__` is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from showhand.core.bots import BOTS, LEVELS
from showhand.core.bots.protocol import Bot
from showhand.core.checks import MAX_NAME, check_name, tidy_name
from showhand.core.club.settings import Settings
from showhand.core.errors import (
    InvalidInput,
    NotFound,
    Refused,
    RequestReused,
    ShowhandError,
    TryAgain,
    UnusableDatabase,
)
from showhand.core.hand import notices
from showhand.core.hand.events import Entrant, Result, Venue, Verdict
from showhand.core.hand.notices import Notice
from showhand.core.hand.state import Action, Seat
from showhand.core.hand.views import OPERATOR, View, Viewer
from showhand.core.moves import MAX_CUT_BYTES, Move, MoveKind, Options
from showhand.core.proof.record import Record
from showhand.core.refusals import Refusal, RefusalCode
from showhand.core.rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS, Rules
from showhand.store.records import Club, Outcome, Played, Player, Settlement, Update

__version__ = "0.1.0"
__all__ = [
    "BOTS",
    "LEVELS",
    "MAX_CHIPS",
    "MAX_CUT_BYTES",
    "MAX_NAME",
    "MAX_SEATS",
    "MIN_SEATS",
    "OPERATOR",
    "Action",
    "Archive",
    "Audit",
    "Bot",
    "Club",
    "Engine",
    "Entrant",
    "InvalidInput",
    "Move",
    "MoveKind",
    "NotFound",
    "Notice",
    "Options",
    "Outcome",
    "Played",
    "Player",
    "Record",
    "Refusal",
    "RefusalCode",
    "Refused",
    "Request",
    "RequestReused",
    "Result",
    "Rules",
    "Seat",
    "Settings",
    "Settlement",
    "ShowhandError",
    "TryAgain",
    "UnusableDatabase",
    "Update",
    "Venue",
    "Verdict",
    "View",
    "Viewer",
    "check_name",
    "migrate",
    "notices",
    "rebuild",
    "tidy_name",
]

# These bring in SQLAlchemy, which `showhand --help` and `showhand rank` do without.
_LAZY = {
    "Archive": "archive",
    "Audit": "audit",
    "Engine": "engine",
    "Request": "receipts",
    "migrate": "opening",
    "rebuild": "rebuild",
}

if TYPE_CHECKING:
    from showhand.store.archive import Archive
    from showhand.store.audit import Audit
    from showhand.store.engine import Engine
    from showhand.store.opening import migrate
    from showhand.store.rebuild import rebuild
    from showhand.store.receipts import Request
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'showhand' has no attribute {name!r}")
        return getattr(import_module(f"showhand.store.{_LAZY[name]}"), name)
