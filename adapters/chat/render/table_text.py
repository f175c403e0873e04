"""A table in words. It holds a hidden card only if it is given the view of that card's owner."""

from collections.abc import Collection, Sequence

from showhand import Club, Options, Seat, View, why_closed
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import describe_options, explain, show_card, show_cards

FACE_DOWN = "▓"
SEAL_DIGITS = 32  # as many as `showhand verify` needs to rule out a second seal that begins alike


def heading(say: Translator, view: View) -> str:
    room = say.room(view.venue.room)
    if view.venue.practice and view.venue.practice.deal:
        hand = say("daily.hand", number=view.venue.practice.deal)
        return say("chat.heading.daily", hand=hand, pot=view.pot, cap=view.cap)
    if view.venue.practice:
        return say("chat.heading.practice", pot=view.pot, cap=view.cap)
    return say("chat.heading", number=view.number, room=room, pot=view.pot, cap=view.cap)


def seal(say: Translator, view: View) -> str:
    return say("chat.seal", seal=(view.seal or "")[:SEAL_DIGITS])


def next_seal(say: Translator, view: View) -> str:
    return say("chat.seal.next", seal=(view.next_seal or "")[:SEAL_DIGITS])


def compose(
    names: Names,
    view: View,
    story: Sequence[str],
    scene: View | None,
    legend: Sequence[str] | None,
    call: Sequence[str],
) -> str:
    """What happened, the seats, and what is to be done. A picture's `legend` replaces the seats."""
    seats = legend or []
    if scene and legend is None and scene.status == "playing":
        seats = [heading(names.say, scene), *seat_lines(names, scene)]
    gap = "\n\n" if seats or view.status != "playing" else "\n"
    return gap.join("\n".join(part) for part in (story, seats, call) if part)


def closing(say: Translator, view: View, club: Club, now: float) -> list[str]:
    """What can be done now that a table has closed."""
    if view.venue.tournament or view.venue.practice:
        return []
    if refusal := why_closed(club, now):
        return [say("chat.closed.hours", hours=explain(say, refusal))]
    return [say("chat.closed")]


def seat_lines(names: Names, view: View) -> list[str]:
    """The cards come before the name, so that they line up in any font."""
    say = names.say

    def line(seat: Seat) -> str:
        hole = show_card(say, seat.hole) if seat.hole else FACE_DOWN
        drawn = f" {FACE_DOWN}" if view.swapping and not (seat.folded or view.over) else ""
        cards = f"{hole} {show_cards(say, seat.up)}{drawn}"
        key = "chat.seat.folded" if seat.folded else "chat.seat"
        return say(key, cards=cards, name=names(seat) + names.badge(seat.player), stake=seat.stake)

    return [line(seat) for seat in view.seats]


def bet_prompt(names: Names, view: View, options: Options, *, on_web: bool) -> str:
    """Who is next, and what they may do."""
    name, say = names.listing(view, view.to_act), names.say
    if on_web:
        return say("chat.prompt.web", name=name, pot=view.pot)
    return say("chat.prompt", name=name, options=describe_options(say, options), pot=view.pot)


def swap_prompt(names: Names, view: View, players: Collection[str], cards_by: str) -> str:
    if not players:
        return names.say("chat.prompt.swap.others")
    return names.say(f"chat.prompt.swap.{cards_by}", names=names.listing(view, players))


def gathering(names: Names, view: View, now: float) -> list[str]:
    say, rules = names.say, view.rules
    awaited = names.listing(view, set(view.to_act) - set(view.dealing))
    ante, cap, room = rules.ante * rules.base, rules.cap * rules.base, say.room(view.venue.room)
    seated = (names(seat) + names.badge(seat.player) + " ✓" * seat.ready for seat in view.seats)
    lines = [
        say("chat.gathering", number=view.number, room=room, ante=ante, cap=cap),
        say("chat.seated", names=say.listing(seated)),
    ]
    if view.queue:
        lines.append(say("chat.queue", count=len(view.queue)))
    left = round(view.deadline - now) if view.deadline else 0
    if len(view.seats) == 1:
        return [*lines, say("chat.prompt.alone")]
    if not awaited:
        return [*lines, say("chat.prompt.dealing")]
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
