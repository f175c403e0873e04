"""Before the deal: who sits, who waits, who is ready, and when the hand starts."""

from itertools import count

from showhand.core.hand import commands as cmd
from showhand.core.hand.dealer import deal
from showhand.core.hand.events import (
    Entrant,
    Event,
    LeaveReason,
    Left,
    Opened,
    Queued,
    Readied,
    Sat,
    Voided,
    WalkedOut,
)
from showhand.core.hand.state import Seat, State
from showhand.core.hand.venue import Venue, traits
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_SEATS, MIN_SEATS, Rules
from showhand.core.seal import Seal, cut_digest, seat_order, slot_order

MAX_QUEUE = 20
# Coming, going and cutting could otherwise grow a hand's stream for ever.
MAX_COMINGS_AND_GOINGS = 1000


def open_hand(
    hand: str, number: int, venue: Venue, rules: Rules, seal: Seal | None, now: float
) -> Opened:
    seconds = rules.cut_seconds if traits(venue).drawn else rules.idle_seconds
    return Opened(now, hand, number, venue, rules, seal, rules.deadline(now, seconds))


def short_of_chips(rules: Rules, chips: int) -> Refusal | None:
    if chips < rules.chips_to_sit:
        return Refusal("too_few_chips", {"chips": chips, "needed": rules.chips_to_sit})
    return None


def ample_chips(rules: Rules) -> int:
    """Enough for any hand, which is what the house gives a computer."""
    return max(rules.cap, rules.min_chips) * rules.base


def computer(rules: Rules, number: int, bot: str) -> Entrant:
    return Entrant(f"bot-{number}", f"Bot {number}", bot, ample_chips(rules))


def committed(state: State, player: str) -> bool:
    """Whether the player's seat stays in this hand even if they leave."""
    return player in state.players and (state.started or state.table.drawn)


def all_ready(state: State) -> bool:
    """Whether the hand needs nothing but `Start`."""
    seats = state.seats
    return state.status == "gathering" and len(seats) >= MIN_SEATS and all(s.ready for s in seats)


def vacancy(state: State) -> bool:
    return state.status == "gathering" and not state.table.drawn and not _no_seat(state)


def sit(state: State, command: cmd.Sit, now: float) -> list[Event] | Refusal:
    if command.player in state.people:
        return Refusal("already_seated")
    if refusal := short_of_chips(state.rules, command.chips):
        return refusal
    entrant = Entrant(command.player, command.name, None, command.chips)
    if not (refusal := _no_seat(state)):
        return [Sat(now, entrant)]
    if not command.queue or refusal.code == "table_worn_out":
        return refusal
    return [Queued(now, entrant)] if len(state.queue) < MAX_QUEUE else Refusal("queue_full")


def add_bot(state: State, command: cmd.AddBot, now: float) -> list[Event] | Refusal:
    if not any(seat.player == command.by and not seat.left for seat in state.seats):
        return Refusal("not_seated")
    if not state.table.wallets:
        return Refusal("in_tournament")
    number = next(n for n in count(1) if f"bot-{n}" not in state.players)
    return _no_seat(state) or [Sat(now, computer(state.rules, number, command.bot))]


def remove_bot(state: State, command: cmd.RemoveBot, now: float) -> list[Event] | Refusal:
    bots = {seat.player for seat in state.seats if seat.bot}
    if command.by not in state.players or command.player not in bots:
        return Refusal("not_seated")
    if committed(state, command.player):
        return Refusal("table_playing")
    return leave(state, command.player, now)


def leave(state: State, player: str, now: float, removed: bool = False) -> list[Event] | Refusal:
    if committed(state, player):
        gone = state.seats[state.players.index(player)].left
        return [] if gone else [WalkedOut(now, player, removed)]
    here: tuple[Seat | Entrant, ...] = (*state.seats, *state.queue)
    for one in here:
        if one.player == player:
            return [unseat(one, "removed" if removed else "left", now)]
    return Refusal("not_seated")


def ready(state: State, seat: Seat, cut: str | None, now: float) -> list[Event] | Refusal:
    """Saying it again is no new decision, so it is not on offer, but it does replace the cut."""
    if seat.left:
        return Refusal("not_seated")
    if seat.ready and state.version >= MAX_COMINGS_AND_GOINGS:
        return Refusal("table_worn_out")
    return [Readied(now, seat.player, cut or None)]


def reseat(state: State, command: cmd.Reseat, now: float) -> list[Event]:
    last = command.last
    timed_out = {last.players[seat] for seat in last.timed_out}
    staying: list[Seat | Entrant] = [*(seat for seat in last.seats if not seat.left), *last.queue]
    events: list[Event] = []
    seated = 0
    for one in staying:
        bot = Entrant(one.player, one.name, one.bot, ample_chips(state.rules)) if one.bot else None
        entrant = bot or command.people.get(one.player)
        if entrant is None:
            events.append(unseat(one, "left", now))
        elif one.player in timed_out:
            events.append(unseat(one, "timed_out", now))
        elif short_of_chips(state.rules, entrant.chips):
            events.append(unseat(one, "too_few_chips", now))
        else:
            events.append(Sat(now, entrant) if seated < MAX_SEATS else Queued(now, entrant))
            seated += 1
    return events


def start(state: State, command: cmd.Start, now: float) -> list[Event]:
    """Deal as the cuts decide, unless somebody's chips have gone since they sat down."""
    rules, seal = state.rules, state.opened.seal
    assert seal is not None and all_ready(state)
    entrants = {
        seat.player: Entrant(
            seat.player, seat.name, seat.bot, command.chips.get(seat.player, seat.chips)
        )
        for seat in state.seats
    }
    if short := [one for one in entrants.values() if short_of_chips(rules, one.chips)]:
        return [unseat(one, "too_few_chips", now) for one in short]
    digest = cut_digest(seal.root, dict(state.cuts))
    seating = [entrants[player] for player in seat_order(digest, entrants)]
    deck = [seal.deck[slot] for slot in slot_order(digest, rules.deck_size)]
    return [deal(rules, seating, deck, now)]


def next_step(state: State, now: float) -> Event | None:
    """Give a free seat to the head of the queue, or close a table that has no people."""
    if state.queue and len(state.seats) < MAX_SEATS:
        return Sat(now, state.queue[0])
    # In a tournament the computers play on by themselves.
    return None if state.people or not state.table.wallets else Voided(now, "empty")


def unseat(one: Seat | Entrant, reason: LeaveReason, now: float) -> Left:
    return Left(now, one.player, one.name, reason)


def _no_seat(state: State) -> Refusal | None:
    if state.version >= MAX_COMINGS_AND_GOINGS:
        return Refusal("table_worn_out")
    if state.started:
        return Refusal("table_playing")
    return Refusal("table_full") if len(state.seats) == MAX_SEATS else None
