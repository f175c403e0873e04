"""A table in words. All but `own_cards` take public views, so they cannot tell a hidden card."""

from collections.abc import Collection, Mapping

from showhand import Options, Seat, View
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import describe_options, show_card, show_cards

FACE_DOWN = "▓"
SEAL_DIGITS = 32  # as many as `showhand verify` needs to rule out a second seal that begins alike


def heading(say: Translator, view: View) -> str:
    room = say.room(view.venue.room)
    return say("chat.heading", number=view.number, room=room, pot=view.pot, cap=view.cap)


def seal(say: Translator, view: View) -> str:
    return say("chat.seal", seal=(view.seal or "")[:SEAL_DIGITS])


def seat_lines(names: Names, view: View) -> list[str]:
    """The cards come before the name, so that they line up in any font."""
    say = names.say

    def line(seat: Seat) -> str:
        hole = show_card(say, seat.hole) if seat.hole else FACE_DOWN
        drawn = f" {FACE_DOWN}" if view.swapping and not (seat.folded or view.over) else ""
        cards = f"{hole} {show_cards(say, seat.up)}{drawn}"
        key = "chat.seat.folded" if seat.folded else "chat.seat"
        return say(key, cards=cards, name=names(seat), stake=seat.stake)

    return [line(seat) for seat in view.seats]


def bet_prompt(names: Names, view: View, options: Options, *, on_web: bool) -> str:
    """Who is next, and what they may do."""
    name, say = names.listing(view, view.to_act), names.say
    if on_web:
        return say("chat.prompt.web", name=name, pot=view.pot)
    return say("chat.prompt", name=name, options=describe_options(say, options), pot=view.pot)


def early_prompts(names: Names, view: View, early: Mapping[str, Options]) -> list[str]:
    """What those whose turns are still to come may answer now: a line for each price."""
    by_options: dict[str, list[str]] = {}
    for player, options in early.items():
        by_options.setdefault(describe_options(names.say, options), []).append(player)
    return [
        names.say("chat.prompt.early", names=names.listing(view, players), options=options)
        for options, players in by_options.items()
    ]


def swap_prompt(names: Names, view: View, players: Collection[str], cards_by: str) -> str:
    if not players:
        return names.say("chat.prompt.swap.others")
    return names.say(f"chat.prompt.swap.{cards_by}", names=names.listing(view, players))


def gathering(names: Names, view: View, now: float) -> list[str]:
    say, rules, awaited = names.say, view.rules, names.listing(view, view.to_act)
    ante, cap, room = rules.ante * rules.base, rules.cap * rules.base, say.room(view.venue.room)
    lines = [
        say("chat.gathering", number=view.number, room=room, ante=ante, cap=cap),
        say("chat.seated", names=say.listing(names(s) + " ✓" * s.ready for s in view.seats)),
    ]
    if view.queue:
        lines.append(say("chat.queue", count=len(view.queue)))
    left = round(view.deadline - now) if view.deadline else 0
    if len(view.seats) == 1:
        return [*lines, say("chat.prompt.alone")]
    if 0 < left <= rules.ready_seconds:
        return [*lines, say("chat.prompt.hurry", names=awaited, seconds=left)]
    return [*lines, say("chat.prompt.ready" if view.vacancy else "chat.prompt.full", names=awaited)]


def summary(names: Names, view: View) -> str:
    """One table, in a list of the group's tables."""
    say = names.say
    return say(
        "chat.tables.line",
        number=view.venue.number,
        room=say.room(view.venue.room),
        status=say(f"status.{view.status}"),
        names=say.listing(map(names, view.seats)),
    )


def balances(names: Names, view: View) -> list[str]:
    """What each seat won or lost, if the hand was played out."""
    if view.result is None:
        return []
    nets = sorted(zip(view.result.net, view.seats, strict=True), key=lambda pair: -pair[0])
    return [names.say.listing(f"{names(seat)} {net:+}" for net, seat in nets)]


def own_cards(say: Translator, view: View) -> str:
    """For the viewer's eyes alone. It fits in a Telegram alert."""
    assert view.seat is not None
    seat = view.seats[view.seat]
    assert seat.hole is not None
    hole, up = show_card(say, seat.hole), show_cards(say, seat.up)
    made = say(f"category.{view.category}")
    if seat.drawn is None:
        return say("chat.own", hole=hole, up=up, made=made)
    key = "chat.own.choose" if view.options.swap else "chat.own.chosen"
    return say(key, hole=hole, drawn=show_card(say, seat.drawn), up=up, made=made)
