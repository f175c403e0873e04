"""What holds for any rules and any play."""

import re
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from showhand.core.hand.commands import Leave, Outage, Play, Void
from showhand.core.hand.events import Event
from showhand.core.hand.evolve import fold
from showhand.core.hand.legal import awaited
from showhand.core.hand.notices import notices
from showhand.core.hand.views import OPERATOR, view
from showhand.core.moves import Move
from showhand.core.rules import Rules
from tests.core.notation import Hand, gathered, listed, played, shuffled

RULES = st.fixed_dictionaries(
    {},
    optional={
        "base": st.integers(1, 3),
        "ante": st.integers(1, 4),
        "cap": st.integers(5, 120),
        "round_limits": st.tuples(*[st.integers(1, 12)] * 3),
        "final_bet": st.integers(5, 30),
        "allin_from_card": st.integers(2, 5),
        "swap_cards": st.lists(st.integers(3, 5), unique=True),
        "extra_rounds": st.booleans(),
        "deck_size": st.sampled_from([28, 32, 52]),
        "kickers": st.booleans(),
        "low_straight": st.booleans(),
        "suit_order": st.permutations("shcd").map("".join),
    },
)
any_hand = given(RULES, st.integers(2, 5), st.integers(0, 2**32).map(Random))
KINDS = ("fold", "check", "call", "allin", "keep", "swap", "ready")
ANY_MOVE = [*map(Move, KINDS), *(Move("raise", amount) for amount in (None, *range(-1, 92)))]


def deal(rules, seats, rng):
    chips = [rng.randint(15, 400) for _ in range(seats)]
    deck = " ".join(shuffled(Rules().changed(rules), rng))
    return played(deck=deck, chips=chips, min_chips=5, **rules)


def play_on(hand, rng):
    """Yield each state of a random hand, with leavers, time-outs and outages mixed in."""
    for _ in range(1000):
        yield hand.state
        if hand.state.over:
            return
        seat, luck = rng.choice(awaited(hand.state)), rng.random()
        player = hand.state.players[seat]
        if luck < 0.02:
            hand.wait(60)
        elif luck < 0.04:
            hand.do(
                rng.choice([Leave(rng.choice(hand.state.players)), Outage(5, hand.now), Void()])
            )
        else:
            moves = list(listed(hand.state, seat))
            gentle = [move for move in moves if move.kind in ("check", "call")]
            hand.do(Play(player, rng.choice(gentle if gentle and luck < 0.6 else moves)))
    raise AssertionError("the hand did not end")


@any_hand
def test_every_hand_ends_and_conserves_chips(rules, seats, rng):
    for state in play_on(deal(rules, seats, rng), rng):
        assert all(seat.stake <= state.cap <= seat.chips for seat in state.seats)
    if result := state.result:
        assert sum(result.net) == 0
        assert not state.seats[result.winner].folded
        for at, seat in enumerate(state.seats):
            assert result.net[at] == (result.pot if at == result.winner else 0) - seat.stake


@settings(max_examples=30)
@any_hand
def test_the_listed_moves_are_exactly_the_accepted_ones(rules, seats, rng):
    hand = deal(rules, seats, rng)
    for state in play_on(hand, rng):
        for seat, player in enumerate(state.players):
            accepted = {move for move in ANY_MOVE if not hand.refusal(Play(player, move))}
            assert accepted == set(listed(state, seat))


@any_hand
def test_refolding_the_stored_events_gives_the_live_state_at_every_version(rules, seats, rng):
    hand = gathered("abcde"[:seats], seed=rng.random(), **rules)
    states = list(play_on(hand, rng))
    stored = msgspec.json.decode(msgspec.json.encode(hand.events), type=list[Event])
    assert [fold(stored[: state.version]) for state in states] == states


def told(hand, viewer):
    """Every byte that a viewer can get: notices, the view at each version, and refusals."""
    output = [notices(hand.events, hand.state, viewer)]
    for version in range(1, len(hand.events) + 1):
        then = Hand(hand.events[:version])
        output += [view(then.state, viewer), *(then.refusal(f"{viewer} {kind}") for kind in KINDS)]
    return msgspec.json.encode(output)


@settings(max_examples=60)
@any_hand
def test_what_a_viewer_may_not_see_changes_nothing_that_they_get(rules, seats, rng):
    hand = deal(rules, seats, rng)
    viewer = rng.choice([None, *hand.state.players])
    *_, last = play_on(hand, rng)

    # Another world: every card that the viewer never sees is different, and wherever another player
    # kept or swapped, they may have done the opposite with the two cards the other way round.
    deck, choices = list(last.deck), {}
    holding = {seat: [seat] for seat in range(seats)}  # where each hole card could have been dealt
    seen = {card for seat in last.seats for card in (*seat.up, seat.hole)}
    for version, event in enumerate(hand.events, 1):
        if type(event).__name__ != "Chose":
            continue
        slot = (fold(hand.events[:version]).card - 1) * seats + event.seat
        hole, swapped = holding[event.seat][-1], event.choice == "swap"
        if str(event.seat) != viewer and not event.forced and rng.random() < 0.5:
            deck[hole], deck[slot], swapped = deck[slot], deck[hole], not swapped
            choices[version] = "swap" if swapped else "keep"
        holding[event.seat].append(slot if swapped else hole)
    if viewer:
        seen.update(last.deck[int(viewer) :: seats][: last.card])
    unseen = [card for card in shuffled(last.rules, rng) if card not in seen]
    deck = [card if card in seen else unseen.pop() for card in deck]

    chips = [seat.chips for seat in last.seats]
    other = played(deck=" ".join(deck), chips=chips, min_chips=5, **rules)
    while not other.state.over:
        repeat(other, hand.events[other.state.version], choices.get(other.state.version + 1))
    assert told(other, viewer) == told(hand, viewer)


def repeat(hand, event, choice):
    """Send the command that led to `event` in the first world."""
    hand.now, kind = event.at, type(event).__name__
    if kind == "WentAway" or getattr(event, "forced", None):
        hand.wait(0)
    elif kind == "Acted":
        hand.do(
            Play(str(event.seat), Move(event.move, event.raised if event.move == "raise" else None))
        )
    elif kind == "Chose":
        hand.do(f"{event.seat} {choice or event.choice}")
    elif kind == "WalkedOut":
        hand.do(Leave(event.player))
    else:
        hand.do(Outage(5, hand.now) if kind == "Resumed" else Void())


def test_no_repr_holds_a_hidden_card_or_the_seals_secret():
    hand = gathered("ab").do("a ready", "b ready")
    for _ in range(2):
        hand.do(f"{view(hand.state).to_act[0]} check")
    state = hand.do("a swap").state
    text = repr([state, hand.events, view(state, OPERATOR), notices(hand.events, state, OPERATOR)])
    assert set(re.findall(r"'([2-9TJQKA][shcd])'", text)) == {seat.up[0] for seat in state.seats}
    assert state.opened.seal.secret not in text
    assert "'swap'" not in text
