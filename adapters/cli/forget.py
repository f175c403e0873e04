"""`showhand forget`."""

import sys

import anyio
import click

from showhand import Archive, Engine, Player
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.serve import config_option
from showhand.adapters.cli.streams import printable, unlogged
from showhand.adapters.cli.void import OPERATOR
from showhand.adapters.serving.config import load_config
from showhand.adapters.text.languages import Say


@click.command()
@click.argument("player")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@db_option
@config_option
@lang_option
def command(player: str, yes: bool, db: str, config_path: str | None, say: Say) -> None:
    """Erase the name and the platform's id of the person whose id is PLAYER, in all their groups.

    It asks first at a terminal. It is safe beside a running server, and to kill and run again.
    """
    config = load_config(config_path)
    Archive(db).close()  # which refuses a mistyped --db, for which an engine would make a database

    def engine() -> Engine:
        return Engine(
            db, settings=config.settings, frontend=OPERATOR, bots=config.bots, tick_seconds=None
        )

    async def find() -> list[Player]:
        async with engine() as running:
            return await running.same_person(player)

    async def forget() -> list[str]:
        async with engine() as running:
            return await running.forget(player, by=OPERATOR)

    with unlogged():
        person = anyio.run(find)
        if any(one.banned for one in person):
            print(say("forget.lifts_ban"))
        if not yes and sys.stdin.isatty():
            print(printable(say("forget.what", name=person[-1].name, clubs=len(person))))
            if not click.confirm(say("forget.sure")):
                print(say("forget.kept"))
                sys.exit(1)
        damaged = anyio.run(forget)
    print(say("forget.done"))
    if damaged:
        print(say("forget.damaged", ids=", ".join(damaged)))
        sys.exit(1)
