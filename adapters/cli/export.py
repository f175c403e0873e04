"""`showhand export`: write the record of a hand that is over."""

import click

from showhand import OPERATOR, Archive, InvalidInput
from showhand.adapters.cli.options import any_lang_option, db_option
from showhand.adapters.cli.records import find_hand, stored_viewer
from showhand.adapters.cli.streams import print_json, unlogged


@click.command()
@click.argument("hand")
@db_option
@click.option(
    "--as",
    "who",
    metavar="PLAYER",
    default="public",
    help="A player's id or name: add the cards that they saw. By default, the public record.",
)
@any_lang_option
def command(hand: str, db: str, who: str) -> None:
    """Write the record of a finished or void HAND as one JSON document.

    \b
    showhand export HAND > hand.json

    `showhand history` lists the hands. `showhand verify` checks a record, with no database.
    """
    with unlogged(), Archive(db) as archive:
        hand = find_hand(archive, hand)
        viewer = stored_viewer(who, archive.view(hand))
        if viewer is OPERATOR:
            raise InvalidInput(
                "--as: a record is for the public or for one player", key="record_viewer"
            )
        print_json(archive.export(hand, viewer))
