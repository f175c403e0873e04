"""`showhand export`: write the record of a hand that is over, or of every hand in the log."""

import sys
from collections.abc import Iterator

import click

from showhand import OPERATOR, Archive, InvalidInput, NotFound, Record, UnusableDatabase, View
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.progress import counting_hands
from showhand.adapters.cli.records import find_hand, stored_viewer
from showhand.adapters.cli.spreadsheet import write_moves
from showhand.adapters.cli.streams import complain, print_json, unlogged
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("hand", required=False)
@db_option
@click.option(
    "--as",
    "who",
    metavar="PLAYER",
    default="public",
    help="A player's id or name: add the cards that they saw. By default, the public record.",
)
@click.option("--all", "everything", is_flag=True, help="Every hand in the log, in public.")
@click.option("--club", metavar="CLUB", help="With --all, only the club with this id or key.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["jsonl", "csv"], case_sensitive=False),
    help="With --all: a record a line, which is the default, or a row a move.",
)
@lang_option
def command(
    hand: str | None,
    db: str,
    who: str,
    everything: bool,
    club: str | None,
    form: str | None,
    say: Say,
) -> None:
    """Write the record of a finished or void HAND as one JSON document.

    \b
    showhand export HAND > hand.json
    showhand export --all --format csv > moves.csv

    `showhand history` lists the hands. `showhand verify` checks a record, with no database.
    """
    if (hand is None) != everything or (who != "public" if everything else club or form):
        raise InvalidInput(
            "give either a HAND, which takes --as, or --all, which takes --club and --format",
            key="export_what",
        )
    with unlogged(), Archive(db) as archive:
        if hand is None:
            _export_all(archive, club, form, say)
            return
        hand = find_hand(archive, hand)
        viewer = stored_viewer(who, archive.view(hand))
        if viewer is OPERATOR:
            raise InvalidInput(
                "--as: a record is for the public or for one player", key="record_viewer"
            )
        print_json(archive.export(hand, viewer))


def _export_all(archive: Archive, club: str | None, form: str | None, say: Say) -> None:
    """A damaged hand is named and left out, and the exit code is then 1."""
    ids = {name: one.id for one in archive.clubs() for name in (one.key, one.id)}
    if club is not None and club not in ids:
        raise NotFound("club", club)
    damaged = False

    def sound() -> Iterator[tuple[View, Record, float]]:
        nonlocal damaged
        for found in archive.exports(ids.get(club or ""), progress):
            if isinstance(found, UnusableDatabase):
                damaged = True
                complain(say.tell(found))
            else:
                yield found

    with counting_hands(say("rebuild.running")) as progress:
        if form == "csv":
            write_moves(sound())
        else:
            for _, record, _ in sound():
                print_json(record)
    if damaged:
        sys.exit(1)
