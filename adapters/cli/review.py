"""`showhand review`: what a player should have done in a hand."""

import click

import showhand
from showhand import InvalidInput, Record
from showhand.adapters.cli.game import FRONTEND
from showhand.adapters.cli.options import db_option, json_option, lang_option
from showhand.adapters.cli.records import find_hand, find_viewer, names_a_hand, read_record
from showhand.adapters.cli.screen import Screen
from showhand.adapters.cli.streams import print_json, unlogged
from showhand.adapters.library.review import reviewed
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("source", metavar="FILE|HAND")
@click.option(
    "--as",
    "who",
    metavar="PLAYER",
    help="Whose decisions in a HAND, by id or name. By default, yours in `showhand play`.",
)
@json_option
@lang_option
@db_option
def command(source: str, who: str | None, as_json: bool, say: Say, db: str) -> None:
    """Judge each decision in your own exported FILE (- for standard input), or in a stored HAND.

    Each is judged from what you could see at that moment, and never by how the hand ended.
    """
    if names_a_hand(source):
        record = _stored(db, source, who)
    elif who is None:
        record = read_record(source)
    else:
        raise InvalidInput(
            "--as: a file can be reviewed only for the player who exported it", key="review_file_as"
        )
    review = reviewed(say, record)
    return print_json(review) if as_json else Screen(say).review(review)


def _stored(db: str, source: str, who: str | None) -> Record:
    with unlogged(), showhand.Archive(db) as archive:
        hand = archive.view(find_hand(archive, source))
        if who is not None:
            return archive.export(hand.id, find_viewer(who, hand.seats))
        record = archive.export(hand.id)
        if hand.void_reason:
            return record
        if hand.venue.frontend != FRONTEND:
            raise InvalidInput(
                "you did not play this hand in `showhand play`; name its player with --as",
                key="review_whose",
            )
        return archive.export(hand.id, next(seat.player for seat in hand.seats if not seat.bot))
