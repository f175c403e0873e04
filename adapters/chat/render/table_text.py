"""A table in words. All but `own_cards` take public views, so they cannot tell a hidden card."""

from showhand import Options, Seat, View
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import describe_options, show_card, show_cards

FACE_DOWN = "▓"


def heading(say: Translator, view: View) -> str:
    room = say.room(view.venue.room)
    return say("chat.heading", number=view.number, room=room, pot=view.pot, cap=view.cap)


def seat_lines(say: Translator, view: View) -> list[str]:
    """The cards come before the name, so that they line up in any font."""

    def line(seat: Seat) -> str:
        hole = show_card(say, seat.hole) if seat.hole else FACE_DOWN
        drawn = f" {FACE_DOWN}" if view.swapping and not (seat.folded or view.over) else ""
        cards = f"{hole} {show_cards(say, seat.up)}{drawn}"
        key = "chat.seat.folded" if seat.folded else "chat.seat"
        return say(key, cards=cards, name=say.name(seat, view), stake=seat.stake)

    return [line(seat) for seat in view.seats]


def prompt(say: Translator, view: View, options: Options, buttons: bool) -> str:
    """Who is next, and what they may do."""
    if view.swapping:
        key = "chat.prompt.swap.buttons" if buttons else "chat.prompt.swap"
        return say(key, names=say.awaited(view))
    choices = describe_options(say, options)
    return say("chat.prompt", name=say.awaited(view), options=choices, pot=view.pot)


def gathering(say: Translator, view: View, now: float, *, with_seal: bool) -> list[str]:
    rules = view.rules
    ante, cap = rules.ante * rules.base, rules.cap * rules.base
    names = [say.name(seat, view) + (" ✓" if seat.ready else "") for seat in view.seats]
    lines = [
        say(
            "chat.gathering", number=view.number, room=say.room(view.venue.room), ante=ante, cap=cap
        ),
        say("chat.seated", names=say.listing(names)),
    ]
    if view.queue:
        lines.append(say("chat.queue", count=len(view.queue)))
    left = round(view.deadline - now) if view.deadline else None
    if len(view.seats) == 1:
        lines.append(say("chat.prompt.alone"))
    elif left is not None and 0 < left <= rules.ready_seconds:
        lines.append(say("chat.prompt.hurry", names=say.awaited(view), seconds=left))
    else:
        lines.append(say("chat.prompt.ready", names=say.awaited(view)))
    if with_seal:
        lines.append(say("chat.seal", seal=view.seal))
    return lines


def balances(say: Translator, view: View) -> list[str]:
    """What each seat won or lost, if the hand was played out."""
    if view.result is None:
        return []
    nets = sorted(zip(view.result.net, view.seats, strict=True), key=lambda pair: -pair[0])
    return [say.listing(f"{say.name(seat, view)} {net:+}" for net, seat in nets)]


def own_cards(say: Translator, view: View) -> str:
    """For the viewer's eyes alone. It fits in a Telegram alert."""
    assert view.seat is not None
    seat = view.seats[view.seat]
    assert seat.hole is not None
    hole, up = show_card(say, seat.hole), show_cards(say, seat.up)
    if seat.drawn is None:
        return say("chat.own", hole=hole, up=up)
    key = "chat.own.choose" if view.options.swap else "chat.own.chosen"
    return say(key, hole=hole, drawn=show_card(say, seat.drawn), up=up)
