"""A command reaches a hand: decide, append, and carry on until a person is awaited."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec.structs import replace

from showhand.core.club.members import Player
from showhand.core.errors import UnusableDatabase, accepted
from showhand.core.hand import early
from showhand.core.hand.commands import ClockWentBack, Command, Expire, Outage, Start, TimeOut
from showhand.core.hand.decide import decide
from showhand.core.hand.events import Acted, Chose, Event, Resumed
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import all_ready, open_hand
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.core.hand.venue import Venue
from showhand.core.rules import Rules
from showhand.core.seal import seal_deck
from showhand.core.table.next_hand import next_rules, reseat
from showhand.core.table.seating import Applicant
from showhand.core.tournament.commands import Arrive, EndHand, GoSilent
from showhand.store.commands import seasons, tournament_log
from showhand.store.db import heartbeats, ledger, schema
from showhand.store.db.event_log import HANDS, Hand, Stream
from showhand.store.projections import heads, results, seats, wallets
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub


def send(club: LockedClub, hand: str, command: Command) -> Outcome:
    return outcome(apply(club, catch_up(club, hand), command))


def outcome(hand: Hand) -> Outcome:
    return Outcome(hand.state.opened.venue.table, hand.id, hand.state.version)


def catch_up(club: LockedClub, id: str) -> Hand:
    """The hand, once it has dealt with any outage or change of the clock since its last event."""
    hand = club.hand(id)
    if not hand.state.over and (command := _lost_time(club, hand)):
        with club.batch.even_if_refused():
            return apply(club, hand, command)
    return hand


def expire(club: LockedClub, id: str, attended: Collection[str]) -> Outcome:
    """Only a process that runs the club's frontend knows if its players have had their prompt."""
    hand = catch_up(club, id)
    home = hand.state.opened.venue.frontend
    if home not in attended and home in _awaited_frontends(club, hand):
        return outcome(hand)
    return outcome(apply(club, hand, Expire()))


def undelivered(club: LockedClub, id: str, outage: Outage) -> Outcome:
    """The awaited players have been without their prompt, so no clock may have run for them."""
    if tournament := club.hand(id).state.opened.venue.tournament:
        with suppress(UnusableDatabase):
            tournament_log.catch_up(club, tournament, outage.ended - outage.seconds)
    return send(club, id, outage)


def reschedule(club: LockedClub, id: str) -> None:
    """Store when the hand is really due."""
    if not (hand := club.hand(id)).state.over:
        heads.put_hand(club, hand)


def apply(club: LockedClub, hand: Hand, command: Command) -> Hand:
    """Carry out a command and all that follows from it. If it is refused, nothing has changed."""
    return carry_on(club, _append(club, hand, command))


def carry_on(club: LockedClub, hand: Hand) -> Hand:
    """Take each step that needs nobody's say. The hand must not have been over before."""
    while not hand.state.over and (command := _next_step(club, hand)):
        hand = _append(club, hand, command)
    if hand.state.over:
        _after_the_hand(club, hand.state)
    return hand


def begin(club: LockedClub, venue: Venue, rules: Rules) -> Hand:
    """Open a hand with a freshly sealed deck, and nobody at it yet."""
    club.change(hands=club.row.hands + 1)
    id, seal = club.new_id(), seal_deck(rules.deck_size, club.batch.rng)
    opened: list[Event] = [open_hand(id, club.row.hands, venue, rules, seal, club.now)]
    state, rows = fold(opened), club.batch.inserts(schema.events)
    return heads.put_hand(club, HANDS.extend(Stream(id, (), state), opened, state, rows))


def applicant(club: LockedClub, player: Player, hand: State | None = None) -> Applicant:
    competing = tournament_log.entry_of(club, player.tournament, player.id) is not None
    return Applicant(club.public, player, hand, competing)


def _lost_time(club: LockedClub, hand: Hand) -> Command | None:
    state, last = hand.state, hand.events[-1].at
    if heartbeats.in_the_future(last, club.now):
        return ClockWentBack()
    if state.deadline is None:
        return None
    gaps = club.gaps(_awaited_frontends(club, hand))
    if not gaps or not heartbeats.outage(gaps, last):
        return None
    # An outage that still goes on is as long as ever, however often the clock was restarted.
    since = next(one.at for one in reversed(hand.events) if not isinstance(one, Resumed))
    return heartbeats.outage(gaps, min(since, last))


def _awaited_frontends(club: LockedClub, hand: Hand) -> set[str]:
    """One frontend going down is no outage for a player who plays through another."""
    state = hand.state
    home = state.opened.venue.frontend
    if hand.guest is None:
        return {home}
    people = club.players(state.players[seat] for seat in awaited(state))
    return {player.via or home for player in people.values()}


def _append(club: LockedClub, hand: Hand, command: Command) -> Hand:
    before = hand.state
    events, state = accepted(decide(before, command, club.now))
    if not events:
        return hand
    if state.result:
        seasons.keep_up(club)
    hand = HANDS.extend(hand, events, state, club.batch.inserts(schema.events))
    if hand.early:
        hand = replace(hand, early=early.still_good(state, hand.early))
    if (before.status, before.players, before.queue) != (state.status, state.players, state.queue):
        hand = heads.put_hand(club, _move_people_and_chips(club, before, hand, events))
    else:
        heads.put_move(club, hand)
    if tournament := state.opened.venue.tournament:
        for event in events:
            if isinstance(event, Acted | Chose) and event.forced == "timed_out":
                tournament_log.notify(club, tournament, GoSilent(state.players[event.seat]))
    return hand


def _move_people_and_chips(
    club: LockedClub, before: State, hand: Hand, events: Sequence[Event]
) -> Hand:
    state = hand.state
    seats.seat_people(club, state, before.people)
    wallets.post(club, ledger.entries_of(events, state))
    if finished := results.results_of(hand):
        season = club.row.season
        club.batch.inserts(schema.settlements).append((hand.id, club.batch.moment(), season, None))
        results.record(club, finished, season)
    results.record_void(club, hand)
    return replace(hand, guest=None if state.over else seats.guest_frontend(club, state.people))


def _next_step(club: LockedClub, hand: Hand) -> Command | None:
    state = hand.state
    if all_ready(state):
        return Start(_wallets(club, state.people) if state.table.wallets else {})
    if hand.early and (held := early.ready_move(state, hand.early)):
        return held
    if tournament := state.opened.venue.tournament:
        for seat in awaited(state):
            entry = tournament_log.entry_of(club, tournament, state.players[seat])
            if entry and entry.silent:
                return TimeOut(entry.player)
    return None


def _wallets(club: LockedClub, people: Sequence[str]) -> dict[str, int]:
    """Somebody whose row is damaged has no chips to play with."""
    found = club.players(people)
    return {id: found[id].chips if id in found else 0 for id in people}


def _after_the_hand(club: LockedClub, last: State) -> None:
    venue = last.opened.venue
    if venue.tournament:
        net = dict(zip(last.players, last.result.net, strict=True)) if last.result else {}
        tournament_log.notify(club, venue.tournament, EndHand(venue.table, net))
        return
    people = [applicant(club, player) for player in club.players(last.people).values()]
    if rules := next_rules(last, club.public, club.now):
        apply(club, begin(club, venue, rules), reseat(last, people))
    for one in people:
        if one.player.tournament and one.competing:
            tournament_log.notify(club, one.player.tournament, Arrive(one.player.id))
