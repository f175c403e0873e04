"""`showhand play`: hand after hand against computer players."""

from dataclasses import dataclass
from typing import NoReturn

import click
from anyio.from_thread import BlockingPortal, start_blocking_portal
from click.core import ParameterSource

from showhand import Engine, Refused, Rules, View
from showhand.adapters.cli.game import FRONTEND, Game, Wishes
from showhand.adapters.cli.keyboard import Aside, Keyboard
from showhand.adapters.cli.options import db_option, lang_option, read_bot_names, rules_option
from showhand.adapters.cli.screen import Screen
from showhand.adapters.cli.streams import printable
from showhand.adapters.library.bots import load_bot
from showhand.adapters.text.files import located
from showhand.adapters.text.languages import Say
from showhand.adapters.text.typed_moves import Typed, resolve
from showhand.adapters.text.wording import explain
from showhand.core.bots import BOTS
from showhand.core.checks import check_name
from showhand.core.errors import InvalidInput
from showhand.core.rules import MAX_SEATS, MIN_SEATS

_PAUSE_SECONDS = 0.5


@click.command()
@click.option(
    "--opponents",
    type=click.IntRange(MIN_SEATS - 1, MAX_SEATS - 1),
    metavar="N",
    help="How many computers to play against. At first, 2.",
)
@click.option(
    "--bots",
    "--bot",
    "--level",
    metavar="LEVEL,...",
    help="easy (at first), hard, expert, or your own as package.module:name. Several can be mixed.",
)
@rules_option
@click.option("--name", help="Your name at the table.")
@click.option("--fast", is_flag=True, help="Do not pause between the computers' moves.")
@lang_option
@db_option
def command(
    opponents: int | None,
    bots: str | None,
    rules: Rules,
    name: str | None,
    fast: bool,
    say: Say,
    db: str,
) -> None:
    """Play against computer players. Type `help` at the table to learn the game.

    Every move is saved before it is shown, so stop whenever you like: the same hand goes on next
    time. Your chips, opponents, rules and name are remembered too.
    """
    levels = read_bot_names(bots or "")
    if len(levels) > (seats := opponents or MAX_SEATS - 1):
        raise InvalidInput(
            "--bots: {count} are named, and there are seats for {seats}",
            key="too_many_bots",
            count=len(levels),
            seats=seats,
        )
    known = {**BOTS, **{level: load_bot(level) for level in levels}}
    if name is not None:
        with located("--name"):
            check_name(name)
    chosen = click.get_current_context().get_parameter_source("rules") != ParameterSource.DEFAULT
    wishes = Wishes(rules if chosen else None, opponents, levels)

    # The engine runs in a thread, which leaves this one free to wait for a line or for Ctrl-C.
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Engine(db, frontend=FRONTEND, bots=known)) as engine,
    ):
        game, keyboard = portal.call(Game.join, engine, name, wishes, known), Keyboard()
        pause = _PAUSE_SECONDS if keyboard.interactive and not fast else 0.0
        Sitting(portal, game, Screen(say, game.player, pause), keyboard).run()


class Quit(Exception):
    """The player asked to stop."""


@dataclass
class Sitting:
    """One run of `play`."""

    portal: BlockingPortal
    game: Game
    screen: Screen
    keyboard: Keyboard

    def run(self) -> None:
        try:
            self._hand_after_hand()
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            if not isinstance(stop, Quit):
                self.screen.line()
            playing = self.portal.call(self.game.refresh).in_play
            self.screen.tell("play.goodbye.playing" if playing else "play.goodbye")
            if isinstance(stop, KeyboardInterrupt):
                raise

    def _hand_after_hand(self) -> NoReturn:
        call, game, screen = self.portal.call, self.game, self.screen
        screen.tell("play.welcome", "bold")
        if hand := call(game.interrupted):
            if missing := game.missing_bots(hand):
                screen.tell("play.bots_missing", "yellow", bots=printable(",".join(missing)))
            elif game.differs(hand):
                screen.tell("play.changes_next", "yellow")
            screen.tell("play.resuming", number=hand.number)
            self._play(hand.id, seen=hand.version)
        while True:
            screen.line()
            if gift := call(game.top_up):
                screen.tell("play.topped_up", "yellow", gift=gift)
            hand = call(game.deal)
            screen.tell("play.dealing", "bold", number=hand.number, chips=self._chips())
            self._play(hand.id)

    def _play(self, hand: str, seen: int = 0) -> None:
        version = 0
        while True:
            update = self.portal.call(self.game.news, hand, version)
            view, version = update.view, update.view.version
            self.screen.story(update, seen)
            if view.over:
                break
            self.screen.table(view)
            self._decide(view)
        self.screen.tell("play.chips", chips=self._chips())
        self.portal.call(self.game.told, hand)
        if self.keyboard.interactive:
            self._wait_for_next(view)

    def _decide(self, view: View) -> None:
        """Ask until a move is made, here or in another terminal."""
        while True:
            self.screen.prompt(view)
            said = self.keyboard.read()
            if not isinstance(said, Typed):
                self._answer(said, view)
            elif (move := resolve(said, view)) is None:
                self.screen.tell("typed.no_showdown", "yellow")
            else:
                try:
                    return self.portal.call(self.game.move, view, move)
                except Refused as error:
                    self.screen.line(explain(self.screen.say, error.refusal), "yellow")
                    if error.code in ("stale", "hand_over", "already_chose"):
                        return None

    def _wait_for_next(self, view: View) -> None:
        while True:
            self.screen.tell("play.again", "cyan")
            said = self.keyboard.read()
            # A move typed out of habit also means "go on". It is not played.
            if isinstance(said, Typed) or said == "next":
                return
            self._answer(said, view)

    def _answer(self, aside: Aside | None, view: View) -> None:
        match aside:
            case "quit":
                raise Quit
            case "help":
                self.screen.help(view.rules)
            case "table":
                self.screen.table(view)
            case "chips":
                self.screen.tell("play.chips", chips=self._chips(view))
            case "next":
                self.screen.tell("play.move_first", "yellow")
            case None:
                self.screen.tell("play.not_understood", "yellow")

    def _chips(self, view: View | None = None) -> int:
        """All that the player has, less what they have staked in `view`."""
        player = self.portal.call(self.game.refresh)
        staked = (
            view.seats[view.seat].stake if view and not view.over and view.seat is not None else 0
        )
        return player.chips + player.in_play - staked
