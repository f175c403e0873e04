"""What follows from a hand's or a tournament's events: further commands, to it or to others.

This is the one place where a hand meets its table's next hand, and its tournament.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, TypeAlias

from showhand.core.club.members import Club, Player
from showhand.core.hand import commands as to_hand
from showhand.core.hand import early, orders
from showhand.core.hand.early import Early
from showhand.core.hand.events import Acted, Chose, Entrant, Event
from showhand.core.hand.gathering import all_ready
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.core.hand.venue import Venue
from showhand.core.rules import Rules
from showhand.core.seal import Seal
from showhand.core.table.next_hand import next_rules, reseat
from showhand.core.table.seating import Applicant, lowest_free
from showhand.core.tournament import commands as to_tournament
from showhand.core.tournament import events as tournament_events
from showhand.core.tournament.opening import Plan, next_plan
from showhand.core.tournament.state import Entry
from showhand.core.tournament.state import State as TournamentState
from showhand.core.values import Value


class ToHand(Value, frozen=True):
    id: str
    command: to_hand.Command


class ToTournament(Value, frozen=True):
    id: str
    command: to_tournament.Command


class ToNewHand(Value, frozen=True):
    venue: Venue
    rules: Rules
    command: to_hand.Command
    seal: Seal | None = None  # if it was sealed ahead
    given: tuple[Early, ...] = ()  # the orders that carry over


class ToNewTournament(Value, frozen=True):
    plan: Plan


Message: TypeAlias = ToHand | ToTournament | ToNewHand | ToNewTournament


class Surroundings(Protocol):
    """The rest of the club, which is only looked at."""

    now: float

    @property
    def public(self) -> Club: ...

    def players(self, ids: Iterable[str]) -> dict[str, Player]:
        """Those whose rows are sound."""

    def entry(self, tournament: str | None, player: str) -> Entry | None:
        """The player's entry, if the tournament is being played."""

    def table_numbers(self) -> set[int]: ...

    def hands_of(self, tournament: str) -> Sequence[str]:
        """Those that are unfinished."""


def after_command(command: to_hand.Command, state: State, club: Surroundings) -> list[Message]:
    """A tournament pays only those who have made a move of their own."""
    if (tournament := state.opened.venue.tournament) and isinstance(command, to_hand.Play):
        entry = club.entry(tournament, command.player)
        if entry and not entry.moved:
            return [ToTournament(tournament, to_tournament.Move(command.player))]
    return []


def after_hand(
    events: Sequence[Event], state: State, held: tuple[Early, ...], club: Surroundings
) -> list[Message]:
    """`state` is the hand after `events`, and `held` were its early moves and orders before."""
    venue, messages = state.opened.venue, list[Message]()
    timed_out = _timed_out(events, state) if venue.tournament else []
    if venue.tournament:
        messages += [ToTournament(venue.tournament, to_tournament.GoSilent(id)) for id in timed_out]
    if state.over:
        messages += _after_the_end(state, held, club)
    elif command := _next_step(state, early.still_good(state, held), timed_out, club):
        messages.append(ToHand(state.opened.hand, command))
    return messages


def after_write_off(tournament: str | None, table: str, people: Iterable[Player]) -> list[Message]:
    """A damaged hand has no events to go by, and ends as a void one does."""
    if tournament:
        return [ToTournament(tournament, to_tournament.EndHand(table, {}))]
    return list(_arrivals(people))


def after_tournament(
    events: Sequence[tournament_events.Event], state: TournamentState, club: Surroundings
) -> list[Message]:
    messages: list[Message] = []
    for event in events:
        if isinstance(event, tournament_events.Retired) and state.entries[event.player].table:
            leavers = club.players([event.player]).values()
            messages += [ToHand(one.hand, to_hand.Leave(one.id)) for one in leavers if one.hand]
    if tables := [event for event in events if isinstance(event, tournament_events.Seated)]:
        messages += _deals(tables, state, club)
    if state.over:
        messages += [ToHand(id, to_hand.Void()) for id in club.hands_of(state.opened.id)]
        if plan := next_plan(state, club.public.settings, club.now):
            messages.append(ToNewTournament(plan))
    return messages


def applicant(club: Surroundings, player: Player, hand: State | None = None) -> Applicant:
    competing = club.entry(player.tournament, player.id) is not None
    return Applicant(club.public, player, hand, competing)


def _timed_out(events: Sequence[Event], state: State) -> list[str]:
    moves = (event for event in events if isinstance(event, Acted | Chose))
    return [state.players[move.seat] for move in moves if move.forced == "timed_out"]


def _next_step(
    state: State, held: tuple[Early, ...], timed_out: Sequence[str], club: Surroundings
) -> to_hand.Command | None:
    """A step that needs nobody's say."""
    if all_ready(state):
        return to_hand.Start(_wallets(state.people, club) if state.table.wallets else {})
    if held and (move := early.ready_move(state, held) or orders.ordered_move(state, held)):
        return move
    if tournament := state.opened.venue.tournament:
        for seat in awaited(state):
            entry = club.entry(tournament, state.players[seat])
            if entry and not entry.bot and (entry.silent or entry.player in timed_out):
                return to_hand.TimeOut(entry.player)
    return None


def _wallets(people: Sequence[str], club: Surroundings) -> dict[str, int]:
    """Somebody whose row is damaged has no chips to play with."""
    found = club.players(people)
    return {id: found[id].chips if id in found else 0 for id in people}


def _after_the_end(last: State, held: tuple[Early, ...], club: Surroundings) -> Iterator[Message]:
    venue = last.opened.venue
    if venue.practice:
        return
    if venue.tournament:
        net = dict(zip(last.players, last.result.net, strict=True)) if last.result else {}
        yield ToTournament(venue.tournament, to_tournament.EndHand(venue.table, net))
        return
    people = [applicant(club, player) for player in club.players(last.people).values()]
    if rules := next_rules(last, club.public, club.now):
        seal = orders.next_seal(last, held) if rules.deck_size == last.rules.deck_size else None
        dealing = tuple(one for one in held if one.keeps_dealing)
        yield ToNewHand(venue, rules, reseat(last, people), seal, dealing)
    yield from _arrivals(one.player for one in people if one.competing)


def _arrivals(people: Iterable[Player]) -> Iterator[Message]:
    """Entrants who had another hand to finish first now join their tournament."""
    for player in people:
        if player.tournament:
            yield ToTournament(player.tournament, to_tournament.Arrive(player.id))


def _deals(
    tables: Sequence[tournament_events.Seated], state: TournamentState, club: Surroundings
) -> Iterator[Message]:
    opened, taken = state.opened, club.table_numbers()
    for seated in tables:
        number = 0 if opened.place is None else lowest_free(taken)
        taken = taken | {number}
        where = opened.club, club.public.frontend, opened.room, seated.table, opened.place
        names = {id: player.name for id, player in club.players(seated.players).items()}
        entrants = tuple(
            Entrant(one.player, names.get(one.player, one.name), one.bot, one.chips)
            for one in (state.entries[id] for id in seated.players)
        )
        venue = Venue(*where, number=number, tournament=opened.id)
        yield ToNewHand(venue, state.rules, to_hand.Draw(entrants))
