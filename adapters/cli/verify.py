"""`showhand verify`: check a record, and say what that proves and what it does not."""

from collections.abc import Iterator

import click

import showhand
from showhand.adapters.cli.drawing import make_console
from showhand.adapters.cli.options import db_option, json_option, lang_option
from showhand.adapters.cli.records import find_hand, names_a_hand, read_record
from showhand.adapters.cli.streams import print_json, unlogged
from showhand.adapters.library.verification import FlawedRecord, read_seal, replayed, verify
from showhand.adapters.text.files import located
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_name
from showhand.core.hand.evolve import fold
from showhand.core.proof.record import Record

# With fewer digits than this, an operator could find a second seal that begins with the same ones.
_SAFE_DIGITS = 32


def _noted_seal(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    with located("--seal"):
        return None if text is None else read_seal(text)


@click.command()
@click.argument("source", metavar="FILE|HAND")
@click.option(
    "--seal",
    "noted",
    metavar="HEX",
    callback=_noted_seal,
    help="The seal that you noted before you cut, or its beginning.",
)
@json_option
@lang_option
@db_option
def command(source: str, noted: str | None, as_json: bool, say: Say, db: str) -> None:
    """Check an exported FILE (- for standard input), or a stored HAND, by its seal and rules.

    A file needs no database. The exit status is 0 if the record holds, 1 if it does not, and 2 if
    it cannot be read.
    """
    if names_a_hand(source):
        with unlogged(), showhand.Archive(db) as archive:
            record = archive.export(find_hand(archive, source))
    else:
        record = read_record(source)
    if not as_json:
        return _explain(say, record, noted)
    try:
        return print_json(verify(record, seal=noted))
    except FlawedRecord as flaw:
        print_json({"holds": False, "flaw": flaw.code})
        raise


def _explain(say: Say, record: Record, noted: str | None) -> None:
    names = [show_name(say, seat) for seat in fold(replayed(say, record, noted)).seats]
    console = make_console()
    console.print(say("proof.holds", number=record.number), style="bold green")
    console.print(say("proof.seal", seal=record.seal))
    for name, seat in zip(names, record.seats, strict=True):
        # `repr` shows a cut exactly, and keeps it from moving the cursor.
        key = "proof.no_cut" if seat.cut is None else "proof.cut"
        console.print("  " + say(key, name=name, cut=repr(seat.cut)))
    for title, mark, lines in (
        (say("proof.proved.title"), "+", _proved(say, record, noted, names)),
        (say("proof.unproved.title"), "-", _unproved(say, record, noted)),
    ):
        console.print(f"\n{title}", style="bold")
        for line in lines:
            console.print(f"  {mark} {line}")


def _proved(say: Say, record: Record, noted: str | None, names: list[str]) -> Iterator[str]:
    if noted == record.seal:
        yield say("proof.proved.noted")
    elif noted:
        yield say("proof.proved.noted_part", digits=len(noted))
    if not record.seats:
        yield say("proof.proved.undealt")
        return
    yield say("proof.proved.cards", cards=len(record.openings))
    yield say("proof.proved.deal" if _was_cut(record) else "proof.proved.deal_uncut")
    if result := record.result:
        yield say("proof.proved.won", name=names[result.winner], pot=result.pot)
    else:
        yield say("proof.proved.void")


def _unproved(say: Say, record: Record, noted: str | None) -> Iterator[str]:
    if record.seats:
        yield say("proof.unproved.own_cut" if _was_cut(record) else "proof.unproved.shuffle")
    if noted is None:
        yield say("proof.unproved.seal") + say("proof.unproved.pass_seal")
    elif len(noted) < _SAFE_DIGITS:
        yield say("proof.unproved.short_seal", digits=_SAFE_DIGITS)
    yield say("proof.unproved.slots", slots=len(record.commitments) - len(record.openings))
    yield say("proof.unproved.operator")
    if record.seats:
        yield say("proof.unproved.story")


def _was_cut(record: Record) -> bool:
    return any(seat.cut is not None for seat in record.seats)
