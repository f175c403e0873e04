"""A command reaches a hand: decide, append, and keep seats and chips in step with the events."""

from collections.abc import Sequence

from msgspec.structs import replace

from showhand.core.errors import Refused
from showhand.core.hand.commands import Command, Reseat, Start
from showhand.core.hand.decide import decide
from showhand.core.hand.events import Entrant, Event, Resumed, Venue
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import all_ready, open_hand, table_goes_on
from showhand.core.hand.state import State
from showhand.core.rules import Rules
from showhand.core.seal import seal_deck
from showhand.store import ledger
from showhand.store.batch import Batch
from showhand.store.ids import new_id
from showhand.store.log import Hand
from showhand.store.records import Outcome
from showhand.store.results import results_of, with_result


def send(batch: Batch, hand: str, command: Command) -> Outcome:
    return outcome(apply(batch, reach(batch, hand), command))


def outcome(hand: Hand) -> Outcome:
    return Outcome(hand.state.opened.venue.table, hand.id, hand.state.version)


def reach(batch: Batch, id: str) -> Hand:
    """The hand, once it has dealt with any outage since its last event."""
    hand = batch.hand(id)
    if hand.state.deadline is not None:
        heartbeat = batch.heartbeat(hand.state.opened.venue.frontend)
        if heartbeat and heartbeat.outage(hand.events[-1].at, batch.now):
            # An outage that still goes on is as long as ever, however often clocks were reset.
            since = next(one.at for one in reversed(hand.events) if not isinstance(one, Resumed))
            if outage := heartbeat.outage(since, batch.now):
                return apply(batch, hand, outage)
    return hand


def apply(batch: Batch, hand: Hand, command: Command) -> Hand:
    """Carry out a command. If it is refused, nothing has changed."""
    before = hand.state
    decision = decide(before, command, batch.now)
    if not isinstance(decision, tuple):
        raise Refused(decision)
    events, state = decision
    if not events:
        return hand
    hand = batch.append(hand, events, state)
    if before.status == state.status == "playing" and before.queue == state.queue:
        return hand

    _move_people(batch, before, state)
    _move_chips(batch, hand, events)
    if all_ready(state):
        return apply(batch, hand, Start({p.id: p.chips for p in batch.players(state.people)}))
    if state.over and table_goes_on(state):
        venue = state.opened.venue
        rules = batch.settings(venue.club).rooms.get(venue.room, state.rules)
        people = {p.id: Entrant(p.id, p.name, None, p.chips) for p in batch.players(state.people)}
        apply(batch, begin(batch, venue, rules), Reseat(state, people))
    return hand


def begin(batch: Batch, venue: Venue, rules: Rules) -> Hand:
    """Open a hand with a freshly sealed deck, and nobody at it yet."""
    club = batch.club(venue.club)
    batch.put_club(replace(club, hands=club.hands + 1))
    id, seal = new_id(batch.now, batch.rng), seal_deck(rules.deck_size, batch.rng)
    opened = [open_hand(id, club.hands + 1, venue, rules, seal, batch.now)]
    state = fold(opened)
    return batch.append(Hand(id, (), state, 0), opened, state)


def whereabouts(state: State, player: str) -> tuple[str | None, bool, int]:
    """A player's `hand`, `queued` and `in_play`, as one hand has them."""
    if state.over:
        return None, False, 0
    if player in state.players:
        return state.opened.hand, False, state.cap
    return (state.opened.hand, True, 0) if player in state.people else (None, False, 0)


def _move_people(batch: Batch, before: State, state: State) -> None:
    for player in batch.players(list(dict.fromkeys(before.people + state.people))):
        hand, queued, in_play = whereabouts(state, player.id)
        if (hand, queued, in_play) == (player.hand, player.queued, player.in_play):
            continue
        if hand is None and player.hand != state.opened.hand:
            continue  # they have just sat down at another table
        played = state.over and state.started and player.id in state.players
        last_hand = state.opened.hand if played else player.last_hand
        moved = replace(player, hand=hand, queued=queued, in_play=in_play, last_hand=last_hand)
        batch.put_player(replace(moved, pool=None, pooled_at=None))


def _move_chips(batch: Batch, hand: Hand, events: Sequence[Event]) -> None:
    for event in events:
        for entry in ledger.entries_for(event, hand.state):
            batch.post(entry)
    for played in results_of(hand):
        batch.record(played)
        batch.put_player(with_result(batch.player(played.player), played))
