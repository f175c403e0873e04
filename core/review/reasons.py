"""Why a move is right or wrong, as the key of a message and the numbers that fill it in."""

from typing import TypedDict

from showhand.core.bots.plays import CALL, CHECK, FOLD, cheapest, rivals, unseen_cards
from showhand.core.cards import HAND_SIZE
from showhand.core.moves import Move
from showhand.core.review.appraisal import Appraisal, price_of


class Reason(TypedDict):
    key: str
    facts: dict[str, int]


def reason_for_advice(seen: Appraisal) -> Reason:
    best, view = seen.best, seen.view
    if view.swapping:
        key: str = best.kind
    elif best == FOLD:
        key = "beaten" if seen.chance == 0 else "outbet" if _looks_cheap(seen) else "dear"
    elif best == CALL:
        key = "call" if _looks_cheap(seen) else "call_thin"
    elif best == CHECK:
        key = "check"
    else:
        key = "bet" if _is_favourite(seen) else "bluff"
    return _reason(f"advice.{key}", seen, cheapest(view.options) if best == FOLD else best)


def reason_for_fine(seen: Appraisal, move: Move) -> Reason:
    return _reason("review.usual" if seen.is_usual(move) else "review.close", seen, move)


def reason_for_fault(seen: Appraisal, move: Move) -> Reason:
    view = seen.view
    if view.swapping:
        return _reason("review.wrong_card", seen, move)
    if move == FOLD:
        key = "folded_winner" if seen.chance == 1 else "folded_free"
        if seen.chance < 1 and not view.options.check:
            key = "folded_cheap" if seen.chance else "missed_bluff"
        return _reason(f"review.{key}", seen, cheapest(view.options))
    return _reason(f"review.{_fault_of_staying(seen, move)}", seen, move)


def _fault_of_staying(seen: Appraisal, move: Move) -> str:
    view, best = seen.view, seen.best
    if seen.is_blunder(move):
        return "called_beaten"
    if move in (CHECK, CALL):
        if best != FOLD:
            return "missed_bet" if _is_favourite(seen) else "missed_bluff"
        if _looks_cheap(seen):
            return "called_outbet"
        one_card_decides = view.card == HAND_SIZE and len(rivals(view)) == 1
        return "called_few_cards" if one_card_decides else "called_dear"
    if best in (FOLD, CHECK, CALL):
        return "overplayed" if _is_favourite(seen) else "bad_bluff"
    return "bet_too_much" if price_of(move, view) > price_of(best, view) else "bet_too_little"


def _is_favourite(seen: Appraisal) -> bool:
    return seen.chance > 1 / (len(rivals(seen.view)) + 1)


def _looks_cheap(seen: Appraisal) -> bool:
    """Whether staying in would pay, if the rivals' bets said nothing and no more were to come."""
    price = price_of(cheapest(seen.view.options), seen.view)
    return seen.chance > price / (seen.view.pot + price)


def _reason(key: str, seen: Appraisal, move: Move) -> Reason:
    view, percent = seen.view, round(100 * seen.chance)
    if 0 < seen.chance < 1:
        percent = min(max(percent, 1), 99)  # rounding must not promise a certainty
    facts = {"chance": percent, "price": price_of(move, view), "pot": view.pot}
    if key == "review.called_few_cards":
        cards = len(unseen_cards(view))
        facts |= {"beaten": round(seen.chance * cards), "cards": cards}
    return Reason(key=key, facts=facts)
