"""`showhand void`: call a hand off, even one whose stored events are damaged."""

from contextlib import suppress

import anyio
import click

from showhand import Archive, DamagedHand, Engine, Settings
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.records import find_hand
from showhand.adapters.cli.serve import config_option
from showhand.adapters.cli.streams import unlogged
from showhand.adapters.serving.config import load_config
from showhand.adapters.text.languages import Say

# Both a frontend that no club has, so that no clock runs here, and the admin in the club's acts.
OPERATOR = "operator"


@click.command()
@click.argument("hand")
@db_option
@config_option
@lang_option
def command(hand: str, db: str, config_path: str | None, say: Say) -> None:
    """Call an unfinished HAND off, and give every stake back. It is safe beside a running server.

    If `audit` lists the hand as damaged, the stakes come back from the ledger, its players and its
    table are freed, and the damaged rows are kept. A sound table goes on to its next hand, under
    the same rules or those of --config.
    """
    config = load_config(config_path)
    settings = config.settings
    # An archive refuses a mistyped --db, for which an engine would make a database.
    with unlogged(), Archive(db) as archive, suppress(DamagedHand):
        hand = find_hand(archive, hand, guess=False)
        seen = archive.view(hand)
        if config_path is None:
            settings = Settings(rooms={**settings.rooms, seen.venue.room: seen.rules.shortened()})

    async def void() -> None:
        async with Engine(
            db, settings=settings, frontend=OPERATOR, bots=config.bots, tick_seconds=None
        ) as engine:
            await engine.void(hand, by=OPERATOR)

    with unlogged():
        anyio.run(void)
    print(say("void.done", hand=hand))
