"""Tournaments: opening one, entering it, starting it, and looking at it."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import select, update

from showhand.core.checks import convert
from showhand.core.errors import Refused, UnusableDatabase, accepted
from showhand.core.hand.commands import Leave
from showhand.core.hand.gathering import committed
from showhand.core.hand.views import View
from showhand.core.reactions import ToTournament
from showhand.core.refusals import Refusal
from showhand.core.tournament import commands as cmd
from showhand.core.tournament import opening
from showhand.core.tournament.decide import decide
from showhand.core.tournament.events import Repeat
from showhand.core.tournament.notices import Notice, notices
from showhand.core.tournament.views import Tournament, view
from showhand.store.db import schema
from showhand.store.db.paging import cursor, page
from showhand.store.game import acts, dispatch, players, requests, seats, voiding
from showhand.store.game.checks import check_place
from showhand.store.game.hands import view_of
from showhand.store.projections import log
from showhand.store.projections.seats import contenders
from showhand.store.read.reading import Reading
from showhand.store.types import Request
from showhand.store.write.locked_club import LockedClub

_heads, _hands = schema.tournaments.c, schema.hands.c


def open_tournament(
    locked: LockedClub,
    club: str,
    *,
    room: str | None = None,
    prizes: Sequence[int] = (),
    level_seconds: float = 300,
    chips: int | None = None,
    starts_at: float | None = None,
    repeat: Repeat | None = None,
    place: str | None = None,
    by: str | None = None,
    request: Request | None = None,
) -> Tournament:
    """Take entries, until `starts_at` or until an admin starts it.

    `prizes` come from the house, from first place. Each entrant starts with `chips`, or ten
    times the room's cap. With a `place`, its tables stand there, up to the club's limit.
    With `repeat`, its end opens the next, until one is cancelled or three in a row have no entrant.
    """
    asked = {"prizes": prizes, "level_seconds": level_seconds, "chips": chips, "repeat": repeat}
    where = {
        "room": locked.settings.default_room if room is None else room,
        "place": check_place(place),
    }
    plan = convert(asked | where | {"starts_at": starts_at}, opening.Plan)
    if first := requests.repeat(locked, request, "open_tournament", plan, by):
        return _shown(locked, first.tournament)
    opened = dispatch.begin_tournament(locked, plan)
    acts.record(locked, by, "open_tournament", opened.id)
    return view(opened.state)


def enter(
    club: LockedClub, player: str, tournament: str, *, request: Request | None = None
) -> Tournament:
    """Once it has started, `Player.hand` names each of the player's hands in turn."""
    if not requests.repeat(club, request, "enter", tournament):
        entrant = club.player(player)
        accepted(opening.may_enter(club.public, entrant, club.tournament(tournament).id))
        dispatch.send_tournament(club, tournament, cmd.Enter(player, entrant.name))
    return _shown(club, tournament)


def withdraw(club: LockedClub, player: str, *, request: Request | None = None) -> Tournament:
    """Take an entry back. After the start, the player goes out and gets no prize."""
    if first := requests.repeat(club, request, "withdraw"):
        return _shown(club, first.tournament)
    id = club.player(player).tournament
    if id is None:
        raise Refused(Refusal("not_entered"))
    return view(dispatch.send_tournament(club, id, cmd.Withdraw(player)).state)


def come_back(club: LockedClub, player: str) -> None:
    """Stop folding an entrant who had timed out. Any `move` of theirs does so too."""
    if tournament := club.player(player).tournament:
        heard_from(club, tournament, player)


def add_tournament_bots(
    club: LockedClub,
    tournament: str,
    bots: Sequence[str],
    *,
    by: str | None = None,
    request: Request | None = None,
) -> Tournament:
    """Enter one computer player for each name in `bots`."""
    levels = tuple(map(club.defaults.check_bot, bots))
    if not requests.repeat(club, request, "add_bots", levels, by):
        dispatch.send_tournament(club, tournament, cmd.AddBots(levels))
        acts.record(club, by, "add_tournament_bots", tournament, str(len(levels)))
    return _shown(club, tournament)


def start_tournament(
    club: LockedClub, tournament: str, *, by: str | None = None, request: Request | None = None
) -> Tournament:
    """Close the entries and deal the first hands."""
    if not requests.repeat(club, request, "start", by):
        _start(club, tournament, on_schedule=False)
        acts.record(club, by, "start_tournament", tournament)
    return _shown(club, tournament)


def cancel_tournament(
    club: LockedClub, tournament: str, *, by: str | None = None, request: Request | None = None
) -> Tournament:
    """Its hands are void, and no prize is paid. A damaged one ends too, and then raises."""
    if not requests.repeat(club, request, "cancel", by):
        with club.batch.even_if_refused():
            cancel(club, tournament)
            acts.record(club, by, "cancel_tournament", tournament)
    return _shown(club, tournament)


