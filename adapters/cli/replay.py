"""`showhand replay`: step through an exported or a stored hand."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate

import click
from rich.text import Text

import showhand
from showhand import InvalidInput, Notice, View
from showhand.adapters.cli.drawing import coloured, draw_table, make_console
from showhand.adapters.cli.options import db_option, lang_option
from showhand.adapters.cli.records import (
    find_hand,
    find_viewer,
    names_a_hand,
    read_record,
    stored_viewer,
)
from showhand.adapters.cli.streams import unlogged
from showhand.adapters.library.verification import replayed
from showhand.adapters.text.languages import Say
from showhand.adapters.text.narration import narrate
from showhand.adapters.text.typing_habits import bare
from showhand.core.errors import quoted
from showhand.core.hand.evolve import evolve, fold
from showhand.core.hand.legal import LAST_ORDINARY_ROUND
from showhand.core.hand.notices import Drew, RoundOpened, notices
from showhand.core.hand.views import view


@dataclass(frozen=True)
class Replay:
    """One viewer's hand, from either source."""

    say: Say
    notices: Sequence[Notice]
    view_at: Callable[[int], View]

    def told(self, version: int) -> list[Text]:
        lines = narrate(self.say, self.notices[version - 1], self.view_at(version))
        return [Text.assemble((f"{version:>3}  ", "dim"), coloured(line)) for line in lines]

    def table(self, version: int) -> Text:
        return draw_table(self.say, self.view_at(version))


@click.command()
@click.argument("source", metavar="FILE|HAND")
@db_option
@click.option(
    "--as",
    "who",
    metavar="PLAYER|public|operator",
    help="Whose cards to show, by id or name. By default a file's own viewer, or the public.",
)
@click.option("--at", "version", type=int, metavar="VERSION", help="Show just this moment.")
@click.option("--all", "at_once", is_flag=True, help="Tell the whole hand without waiting.")
@lang_option
def command(
    source: str, db: str, who: str | None, version: int | None, at_once: bool, say: Say
) -> None:
    """Step through an exported FILE (- for standard input), or a HAND in the database.

    Each line begins with its version. On a terminal it waits after each step; in a pipe it tells
    the whole hand. A file is verified first.
    """
    with _opened(say, source, db, who) as replay:
        if version is not None:
            if not 1 <= version <= len(replay.notices):
                raise InvalidInput(
                    "--at: this hand has versions 1 to {count}",
                    key="no_such_version",
                    count=len(replay.notices),
                )
            _show(replay, version)
        elif at_once or source == "-" or not (os.isatty(0) and os.isatty(1)):
            _tell(replay)
        else:
            _step(replay)


@contextmanager
def _opened(say: Say, source: str, db: str, who: str | None) -> Iterator[Replay]:
    if not names_a_hand(source):
        yield _from_file(say, source, who)
        return
    with unlogged(), showhand.Archive(db) as archive:
        hand = find_hand(archive, source)
        viewer = stored_viewer(who or "public", archive.view(hand))
        told = archive.notices(hand, viewer)
        yield Replay(say, told, lambda version: archive.view(hand, viewer, version=version))


def _from_file(say: Say, path: str, who: str | None) -> Replay:
    record = read_record(path)
    events = replayed(say, record)
    states = list(accumulate(events[1:], evolve, initial=fold(events[:1])))
    viewer = record.viewer if who is None else find_viewer(who, states[-1].seats)
    if viewer not in (None, record.viewer):
        raise InvalidInput(
            "--as: this record does not hold the hidden cards of {who}",
            key="cards_not_in_record",
            who=quoted(who),
        )
    return Replay(
        say, notices(events, states[-1], viewer), lambda version: view(states[version - 1], viewer)
    )


def _show(replay: Replay, version: int) -> None:
    make_console().print(*replay.told(version), replay.table(version), sep="\n")


def _tell(replay: Replay) -> None:
    """Every line, with the table wherever there are new cards to decide on, and at the end."""
    console, last = make_console(), len(replay.notices)
    for version, notice in enumerate(replay.notices, 1):
        for line in replay.told(version):
            console.print(line)
        betting = isinstance(notice, RoundOpened) and notice.round <= LAST_ORDINARY_ROUND
        if betting or isinstance(notice, Drew) or version == last:
            console.print(replay.table(version))


def _step(replay: Replay) -> None:
    console, say, last = make_console(), replay.say, len(replay.notices)
    stops = [version for version in range(1, last) if replay.told(version)] + [last]
    version = stops[0]
    console.print(say("replay.keys"), style="dim")
    _show(replay, version)
    while True:
        console.print(f"{version}/{last} > ", end="")
        if not (line := sys.stdin.buffer.readline()):
            console.print()
            return
        typed = bare(line.decode(sys.stdin.encoding, "replace"))
        if typed in ("q", "quit", "退出") or (not typed and version == last):
            return
        if not typed:
            version = min(stop for stop in stops if stop > version)
        elif typed in ("b", "back"):
            version = max((stop for stop in stops if stop < version), default=version)
        elif re.fullmatch("[0-9]{1,9}", typed) and 1 <= int(typed) <= last:
            version = int(typed)
        else:
            console.print(say("replay.keys"), style="dim")
            continue
        _show(replay, version)
