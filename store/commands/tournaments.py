"""Tournaments: opening one, entering it, and dealing the hands that it draws."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import update

from showhand.core.errors import Refused, UnusableDatabase, accepted
from showhand.core.hand.commands import Draw, Leave
from showhand.core.hand.events import Entrant
from showhand.core.hand.gathering import committed
from showhand.core.hand.venue import Venue
from showhand.core.hand.views import view
from showhand.core.refusals import Refusal
from showhand.core.table.seating import lowest_free
from showhand.core.tournament import commands as cmd
from showhand.core.tournament import opening
from showhand.core.tournament.decide import decide
from showhand.core.tournament.events import Event, Seated
from showhand.core.tournament.evolve import fold
from showhand.core.tournament.state import State
from showhand.store.commands import hands, seats, tournament_log, voiding
from showhand.store.commands.acts import record_act
from showhand.store.db import schema
from showhand.store.db.event_log import Stream
from showhand.store.projections.seats import contenders
from showhand.store.read import directory, tables, tournaments
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub


def open_tournament(club: LockedClub, _club: str, plan: opening.Plan, by: str | None) -> Outcome:
    id, number = club.new_id(), tournaments.last_number(club.sql(), club.id) + 1
    unfinished = len(tournaments.unfinished(club.sql(), club.id))
    events: list[Event] = [
        accepted(opening.open_tournament(club.public, plan, id, number, unfinished, club.now))
    ]
    state = fold(events)
    tournament_log.append(club, Stream(id, (), state), events, state)
    record_act(club, by, "open_tournament", id)
    return Outcome(tournament=id)


def enter(club: LockedClub, player: str, id: str) -> Outcome:
    entrant = club.player(player)
    accepted(opening.may_enter(club.public, entrant, club.tournament(id).id, club.now))
    tournament_log.send(club, id, cmd.Enter(player, entrant.name))
    return Outcome(tournament=id)


def withdraw(club: LockedClub, player: str) -> Outcome:
    id = club.player(player).tournament
    if id is None:
        raise Refused(Refusal("not_entered"))
    tournament_log.send(club, id, cmd.Withdraw(player))
    hand = club.player(player).hand
    if hand and club.hand(hand).state.opened.venue.tournament == id:
        with suppress(Refused):  # an outage may just have voided it
            hands.send(club, hand, Leave(player))
    return Outcome(tournament=id)


def add_bots(club: LockedClub, id: str, bots: Sequence[str], by: str | None) -> Outcome:
    tournament_log.send(club, id, cmd.AddBots(tuple(bots)))
    record_act(club, by, "add_tournament_bots", id, str(len(bots)))
    return Outcome(tournament=id)


def start(club: LockedClub, id: str, by: str | None, on_schedule: bool = False) -> Outcome:
    state = club.tournament(id).state
    # Nobody gives up a seat for a start that is going to be refused or cancelled.
    _, started = accepted(decide(state, cmd.Start((), on_schedule), club.now))
    # Those who are not ready leave last, or their leaving would deal the others in.
    people = sorted(contenders(started), key=lambda player: _is_awaited(club, player))
    busy = tuple(player for player in people if not _make_free(club, player))
    tournament_log.send(club, id, cmd.Start(busy, on_schedule))
    record_act(club, by, "start_tournament", id)
    _regroup(club, id)
    return Outcome(tournament=id)


def cancel(club: LockedClub, id: str, by: str | None) -> Outcome:
    try:
        tournament_log.send(club, id, cmd.Cancel())
    except UnusableDatabase:
        _write_off(club, id)
    for hand in tournaments.unfinished_hands(club.sql(), club.id, id):
        with suppress(Refused):  # an outage may just have voided it
            voiding.void(club, hand, None)
    record_act(club, by, "cancel_tournament", id)
    return Outcome(tournament=id)


def advance(club: LockedClub, id: str, held_since: float | None) -> None:
    """Do what time alone calls for. It does nothing when nothing is due."""
    state = tournament_log.catch_up(club, id, held_since).state
    starts_at = state.opened.starts_at
    if state.status == "open" and starts_at is not None and starts_at <= club.now:
        start(club, id, None, on_schedule=True)
    else:
        _regroup(club, id)


def _regroup(club: LockedClub, id: str) -> None:
    before = club.tournament(id)
    if before.state.status != "playing":
        return
    after = tournament_log.send(club, id, cmd.Regroup(club.batch.rng, club.new_id))
    for event in after.events[len(before.events) :]:
        if isinstance(event, Seated):
            _deal(club, after.state, event)


def _deal(club: LockedClub, state: State, seated: Seated) -> None:
    opened, number = state.opened, 0
    if opened.place is not None:
        number = lowest_free({table.number for table in tables.open_tables(club.sql(), club.id)})
    where = club.id, club.row.frontend, opened.room, seated.table, opened.place
    venue = Venue(*where, number=number, tournament=opened.id)
    names = {id: player.name for id, player in club.players(seated.players).items()}
    entrants = tuple(
        Entrant(one.player, names.get(one.player, one.name), one.bot, one.chips)
        for one in map(state.entries.__getitem__, seated.players)
    )
    hands.apply(club, hands.begin(club, venue, state.rules), Draw(entrants))


def _is_awaited(club: LockedClub, id: str) -> bool:
    theirs = [player.hand for player in club.players([id]).values() if player.hand]
    return any(id in view(hand.state).to_act for hand in club.sound_hands(theirs))


def _make_free(club: LockedClub, id: str) -> bool:
    """Take an entrant from a pool or a table, unless they have a hand there to finish first."""
    for player in club.players([id]).values():
        if player.pool is not None:
            seats.leave_pool(club, player)
        if player.hand:
            sound = club.sound_hands([player.hand])
            if not sound or committed(sound[0].state, id):
                return False
            hands.apply(club, sound[0], Leave(id))
    return True


def _write_off(club: LockedClub, id: str) -> None:
    """End a tournament whose events are damaged, and keep them as they are."""
    head = schema.tournaments
    club.execute(update(head).where(head.c.id == id).values(written_off=True, due=None))
    entrants = directory.players_with(club.sql(), club.id, schema.players.c.tournament == id)
    for player in club.players(entrants).values():
        club.put_player(replace(player, tournament=None))
