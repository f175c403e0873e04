"""The things of the game as plain strings: cards, names, moves on offer, refusals and results."""

from collections.abc import Iterable

from showhand.adapters.text.languages import Say
from showhand.core.cards import Card
from showhand.core.hand.events import Entrant, Result
from showhand.core.hand.state import Seat
from showhand.core.moves import MoveKind, Options
from showhand.core.ranking import Category, Tiebreak
from showhand.core.refusals import Refusal

SUIT_SYMBOLS = {"s": "♠", "h": "♥", "c": "♣", "d": "♦"}


def show_rank(rank: str) -> str:
    return "10" if rank == "T" else rank


def show_suit(say: Say, suit: str) -> str:
    return SUIT_SYMBOLS[suit] if say.symbols else say(f"suit.{suit}")


def show_card(say: Say, card: Card) -> str:
    """`10♠`, or `10s` on a screen that has no suit symbols."""
    rank, suit = card[0], card[1]
    return show_rank(rank) + (SUIT_SYMBOLS[suit] if say.symbols else suit)


def show_cards(say: Say, cards: Iterable[Card]) -> str:
    return " ".join(show_card(say, card) for card in cards)


def show_name(say: Say, one: Seat | Entrant) -> str:
    """A person's own name, or a computer player's in the reader's language."""
    number = one.name.removeprefix("Bot ")
    return say("bot.name", number=number) if one.bot and number.isdecimal() else one.name


def show_level(say: Say, bot: str) -> str:
    """A computer player's level. One that we have no word for goes by its own name."""
    return say(f"bot.level.{bot}") if say.knows(f"bot.level.{bot}") else bot


def show_room(say: Say, room: str) -> str:
    return say(f"room.{room}") if say.knows(f"room.{room}") else room


def option_labels(say: Say, options: Options) -> dict[MoveKind, str]:
    """Each move on offer with its price, in the order to show them: `{"call": "call 3", ...}`.

    A label is also what to type for the move, but for a raise that has a range.
    """
    labels: dict[MoveKind, str] = {}
    if options.check:
        labels["check"] = say("move.check")
    if options.call is not None:
        labels["call"] = say("option.call", price=options.call)
    if options.raise_:
        least, most = options.raise_
        key = "option.raise" if least == most else "option.raise_range"
        labels["raise"] = say(key, least=least, most=most)
    if options.allin is not None:
        labels["allin"] = say("option.allin", price=options.allin)
    if options.fold:
        labels["fold"] = say("move.fold")
    if options.keep:
        labels["keep"] = say("move.keep")
        labels["swap"] = say("move.swap")
    if options.ready:
        labels["ready"] = say("move.ready")
    return labels


def describe_options(say: Say, options: Options) -> str:
    """`call 3 / raise 1-2 / fold`, or nothing when there is nothing to do."""
    return " / ".join(option_labels(say, options).values())


def explain(say: Say, refusal: Refusal, options: Options | None = None) -> str:
    """Why the game said no, and what is possible instead if `options` are given."""
    key, facts = f"refusal.{refusal.code}", refusal.facts
    if refusal.code == "bad_amount":
        if facts["least"] == facts["most"]:
            key += ".fixed"
        elif facts["step"] > 1:
            key += ".stepped"
    why = say(key, **facts)
    return (
        say("option.instead", why=why, options=describe_options(say, options)) if options else why
    )


def describe_verdict(say: Say, result: Result) -> str | None:
    """What decided a showdown: `same pair: ♠ beats ♥`. None when the others folded."""
    verdict, category = result.verdict, result.categories[result.winner]
    if verdict is None or category is None:
        return None
    return describe_tiebreak(say, category, verdict.by, verdict.better, verdict.worse)


def describe_tiebreak(say: Say, category: Category, by: Tiebreak, better: str, worse: str) -> str:
    """The words for `Ranking.tiebreak`, given the better hand's category."""
    if by == "category":
        better, worse = say(f"category.{better}"), say(f"category.{worse}")
    elif by == "suit":
        better, worse = show_suit(say, better), show_suit(say, worse)
    else:
        better, worse = show_rank(better), show_rank(worse)
    key = f"verdict.{by}.{category}" if say.knows(f"verdict.{by}.{category}") else f"verdict.{by}"
    return say(key, better=better, worse=worse, category=say(f"category.{category}"))
