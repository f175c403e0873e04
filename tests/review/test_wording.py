from random import Random

import pytest

from showhand import advise
from showhand.adapters.text.coaching import describe_advice, describe_decision, describe_reason
from showhand.adapters.text.languages import LANGUAGES, Say, catalogue
from showhand.core.bots import BOTS
from showhand.core.hand.commands import Play
from showhand.core.hand.views import view
from showhand.core.review.appraisal import Appraisal
from showhand.core.review.coach import judge, review
from showhand.core.review.reasons import reason_for_fault, reason_for_fine
from tests.bots.spots import CLASSIC
from tests.core.notation import listed, played, shuffled


def reasons_in(seed):
    """Those for every legal move, and every other, in one hand of loose play."""
    rng = Random(seed)
    hand = played(deck=" ".join(shuffled(CLASSIC, rng)), chips=[100] * rng.choice([2, 2, 3]))
    while not hand.state.over:
        seat = hand.state.waiting[0]
        seen = Appraisal(view(hand.state, str(seat)))
        yield advise(seen.view)["reason"]
        for move in listed(hand.state, seat):
            fine = judge(seen, move)[0] == "fine"
            yield (reason_for_fine if fine else reason_for_fault)(seen, move)
        hand.do(Play(str(seat), BOTS[rng.choice(["random", "expert"])](seen.view, rng)))
    for player in hand.state.players:
        yield review(hand.events, player)["summary"]


@pytest.mark.slow
def test_each_reason_comes_up_and_has_a_sentence_in_every_language():
    reasons = {reason["key"]: reason for seed in range(40) for reason in reasons_in(seed)}
    lines = ("review.line", "review.grade", "advice.line", "review.summary.empty")
    written = {key for key in catalogue() if key.startswith(("review.", "advice."))}
    assert set(reasons) == {key for key in written if not key.startswith(lines)}
    for language in LANGUAGES:
        for reason in reasons.values():
            assert describe_reason(Say(language), reason).endswith((".", "。"))


def test_a_fault_is_told_with_its_cost_and_the_better_move():
    reason = {
        "key": "review.called_few_cards",
        "facts": {"price": 20, "pot": 64, "beaten": 2, "cards": 17, "chance": 12},
    }
    advice = {"chance": 2 / 17, "best": "fold", "best_amount": None, "reason": reason}
    call = {**advice, "move": "call", "amount": None, "loss": 12.0, "grade": "mistake", "card": 5}
    assert describe_decision(Say(), call) == (
        "Card 5, call: a mistake that cost about 12. You paid 20 to win 64, and could beat only"
        " 2 of the 17 cards that they might hold. The expert's move: fold."
    )
    reason = {"key": "advice.bet", "facts": {"chance": 80}}
    bet = {"chance": 0.8, "best": "raise", "best_amount": 5, "reason": reason}
    assert describe_advice(Say("zh-Hans"), bet).startswith("专家的选择：加 5。胜率有 80%")
