"""What an admin may ask for in a new tournament, and who may enter one."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from showhand.core.club.members import Club, Player, shut_out
from showhand.core.club.settings import Settings
from showhand.core.errors import InvalidInput
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_SEATS, Rules
from showhand.core.tournament import series
from showhand.core.tournament.events import Opened, Repeat, Series
from showhand.core.tournament.state import State
from showhand.core.values import Value

MAX_PLAYERS = 200
MAX_UNFINISHED = 20  # in one club
_MAX_CHIPS = 10**9  # to start with, or as one prize
_CAPS_TO_START_WITH = 10
_DAY = 24 * 60 * 60
_LATEST_START = 366 * _DAY

_Prize = Annotated[int, Meta(ge=0, le=_MAX_CHIPS)]


class Plan(Value, frozen=True, repr_omit_defaults=True):  # a receipt holds a hash of its repr
    room: str
    prizes: Annotated[tuple[_Prize, ...], Meta(max_length=MAX_PLAYERS)]
    level_seconds: Annotated[float, Meta(ge=1, le=_DAY)]
    chips: Annotated[int, Meta(ge=1, le=_MAX_CHIPS)] | None
    starts_at: Annotated[float, Meta(ge=0)] | None
    place: str | None
    repeat: Repeat | None = None
    series: Series | None = None  # in place of `repeat`, for one that follows another


def next_plan(ended: State, settings: Settings, now: float) -> Plan | None:
    """That of the tournament which follows this one, if any does."""
    following, was = series.following(ended, settings.zone, now), ended.opened
    if following is None or was.room not in settings.rooms:
        return None
    goes_on, starts_at = following
    terms = was.room, was.prizes, was.level_seconds, goes_on.chips, starts_at, was.place
    return Plan(*terms, series=goes_on)


def in_the_way(plan: Plan, unfinished: State) -> bool:
    """A group has one tournament that recurs, and can play others while that one waits."""
    if plan.place is None:
        return True
    if plan.repeat or plan.series:
        return unfinished.opened.series is not None
    return unfinished.opened.series is None or unfinished.status == "playing"


def open_tournament(
    club: Club, plan: Plan, id: str, number: int, unfinished: int, now: float, operators: Settings
) -> Opened | Refusal:
    """`unfinished` are `in_the_way`, and `operators` are the settings under the club's own."""
    room = _paced(club.settings.room(plan.room), operators.rooms.get(plan.room, Rules()))
    rules = replace(room, min_chips=room.ante + 1, timed=True)
    chips = plan.chips or min(_CAPS_TO_START_WITH * rules.cap * rules.base, _MAX_CHIPS)
    if chips < rules.chips_to_sit:
        raise InvalidInput(
            "chips must be at least {chips_to_sit}, to pay the ante and bet",
            key="too_few_starting_chips",
            chips_to_sit=rules.chips_to_sit,
        )
    if plan.starts_at is not None and not now < plan.starts_at <= now + _LATEST_START:
        raise InvalidInput(
            "starts_at must be in the future, and within a year", key="bad_start_time"
        )
    recurs = plan.series
    if plan.repeat:
        if plan.starts_at is None:
            raise InvalidInput("repeat needs starts_at", key="repeat_needs_start")
        recurs = series.first(plan.repeat, plan.starts_at, plan.chips, club.settings.zone)
    if club.closed:
        return Refusal("club_closed")
    # A group's words, such as `enter`, name no tournament, so it has one at a time.
    most = MAX_UNFINISHED if plan.place is None else 1
    if unfinished >= most:
        return Refusal("too_many_tournaments", {"most": most})
    return Opened(
        at=now,
        id=id,
        club=club.id,
        number=number,
        room=plan.room,
        rules=rules,
        chips=chips,
        prizes=plan.prizes,
        level_seconds=plan.level_seconds,
        starts_at=plan.starts_at,
        place=plan.place,
        tables=MAX_PLAYERS // MAX_SEATS if plan.place is None else club.settings.tables,
        series=recurs,
    )


def _paced(room: Rules, operators: Rules) -> Rules:
    """A tournament's hands start by themselves, so only the operator can take its pauses away."""
    usual = Rules()
    return replace(
        room,
        bot_seconds=max(room.bot_seconds, min(operators.bot_seconds, usual.bot_seconds)),
        pool_seconds=max(room.pool_seconds, min(operators.pool_seconds, usual.pool_seconds)),
    )


def may_enter(club: Club, player: Player, tournament: str) -> Refusal | None:
    """A player is in one tournament at a time. The hours of play do not matter to an entry."""
    if player.tournament not in (None, tournament):
        return Refusal("in_tournament")
    return shut_out(club, player)
