"""`showhand audit`: does everything stored follow from the events and the ledger?"""

import sys

import click
from msgspec.structs import replace

from showhand import Archive
from showhand.adapters.cli.options import db_option, json_option, lang_option
from showhand.adapters.cli.progress import counting_hands
from showhand.adapters.cli.streams import print_json, printable, unlogged
from showhand.adapters.text.languages import Say


@click.command()
@json_option
@lang_option
@db_option
def command(as_json: bool, say: Say, db: str) -> None:
    """Refold every hand and reconcile every chip. It is safe beside a running server.

    It names whatever is wrong, and then exits 1.
    """
    counting = counting_hands(say("audit.running"), in_logs=False)
    with unlogged(), Archive(db) as archive, counting as progress:
        audit = archive.audit(progress)
    if as_json:
        print_json(replace(audit, problems=tuple(map(str, audit.problems))))
    else:
        for problem in audit.problems:
            print(printable(say.tell(problem)))
        key = "audit.failed" if audit.problems else "audit.passed"
        print(say(key, hands=audit.hands, entries=audit.entries))
    if audit.problems:
        sys.exit(1)
