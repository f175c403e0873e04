"""A hand that is over, in words. All but `review` are public."""

from collections.abc import Iterator, Sequence

from showhand import Notice, Record, Review, View
from showhand import notices as told
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.coaching import describe_decision, describe_reason
from showhand.adapters.text.narration import describe_lead, narrate

_MOST_LETTERS = 1800  # in one message: Discord takes 2,000
_MOST_MESSAGES = 4
_BETS_A_LINE = 12


def account(names: Names, view: View, notices: Sequence[Notice]) -> list[str]:
    """Every bet, in as few messages as will hold them. An endless hand loses its middle."""
    say, end = names.say, notices[-1]
    seats = [table_text.heading(say, view), *table_text.seat_lines(names, view)]
    lines = [*(seats if view.card else []), *_bets(names, view, notices)]
    if isinstance(end, told.Finished) and (lead := describe_lead(say, end, view, names)):
        lines.append(lead)
    lines.append(narrate(say, end, view, names)[-1])
    lines += [table_text.seal(say, view), say("chat.hand_id", id=view.id)]
    parts = [lines[0]]
    for line in lines[1:]:
        if len(parts[-1]) + len(line) < _MOST_LETTERS:
            parts[-1] += f"\n{line}"
        else:
            parts.append(line)
    if len(parts) > _MOST_MESSAGES:
        parts[2:-1] = [f"{parts[2]}\n…"]
    return parts


def verdict(names: Names, view: View, record: Record) -> str:
    """What the check of a record has proved, and what it cannot."""
    say = names.say
    facts = {"number": view.number, "seal": record.seal[: table_text.SEAL_DIGITS]}
    if not record.seats:
        return say("chat.verified.undealt", **facts)
    cutters = names.listing(view, [seat.player for seat in record.seats if seat.cut is not None])
    deal = say("chat.verified.cut", names=cutters) if cutters else say("chat.verified.uncut")
    if view.result is None:
        return say("chat.verified.void", deal=deal, **facts)
    return say("chat.verified.won", name=names(view.seats[view.result.winner]), deal=deal, **facts)


def review(say: Translator, view: View, judged: Review) -> str:
    """For its player alone, since a chance of winning gives a folded card away."""
    number = view.venue.practice.deal if view.venue.practice else view.number
    lines = [say("chat.review", number=number, summary=describe_reason(say, judged["summary"]))]
    if (costliest := judged["costliest"]) is not None:
        lines.append(describe_decision(say, judged["decisions"][costliest]))
    return "\n".join(lines)


def _bets(names: Names, view: View, notices: Sequence[Notice]) -> Iterator[str]:
    rounds: list[list[str]] = []
    for notice in notices:
        if isinstance(notice, told.RoundOpened):
            rounds.append([])
        elif isinstance(notice, told.Acted):
            rounds[-1] += narrate(names.say, notice, view, names)
    for number, bets in enumerate(rounds, 1):
        for first in range(0, len(bets), _BETS_A_LINE):
            some = " ".join(bets[first : first + _BETS_A_LINE])
            yield names.say("chat.account.round", round=number, bets=some)
