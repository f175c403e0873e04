"""What a table asks of a player who plays it in private."""

from showhand import Club, View
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import Names
from showhand.adapters.text.wording import describe_options


def call(names: Names, own: View, club: Club, now: float, *, with_cards: bool = True) -> list[str]:
    """A message's last lines. `own` is the player's view, so they can hold hidden cards."""
    say = names.say
    if own.over:
        return table_text.closing(say, own, club, now)
    if own.status == "gathering":
        return _gathering(names, own, now)
    if own.seat is None or own.seats[own.seat].folded:
        return [_waiting(names, own)]
    if own.options.swap:
        prompt = say("chat.own.reply")
    elif own.options:
        prompt = say("chat.private.prompt", pot=own.pot, options=describe_options(say, own.options))
    else:
        prompt = _waiting(names, own)
    return [table_text.own_cards(say, own)] * with_cards + [prompt]


def _waiting(names: Names, view: View) -> str:
    return names.say("chat.private.waiting", pot=view.pot, names=names.listing(view, view.to_act))


def _gathering(names: Names, own: View, now: float) -> list[str]:
    *lines, prompt = table_text.gathering(names, own, now)
    awaited = set(own.to_act) - set(own.dealing)
    if own.seat is None:
        return [*lines, prompt]
    if len(own.seats) == 1:
        prompt = names.say(f"chat.private.alone{'.apart' * (own.venue.place is None)}")
    elif awaited == {own.seats[own.seat].player}:
        hurried = own.clock_seconds == own.rules.ready_seconds
        prompt = prompt if hurried else names.say("chat.private.start")
    return [*lines, prompt]
