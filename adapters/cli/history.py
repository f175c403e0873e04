"""`showhand history`: the stored hands, as the public may see them."""

from collections.abc import Iterable
from datetime import datetime
from itertools import islice

import click

from showhand import Archive, View
from showhand.adapters.cli.options import db_option, json_option, lang_option
from showhand.adapters.cli.streams import print_json, printable
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_name, show_room


@click.command()
@click.option("--last", type=click.IntRange(1, 100_000), metavar="N", help="Only the latest N.")
@json_option
@lang_option
@db_option
def command(last: int | None, as_json: bool, say: Say, db: str) -> None:
    """List the stored hands, oldest first. Other commands take a hand's number or its id.

    With --json, tables that were never dealt are listed too. Damaged hands are left out: `audit`
    lists those.
    """
    with Archive(db) as archive:
        stored = archive.hands(newest_first=bool(last))
        hands: Iterable[View] = (hand for hand in stored if as_json or hand.card)
        if last:
            hands = reversed(list(islice(hands, last)))
        listed = False
        for hand in hands:
            listed = True
            if as_json:
                print_json(_facts(hand))
            else:
                print(printable(_line(say, hand)))
    if not listed and not as_json:
        print(say("history.empty"))


def _facts(hand: View) -> dict[str, object]:
    result = hand.result
    return {
        "id": hand.id,
        "status": hand.status,
        "number": hand.number,
        "club": hand.venue.club,
        "frontend": hand.venue.frontend,
        "room": hand.venue.room,
        "version": hand.version,
        "players": [{"id": seat.player, "name": seat.name, "bot": seat.bot} for seat in hand.seats],
        "pot": hand.pot,
        "winner": result.winner if result else None,
        "net": result.net if result else None,
    }


def _line(say: Say, hand: View) -> str:
    names = [show_name(say, seat) for seat in hand.seats]
    if result := hand.result:
        outcome = say.listing(f"{n} {net:+}" for n, net in zip(names, result.net, strict=True))
        if category := result.categories[result.winner]:
            outcome += f" ({say(f'category.{category}')})"
    else:
        outcome = f"{say.listing(names)} ({say(f'status.{hand.status}')})"
    when = datetime.fromtimestamp(hand.opened_at)
    room = show_room(say, hand.venue.room)
    return f"{hand.id}  {when:%Y-%m-%d %H:%M}  #{hand.number} {room}: {outcome}"
