"""The day's deal and honours in words. Only `results` may not be shown to the whole group."""

from collections.abc import Sequence
from typing import get_args

from showhand import Daily, DailyStanding, Honour, HonourKind, View
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.daily import hand_by_hand, name_honour, show_day, show_times

_TOP = 3
_MOST_LINES = 5  # however many share the top places


def progress(say: Translator, view: View, deal: Daily) -> list[str]:
    """Beside a hand of the deal: how the game goes as the first begins, and the score so far."""
    practice = view.venue.practice
    assert practice is not None
    if view.over and practice.day != deal.day:
        return [say("chat.daily.new_day")]
    if view.over:
        return [say("daily.so_far", played=deal.played, hands=deal.hands, score=f"{deal.score:+}")]
    has_moved = any(action.seat == view.seat for action in view.actions)
    return [say("daily.about")] * (practice.deal == 1 and not has_moved)


def boards(names: Names, deal: Daily, week: Sequence[DailyStanding], viewer: str) -> list[str]:
    say = names.say
    return [
        say("chat.daily.today", count=len(deal.standings)),
        *_lines(names, leaders(deal.standings, viewer)),
        say("chat.daily.week"),
        *_lines(names, leaders(week, viewer)),
    ]


def results(
    names: Names, deal: Daily, week: Sequence[DailyStanding], viewer: str, expert: Sequence[int]
) -> str:
    """For a player who has finished, in private."""
    say = names.say
    place = [say("daily.place", rank=deal.rank, count=len(deal.standings))] * bool(deal.rank)
    hands = [*place, *hand_by_hand(say, deal, viewer, expert), say("chat.daily.review")]
    return "\n\n".join("\n".join(part) for part in (hands, boards(names, deal, week, viewer)))


def day_ended(names: Names, deal: Daily) -> list[str]:
    say = names.say
    heading = say("chat.daily.ended", day=show_day(deal), count=len(deal.standings))
    lines = [heading, *_lines(names, leaders(deal.standings))]
    if deal.divided:
        nets = [one.nets[deal.divided - 1] for one in deal.standings]
        low, high = f"{min(nets):+}", f"{max(nets):+}"
        lines.append(say("daily.divided", number=deal.divided, low=low, high=high))
    return [*lines, say("chat.daily.invitation")] if say.word("challenge") else lines


def leaders(standings: Sequence[DailyStanding], viewer: str = "") -> list[DailyStanding]:
    """The top places, and the viewer's own."""
    return [
        one
        for at, one in enumerate(standings)
        if (one.rank <= _TOP and at < _MOST_LINES) or one.player == viewer
    ]


def honours(names: Names, player: str, held: Sequence[Honour]) -> str:
    say = names.say
    lines = [
        say(f"honour.{one.kind}.mark")
        + say("chat.help.line", word=name_honour(say, one), does=say(f"honour.{one.kind}.for"))
        for one in held
    ]
    return "\n".join([say("chat.honours", name=names.of(player)), *lines])


def new_honours(names: Names, earned: Sequence[Honour]) -> list[str]:
    """A line for each kind, the best first."""
    say, lines = names.say, []
    for kind in get_args(HonourKind):
        if theirs := {one.player: one for one in earned if one.kind == kind}:
            who = say.listing(names.of(id) + show_times(one) for id, one in theirs.items())
            honour = say(f"honour.{kind}.mark") + say(f"honour.{kind}")
            lines.append(say("chat.honours.new", honour=honour, names=who))
    return lines


def _lines(names: Names, standings: Sequence[DailyStanding]) -> list[str]:
    return [
        f"{one.rank}. {names.of(one.player, one.name)}{names.badge(one.player)} {one.score:+}"
        for one in standings
    ]
