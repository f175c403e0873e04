from random import Random
from typing import get_args

import pytest

from showhand import Move, Options, Refusal, Rules
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.lesson import lesson
from showhand.adapters.text.narration import narrate
from showhand.adapters.text.wording import describe_tiebreak, explain, show_card
from showhand.core.hand import commands as cmd
from showhand.core.hand.decide import decide
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import open_hand
from showhand.core.hand.notices import Notice, notices
from showhand.core.hand.venue import Venue
from showhand.core.hand.views import view
from showhand.core.ranking import ranking
from showhand.core.rules import ROOMS
from showhand.core.seal import seal_deck
from tests.text.hands import moments

say = Say()


def story(events, state, viewer=None, say=say):
    seen = view(state, viewer)
    return [line for one in notices(events, state, viewer) for line in narrate(say, one, seen)]


def troubled_hand():
    """People come and go, one falls silent, and after an outage the hand is called off."""
    events = [open_hand("h", 1, Venue(), Rules(), seal_deck(28, Random(1)), 0)]
    state, now = fold(events), 0
    for command in [
        *(cmd.Sit(name, name, 100) for name in ("Ann", "Bo", "Cy")),
        cmd.AddBot("Ann", "easy"),
        cmd.RemoveBot("Ann", "bot-1"),
        *(cmd.Play(name, Move("ready")) for name in ("Ann", "Bo", "Cy")),
        cmd.Start({"Ann": 100, "Bo": 100, "Cy": 100}),
        cmd.Sit("Di", "Di", 100, queue=True),
        cmd.Outage(5, 0),
        cmd.Expire(),
        cmd.Leave("Cy"),
        cmd.Void(),
    ]:
        now += 100
        more, state = decide(state, command, now)
        events += more
    return events, state


def test_every_kind_of_notice_is_told_in_every_language():
    hands = [troubled_hand(), *((events, state) for events, state in moments() if state.over)]
    kinds = {type(one) for events, state in hands for one in notices(events, state)}
    assert kinds == set(get_args(Notice))
    for events, state in hands:
        tellings = {tuple(story(events, state, say=Say(language))) for language in LANGUAGES}
        assert len(tellings) == len(LANGUAGES)
        assert len({len(lines) for lines in tellings}) == 1


def test_a_computer_has_its_name_in_the_readers_language_even_after_it_has_left():
    assert "電腦1 離開了牌桌。" in story(*troubled_hand(), say=Say("zh-Hant"))


def test_the_public_is_told_neither_a_hidden_card_nor_who_swapped():
    for events, state in moments():
        if not state.over:
            told = " ".join(story(events, state))
            assert not any(show_card(say, card) in told for card in state.holes)
            assert "hole card" not in told


@pytest.mark.parametrize(
    ("better", "worse", "words"),
    [
        ("Ks Kd Th 9c 8c", "Kh Kc As Qs Js", "same pair: ♠ beats ♥"),
        ("Ks Kd Th 9c 8c", "Ts Tc As Qs Js", "higher pair: K beats 10"),
        ("Ks Kd 9h 9c 8c", "Kh Kc 8s 8h As", "same high pair, so the low pair decides: 9 beats 8"),
        ("Ah Kd Th 9c 8c", "Ad Kc Qs Js 8s", "same top card: ♥ beats ♦"),
        ("8s 8h 8d 9c Tc", "Ah Ac Ks Kh Js", "three of a kind beats two pair"),
    ],
)
def test_a_verdict_says_what_decided(better, worse, words):
    order, better, worse = ranking(Rules()), better.split(), worse.split()
    assert describe_tiebreak(say, order.category(better), *order.tiebreak(better, worse)) == words


def test_a_screen_without_suit_symbols_gets_the_suits_names():
    words = describe_tiebreak(Say(symbols=False), "pair", "suit", "s", "h")
    assert words == "same pair: spades beats hearts"


def test_a_refusal_says_why_and_what_is_possible():
    options = Options(fold=True, call=3, raise_=(1, 2), allin=98)
    assert explain(say, Refusal("must_call", {"owed": 3}), options) == (
        "There is 3 to call, so you cannot check. You can: call 3 / raise 1-2 / all in 98 / fold"
    )


@pytest.mark.parametrize(
    ("least", "most", "step", "words"),
    [(1, 5, 1, "from 1 to 5."), (20, 20, 1, "only raise now is 20"), (5, 25, 5, "in steps of 5")],
)
def test_a_bad_amount_is_answered_with_the_good_ones(least, most, step, words):
    facts = {"least": least, "most": most, "step": step}
    assert words in explain(say, Refusal("bad_amount", facts))


def test_the_lesson_teaches_the_rooms_own_rules():
    classic, quick = (" ".join(lesson(say, ROOMS[room])) for room in ("classic", "quick"))
    for words in ("swap", "extra rounds"):
        assert words in classic
        assert words not in quick
    rules = Rules(base=10, deck_size=32, low_straight=True, kickers=True, suit_order="shdc")
    custom = " ".join(lesson(say, rules))
    for words in ("antes 20", "50, 100 and 200", "A-7-8-9-10", "every rank", "♠ > ♥ > ♦ > ♣"):
        assert words in custom
