"""What the engine takes and answers with, besides the core's own types."""

from typing import Annotated, Literal

from showhand.core.club.daily import Daily
from showhand.core.club.seasons import Period
from showhand.core.hand.notices import Notice
from showhand.core.hand.views import View
from showhand.core.ranking import Category
from showhand.core.refusals import Refusal
from showhand.core.tournament.views import Tournament
from showhand.core.values import Discreet, Value, about

EntryKind = Literal["hand", "tournament", "season", "daily"]


class Request(Value, frozen=True):
    """Makes a command safe to repeat. `id` is the caller's, and unique for the player.

    `raw` is what was received (a message's text, a route and its body). With it, a repeat is known
    for one even if it would now be read as another command. Without `keep_refusal`, a refused
    request leaves no receipt, and may be tried again.
    """

    id: str
    raw: str | None = None
    keep_refusal: bool = True


class Outcome(Value, frozen=True):
    """What came of a command. A receipt holds one, so it has no card in it."""

    table: str = ""
    hand: str = ""
    version: int = 0  # the hand's, after the command
    chips: int = 0  # given by a check-in, relief or grant
    refusal: Refusal | None = None  # seen only through `Engine.receipt`; commands raise it
    tournament: str = ""
    season: int = 0  # the one that was ended


class Update(Value, frozen=True):
    """News of one hand: the events that a subscriber has not had yet, and the view after them.

    With no notices it is the hand as it stands, and the subscriber starts again from there.
    """

    notices: tuple[Notice, ...]
    view: View


class Played(Value, frozen=True):
    """One line of a player's history."""

    player: str
    number: int
    hand: str
    at: int
    net: int  # positive for the winner alone
    void: bool = False


class Settlement(Value, frozen=True):
    """A finished hand, for a host that keeps points of its own."""

    cursor: int
    hand: str
    club: str  # the host's key
    net: dict[str, int]  # by the host's key for each person; computers are left out
    at: int = 0  # when it finished


class Standing(Value, frozen=True):
    """One line of a board."""

    rank: int
    player: str
    name: str
    net: int
    hands: int
    wins: int


class Board(Value, frozen=True):
    """A page of a club's players by net winnings, in hands that had no computer player."""

    period: Period
    season: int  # the one that is running
    size: int  # how many are on the whole board
    standings: tuple[Standing, ...]
    own: Standing | None  # that of the player who asked, if they are on it


class Season(Value, frozen=True):
    """A season, with its final table once it has ended."""

    number: int
    started_at: float | None  # None for the first, which covers all earlier play
    ended_at: float | None
    standings: tuple[Standing, ...]  # the top of its final table, once it has ended


class LogEntry(Value, frozen=True):
    """Something that has ended, as the public may see it. A damaged one has nothing to show."""

    cursor: Annotated[int, about("Its place in the log. Pass it as `after` to get the next.")]
    kind: Annotated[EntryKind, about("What has ended.")]
    id: Annotated[str, about("The id of the hand, tournament, season or day.")]
    club: Annotated[str, about("The id of its club.")]
    at: Annotated[float, about("When it ended.")]
    day: Annotated[int, about("That day by the club's calendar, counted from 1 January 1970.")]
    view: Annotated[View | None, about("A hand's public view.")] = None
    notices: Annotated[tuple[Notice, ...], about("All of a hand's public notices.")] = ()
    tournament: Annotated[Tournament | None, about("A tournament, finished or cancelled.")] = None
    season: Annotated[Season | None, about("A season, with its final table.")] = None
    daily: Annotated[Daily | None, about("A day's deal, with its standings and hands.")] = None


class Follower(Value, frozen=True):
    """How far a follower of the log has come."""

    id: str  # its name
    cursor: int  # of the last entry that it has handled
    failure: str | None  # why it stopped, until it gets past that entry


class Rival(Value, frozen=True):
    """Whom a player has won most from, or lost most to."""

    player: str
    name: str
    chips: int


class Stats(Value, frozen=True):
    """A player's record over a period. The streak and the rivals are over all time."""

    player: str
    name: str
    period: Period
    rank: int | None  # on the period's board
    hands: int
    wins: int
    net: int
    biggest_pot: int  # of those that they won
    best_hand: tuple[str, ...]  # of those that they showed
    best_category: Category | None
    folds: int
    allins: int
    showdowns: int
    showdown_wins: int
    streak: int  # hands won in a row, or lost if negative
    won_from: Rival | None
    lost_to: Rival | None
    graph: tuple[int, ...]  # the running net after each of the period's last 200 hands
    board_net: int  # the net that `rank` goes by, which leaves out hands with a computer


class Act(Value, frozen=True):
    """Something that an admin did."""

    number: int
    at: float
    by: str
    kind: str  # the name of the engine's method, or a frontend's own word
    subject: str  # the id of the player, hand or tournament, if there is one
    detail: str


class Token(Value, frozen=True):
    """One of a player's tokens, without its secret."""

    id: str
    player: str
    club: str
    created_at: int
    by_code: bool = False  # a code was typed in the group, which proves little about whose it is


class Login(Discreet, frozen=True):
    """A token that opens nothing until a member of the club has typed the code."""

    code: str
    token: str
    expires_at: float


class Overview(Value, frozen=True):
    """The whole server at a glance."""

    connected: dict[str, bool]  # whether each frontend can reach its players just now
    first_day: int  # of the two weeks that the next two cover, counted from 1 January 1970
    hands: tuple[int, ...]  # finished on each day
    players: tuple[int, ...]  # who finished a hand outside a tournament on each day
    database_bytes: int
    file: str | None  # the database's, if it is SQLite
    stuck: dict[str, str]  # the club of each unfinished hand that is damaged
    damaged: dict[str, str]  # likewise, of the latest hands that are over


class Health(Value, frozen=True):
    """How busy the writer is."""

    queued: int  # commands that wait now
    commits: int  # this and the rest are totals since the engine started
    commit_seconds: float
    outages: int