def tournament(db: Reading, tournament: str) -> Tournament:
    """A tournament as it stands."""
    return _shown(db, tournament)


def tournaments(
    db: Reading, club: str, *, limit: int = 10, unfinished: bool = False
) -> list[Tournament]:
    """The club's latest, newest first. With `unfinished`, only those that are open or in play."""
    query = select(_heads.id).where(_heads.club == db.club_row(club).id)
    if unfinished:
        query = query.where(_heads.due.is_not(None))
    found = []
    for id in db.sql().scalars(query.order_by(_heads.number.desc()).limit(page(limit))).all():
        with suppress(UnusableDatabase):
            found.append(_shown(db, id))
    return found


def tournament_notices(db: Reading, tournament: str, *, after: int = 0) -> tuple[Notice, ...]:
    """Its turning points past version `after`, in order."""
    return notices(db.tournament(tournament).events, after)


def tournament_hands(
    db: Reading, tournament: str, *, after: int = 0, limit: int = 50
) -> list[View]:
    """Public views of its hands with numbers above `after`, in order."""
    wanted = _hands.tournament == db.tournament(tournament).id, _hands.number > cursor(after)
    query = select(_hands.id).where(*wanted).order_by(_hands.number).limit(page(limit))
    return list(map(view_of, db.sound_hands(db.sql().scalars(query).all())))


def heard_from(club: LockedClub, id: str, player: str) -> None:
    if (entry := club.entry(id, player)) and entry.silent:
        dispatch.follow(club, [ToTournament(id, cmd.ComeBack(player))])


def cancel(club: LockedClub, id: str) -> None:
    try:
        dispatch.send_tournament(club, id, cmd.Cancel())
    except UnusableDatabase:
        _write_off(club, id)
    voiding.void_all(club, _hands.tournament == id)


def advance(club: LockedClub, id: str, held_since: float | None) -> None:
    """Do what time alone calls for. It does nothing when nothing is due."""
    state = dispatch.caught_up_tournament(club, id, held_since).state
    starts_at = state.opened.starts_at
    if state.status == "open" and starts_at is not None and starts_at <= club.now:
        _start(club, id, on_schedule=True)
    elif not state.over:
        dispatch.send_tournament(club, id, cmd.Regroup(club.batch.rng, club.new_id))


def _shown(db: Reading, id: str) -> Tournament:
    return view(db.tournament(id).state)


def _start(club: LockedClub, id: str, on_schedule: bool) -> None:
    # Nobody gives up a seat for a start that is going to be cancelled.
    start = cmd.Start((), on_schedule, _clashes(club, id))
    _, started = accepted(decide(club.tournament(id).state, start, club.now))
    # Those who are not ready leave last, or their leaving would deal the others in.
    people = sorted(contenders(started), key=lambda player: _is_awaited(club, player))
    busy = tuple(player for player in people if not _make_free(club, player))
    dispatch.send_tournament(club, id, replace(start, busy=busy))
    if club.tournament(id).state.status == "playing":
        dispatch.send_tournament(club, id, cmd.Regroup(club.batch.rng, club.new_id))


def _clashes(club: LockedClub, id: str) -> bool:
    """A group's tables are enough for one tournament."""
    if club.tournament(id).state.opened.place is None:
        return False
    others = tournaments(club, club.id, limit=opening.MAX_UNFINISHED, unfinished=True)
    return any(one.status == "playing" and one.place is not None for one in others)


def _is_awaited(club: LockedClub, id: str) -> bool:
    theirs = [player.hand for player in club.players([id]).values() if player.hand]
    return any(id in view_of(hand).to_act for hand in club.sound_hands(theirs))


def _make_free(club: LockedClub, id: str) -> bool:
    """Take an entrant from a pool or a table, unless they have a hand there to finish first."""
    for player in club.players([id]).values():
        if player.pool is not None:
            seats.leave_pool(club, player)
        if player.hand:
            if not club.sound_hands([player.hand]):
                return False
            hand = dispatch.caught_up(club, player.hand)
            if club.player(id).hand != hand.id:  # an outage has just ended it
                return _make_free(club, id)
            if committed(hand.state, id):
                return False
            dispatch.send(club, hand.id, Leave(id))
    return True


def _write_off(club: LockedClub, id: str) -> None:
    """End a tournament whose events are damaged, and keep them as they are."""
    ended = update(schema.tournaments).values(written_off=True, due=None)
    club.execute(ended.where(_heads.id == id, _heads.club == club.id))
    log.add_damaged(club, "tournament", id)
    for player in players.those_with(club, schema.players.c.tournament == id):
        club.put_player(replace(player, tournament=None))
