"""One run of `play`, `learn` or `challenge`: between the keyboard, the game and the screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NoReturn

from anyio.from_thread import BlockingPortal, start_blocking_portal

from showhand import Bot, Engine, InvalidInput, Refused, View
from showhand.adapters.cli.game import FRONTEND, Game, Wishes
from showhand.adapters.cli.keyboard import Aside, Keyboard, Retry
from showhand.adapters.cli.screen import Screen
from showhand.adapters.cli.streams import printable
from showhand.adapters.text.coaching import describe_advice
from showhand.adapters.text.languages import Say
from showhand.adapters.text.typed_moves import Typed, resolve
from showhand.adapters.text.wording import explain

_PAUSE_SECONDS = 0.5


@contextmanager
def sitting(
    db: str, say: Say, name: str | None, wishes: Wishes, bots: Mapping[str, Bot], *, fast: bool
) -> Iterator["Sitting"]:
    # The engine runs in a thread, which leaves this one free to wait for a line or for Ctrl-C.
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Engine(db, frontend=FRONTEND, bots=bots)) as engine,
    ):
        game, keyboard = portal.call(Game.join, engine, name, wishes, bots), Keyboard()
        pause = _PAUSE_SECONDS if keyboard.interactive and not fast else 0.0
        yield Sitting(portal, game, Screen(say, game.player, pause), keyboard)


class Practising(Exception):
    """A practice hand has been dealt, and any other waits until it is over."""


class Quit(Exception):
    """The player asked to stop."""


@dataclass
class Sitting:
    portal: BlockingPortal
    game: Game
    screen: Screen
    keyboard: Keyboard
    challenging: bool = False  # the day's deal comes before any real hand

    def run(self, *, only_the_challenge: bool = False) -> None:
        self.challenging = only_the_challenge
        try:
            if not only_the_challenge:
                self.screen.tell("play.welcome", "bold")
            while True:
                with suppress(Practising):
                    self._practise()
                    if only_the_challenge:
                        return
                    self._hand_after_hand()
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            if not isinstance(stop, Quit):
                self.screen.line()
            playing = self.portal.call(self.game.in_a_hand)
            self.screen.tell("play.goodbye.playing" if playing else "play.goodbye")
            if isinstance(stop, KeyboardInterrupt):
                raise

    def review_todays(self, number: int) -> None:
        hands = self.portal.call(self.game.daily).own_hands
        if number > len(hands):
            raise InvalidInput(
                "that hand of today's deal is not finished; finished so far: {played}",
                key="daily_hand_unfinished",
                played=len(hands),
            )
        if review := self.portal.call(self.game.review, hands[number - 1]):
            self.screen.review(review)

    def _practise(self) -> None:
        call, game, screen = self.portal.call, self.game, self.screen
        while hand := call(game.practice):
            assert hand.venue.practice
            screen.line()
            screen.tell(f"play.practice.{hand.venue.practice.kind}", "bold")
            self._play(hand.id, seen=hand.version)
        if self.challenging:
            self._challenge()

    def _challenge(self) -> None:
        call, game, screen = self.portal.call, self.game, self.screen
        if call(game.daily).played == 0:
            screen.tell("daily.about")
        while (deal := call(game.daily)).played < deal.hands:
            hand = call(game.play_daily)
            screen.line()
            screen.tell("daily.hand", "bold", number=deal.played + 1)
            self._play(hand.id, seen=hand.version)
        self.challenging = False
        screen.results(deal, game.player.id, *call(game.how_the_day_went))

    def _hand_after_hand(self) -> NoReturn:
        call, game, screen = self.portal.call, self.game, self.screen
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
            self.screen.guide(view)
            self._decide(view)
        self.screen.guide(view)
        if not view.venue.practice:
            self.screen.tell("play.chips", chips=self._chips())
        self.portal.call(self.game.told, view)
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
        after_practice = "play.again.daily" if self.challenging else "play.again.real"
        while True:
            self.screen.tell(after_practice if view.venue.practice else "play.again", "cyan")
            said = self.keyboard.read()
            # A move typed out of habit also means "go on". It is not played.
            if isinstance(said, Typed) or said == "next":
                return
            self._answer(said, view)

    def _answer(self, aside: Aside | Retry | None, view: View) -> None:
        try:
            self._carry_out(aside, view)
        except Refused as error:
            self.screen.line(explain(self.screen.say, error.refusal), "yellow")

    def _carry_out(self, aside: Aside | Retry | None, view: View) -> None:
        match aside:
            case "hint":
                advice = self.portal.call(self.game.hint, view)
                self.screen.line(describe_advice(self.screen.say, advice))
            case "learn":
                self.portal.call(self.game.learn)
                raise Practising
            case "challenge":
                self.challenging = True
                raise Practising
            case "review" | Retry():
                self._look_back(aside)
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

    def _look_back(self, asked: Aside | Retry) -> None:
        review = self.portal.call(self.game.review)
        if review is None:
            return self.screen.tell("play.nothing_to_review", "yellow")
        count, costliest = len(review["decisions"]), review["costliest"]
        worst = count if costliest is None else costliest + 1
        if not isinstance(asked, Retry) or not count:
            self.screen.review(review)
            return self.screen.tell("play.retry", "cyan", number=worst) if count else None
        number = worst if asked.number is None else asked.number
        if not 1 <= number <= count:
            return self.screen.tell("play.no_such_decision", "yellow", count=count)
        self.portal.call(self.game.retry, number - 1)
        raise Practising

    def _chips(self, view: View | None = None) -> int:
        """All that the player has, less what they have staked in `view`."""
        player = self.portal.call(self.game.refresh)
        if view and view.id == player.hand and view.seat is not None:
            return player.chips + player.in_play - view.seats[view.seat].stake
        return player.chips + player.in_play
