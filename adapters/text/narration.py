"""What happened, as plain sentences."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, assert_never

from showhand import Entrant, Notice, Seat, View
from showhand import notices as told
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import (
    describe_verdict,
    show_card,
    show_cards,
    show_name,
)

Namer: TypeAlias = Callable[[Seat | Entrant], str]


def narrate(say: Say, notice: Notice, view: View, name: Namer | None = None) -> list[str]:
    """The lines that tell of `notice`: none for a mere clock, several for a showdown.

    `view` is the same viewer's view of the hand, at the notice or any time after it. The lines hold
    whatever the notice holds, so narrate the public's notices for a group. `name` replaces
    `show_name`, to escape a name or to say "You"; English is in the past tense, which suits both.
    """
    call = name or (lambda one: show_name(say, one))

    def about(key: str, seat: int, **facts: object) -> str:
        return say(key, name=call(view.seats[seat]), **facts)

    def about_player(key: str, player: str) -> list[str]:
        return [say(key, name=call(seat)) for seat in view.seats if seat.player == player]

    def by_seat(cards: Sequence[str | None]) -> str:
        seen = [(seat, card) for seat, card in enumerate(cards) if card]
        return say.listing(about("notice.card", s, card=show_card(say, card)) for s, card in seen)

    match notice:
        case told.Opened() | told.ClockSet():
            return []
        case told.Sat():
            return [say("notice.sat", name=call(notice.entrant))]
        case told.Queued():
            return [say("notice.queued", name=call(notice.entrant))]
        case told.Readied():
            return about_player("notice.readied", notice.player)
        case told.Left():
            leaver = Entrant(notice.player, notice.name, notice.bot, 0)
            return [say(f"notice.left.{notice.reason}", name=call(leaver))]
        case told.WalkedOut():
            key = "notice.left.removed" if notice.removed else "notice.walked_out"
            return about_player(key, notice.player)
        case told.Started():
            return [say("notice.started", ante=notice.ante, cap=notice.cap)]
        case told.Dealt():
            return [say("notice.dealt", cards=by_seat(notice.up))]
        case told.Drew():
            return [say("notice.drew")]
        case told.Chose(forced=None):
            return [about(f"notice.chose.{notice.choice or 'hidden'}", notice.seat)]
        case told.Chose():
            return [about(f"notice.chose.{notice.forced}", notice.seat)]
        case told.Turned():
            return [say("notice.turned", cards=by_seat(notice.up))]
        case told.RoundOpened():
            key = "notice.extra_round" if notice.extra else "notice.round"
            return [about(key, notice.opener, round=notice.round)]
        case told.Acted():
            return [about(_action_key(notice), notice.seat, paid=notice.paid, raised=notice.raised)]
        case told.WentAway():
            seconds = f"{view.rules.grace_seconds:g}"
            return [about("notice.went_away", seat, seconds=seconds) for seat in notice.seats]
        case told.Resumed():
            return [say("notice.resumed")]
        case told.Finished():
            return _ending(say, notice, view, call)
        case told.Voided(reason="expired") if view.venue.practice:
            return [say("daily.dropped")]
        case told.Voided():
            return [say(f"notice.voided.{notice.reason}")]
        case _:
            assert_never(notice)


def describe_lead(say: Say, notice: told.Finished, view: View, call: Namer) -> str | None:
    """Who led and what turned it. None when the others folded."""
    winner, lead = call(view.seats[notice.result.winner]), notice.lead
    if lead is None or lead.overtook is None or lead.drawn is None:
        return say("lead.held", winner=winner, card=lead.card) if lead else None
    return say(
        "lead.last_card" if lead.card == view.card else "lead.turned",
        winner=winner,
        leader=call(view.seats[lead.overtook]),
        beaten=say(f"category.{lead.beaten}"),
        card=lead.card,
        drawn=show_card(say, lead.drawn),
    )


def _action_key(notice: told.Acted) -> str:
    if notice.opens:
        return "notice.acted.bet"
    return f"notice.acted.{notice.forced or notice.move}"


def _ending(say: Say, notice: told.Finished, view: View, call: Namer) -> list[str]:
    result = notice.result
    lines = [
        say(
            "notice.showed",
            name=call(seat),
            cards=show_cards(say, (hole, *seat.up)),
            category=say(f"category.{category}"),
        )
        for seat, hole, category in zip(view.seats, notice.shown, result.categories, strict=True)
        if hole
    ]
    verdict = describe_verdict(say, result)
    key = "notice.won" if verdict else "notice.won_uncontested"
    winner = call(view.seats[result.winner])
    return [*lines, say(key, name=winner, pot=result.pot, verdict=verdict)]
