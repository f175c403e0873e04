"""The game taught in one screen, as one room plays it, or step by step in a hand."""

from collections.abc import Iterator

from showhand.adapters.text.languages import Say
from showhand.adapters.text.narration import Namer
from showhand.adapters.text.wording import show_card, show_cards, show_name, show_rank, show_suit
from showhand.core.cards import HAND_SIZE, deck_ranks
from showhand.core.hand.views import View
from showhand.core.ranking import CATEGORIES
from showhand.core.rules import Rules


def lesson(say: Say, rules: Rules) -> list[str]:
    """Short paragraphs, with every amount in chips. The reader's screen wraps them."""
    return [*_play(say, rules), *_ranking(say, rules)]


def guide(say: Say, view: View, name: Namer | None = None) -> list[str]:
    """What has just happened, and what the viewer can do. Nothing while others are awaited."""
    if view.seat is None or view.category is None:
        return []
    if view.result:
        shown = "showdown" if view.result.verdict else "folds"
        won = "won" if view.result.winner == view.seat else "lost"
        key = "folded" if view.seats[view.seat].folded else f"{won}_by_{shown}"
        return [say(f"guide.{key}", pot=view.pot, made=say(f"category.{view.category}"))]
    return [*_news(say, view, view.seat), *choices(say, view, name)] if view.options else []


def _news(say: Say, view: View, seat: int) -> Iterator[str]:
    me, made = view.seats[seat], say(f"category.{view.category}")
    assert me.hole is not None
    hole, own = show_card(say, me.hole), [act.round for act in view.actions if act.seat == seat]
    if me.drawn:
        drawn = show_card(say, me.drawn)
        yield say("guide.drew", drawn=drawn, made=made)
        yield say("guide.swap", drawn=drawn, hole=hole)
    elif not own:
        yield say("guide.goal", ante=view.rules.ante * view.rules.base)
        yield say("guide.dealt", hole=hole, up=show_cards(say, me.up), made=made)
    elif view.extra_round:
        yield say("guide.extra_round", cap=view.cap)
    elif own[-1] < view.round:
        key = "guide.last_card" if view.card == HAND_SIZE else "guide.card"
        yield say(key, up=show_cards(say, me.up), hole=hole, made=made)


def choices(say: Say, view: View, name: Namer | None = None) -> Iterator[str]:
    """What each of the viewer's bets would mean. It tells nothing of their cards."""
    options = view.options
    if options.call:
        bettor = next(view.seats[act.seat] for act in reversed(view.actions) if act.raised)
        yield say(
            "guide.call", name=name(bettor) if name else show_name(say, bettor), price=options.call
        )
    elif options.check and options.raise_:
        yield say("guide.check_or_bet", most=options.raise_[1])
    elif options.check:
        yield say("guide.check")
    elif options.raise_:
        yield say("guide.must_bet", least=options.raise_[0])
    if options.allin:
        yield say("guide.allin", price=options.allin)


def _play(say: Say, rules: Rules) -> Iterator[str]:
    base = rules.base
    yield say("lesson.goal", ante=rules.ante * base, cap=rules.cap * base)
    yield say("lesson.deal")
    first, second, third = (limit * base for limit in rules.round_limits)
    yield say("lesson.limits", first=first, second=second, third=third, last=rules.final_bet * base)
    yield say("lesson.allin", card=rules.allin_from_card)
    if rules.swap_cards:
        yield say("lesson.swap", cards=say.listing(sorted(rules.swap_cards)))
    if rules.extra_rounds:
        yield say("lesson.extra_rounds")


def _ranking(say: Say, rules: Rules) -> Iterator[str]:
    lowest = show_rank(deck_ranks(rules.deck_size)[0])
    order = " > ".join(say(f"category.{category}") for category in reversed(CATEGORIES))
    yield say("lesson.ranking", size=rules.deck_size, lowest=lowest, order=order)
    yield from fine_points(say, rules)


def fine_points(say: Say, rules: Rules) -> Iterator[str]:
    """What the order of the nine kinds of hand leaves open."""
    ranks = [show_rank(rank) for rank in deck_ranks(rules.deck_size)]
    suits = " > ".join(show_suit(say, suit) for suit in rules.suit_order)
    yield say("lesson.kickers" if rules.kickers else "lesson.no_kickers", suits=suits)
    if rules.low_straight:
        yield say("lesson.low_straight", cards="-".join(["A", *ranks[:4]]))
