"""What `play` shows."""

import time
from collections.abc import Sequence

from rich.text import Text

from showhand import (
    Daily,
    DailyStanding,
    Notice,
    Player,
    Review,
    Rules,
    Seat,
    Update,
    View,
    notices,
)
from showhand.adapters.cli.drawing import coloured, draw_table, make_console
from showhand.adapters.cli.game import NAMELESS
from showhand.adapters.cli.streams import can_show
from showhand.adapters.cli.wrapping import wrapped
from showhand.adapters.text.coaching import describe_decision, describe_reason
from showhand.adapters.text.daily import hand_by_hand, share
from showhand.adapters.text.languages import Say
from showhand.adapters.text.lesson import guide, lesson
from showhand.adapters.text.narration import describe_lead, narrate
from showhand.adapters.text.wording import option_labels, show_card, show_name
from showhand.core.hand.events import Entrant

_WIDEST_TEXT = 100
_GRADE_STYLES = {"fine": "", "slip": "yellow", "mistake": "red"}


class Screen:
    def __init__(self, say: Say, player: Player | None = None, pause: float = 0.0) -> None:
        self.say = say
        self._player = player
        self._console = make_console()
        self._pause = pause if self._console.is_terminal else 0.0

    def line(self, words: str = "", style: str = "") -> None:
        """A terminal gets the words wrapped to its width, and a pipe gets them on one line."""
        console = self._console
        width = min(console.width, _WIDEST_TEXT)
        for part in wrapped(words, width) if console.is_terminal else [words]:
            console.print(coloured(part, style))

    def tell(self, key: str, style: str = "", **facts: object) -> None:
        self.line(self.say(key, **facts), style)

    def story(self, update: Update, seen: int = 0) -> None:
        """What happened, slowly enough to follow. Up to version `seen` it is only a recap."""
        view = update.view
        for notice in update.notices:
            if _worth_telling(notice, view):
                mine = getattr(notice, "seat", None) == view.seat
                if notice.version > seen and not mine and _takes_time(notice):
                    watching = view.seat is not None and view.seats[view.seat].folded
                    time.sleep(self._pause / 4 if watching else self._pause)
                self._narrate(notice, view)

    def table(self, view: View) -> None:
        self._console.print(draw_table(self.say, view, self._name))

    def prompt(self, view: View) -> None:
        """Exactly the legal moves, with their prices, or with what each would show in a swap."""
        say, labels = self.say, option_labels(self.say, view.options)
        me = view.seats[view.seat or 0]
        if me.hole and me.drawn:
            hole, drawn = show_card(say, me.hole), show_card(say, me.drawn)
            labels["keep"] = say("play.choice", move=labels["keep"], shown=drawn, hidden=hole)
            labels["swap"] = say("play.choice", move=labels["swap"], shown=hole, hidden=drawn)
        if (owed := view.options.call) and view.options.raise_:
            prices = "-".join(str(owed + more) for more in sorted(set(view.options.raise_)))
            labels["raise"] = say("play.raise_price", move=labels["raise"], price=prices)
        offered = Text(" / ").join(coloured(label, "bold cyan") for label in labels.values())
        self._console.print(Text.assemble(say("play.your_move"), offered))

    def guide(self, view: View) -> None:
        if view.venue.practice and view.venue.practice.kind == "lesson":
            for paragraph in guide(self.say, view):
                self.line(paragraph, "green")

    def review(self, review: Review) -> None:
        for number, one in enumerate(review["decisions"], 1):
            self.line(f"{number}. {describe_decision(self.say, one)}", _GRADE_STYLES[one["grade"]])
        self.line(describe_reason(self.say, review["summary"]), "bold")

    def results(
        self, deal: Daily, player: str, expert: Sequence[int], week: Sequence[DailyStanding]
    ) -> None:
        self.line()
        for line in hand_by_hand(self.say, deal, player, expert):
            self.line(line)
        for own in (one for one in week if one.player == player):
            self.tell("play.daily.week", score=f"{own.score:+}", days=len(own.nets))
        if can_show(result := share(self.say, deal)):
            self.line(result, "bold")
        self.tell("play.daily.review", "cyan")

    def help(self, rules: Rules) -> None:
        for paragraph in lesson(self.say, rules):
            self.line(paragraph)
        for key in ("play.help.moves", "play.help.asides", "play.help.options"):
            self.tell(key, "cyan")

    def _narrate(self, notice: Notice, view: View) -> None:
        lines = narrate(self.say, notice, view, self._name)
        if isinstance(notice, notices.Finished):
            # The table names each hand that was shown, which leaves only the verdict to tell.
            self.table(view)
            if lead := describe_lead(self.say, notice, view, self._name):
                self.line(lead)
            self.line(lines[-1], "bold green" if notice.result.winner == view.seat else "bold")
        else:
            for line in lines:
                self.line(line, "" if isinstance(notice, notices.Acted | notices.Chose) else "dim")

    def _name(self, one: Seat | Entrant) -> str:
        nameless = self._player and one.player == self._player.id and one.name == NAMELESS
        return self.say("you") if nameless else show_name(self.say, one)


def _worth_telling(notice: Notice, view: View) -> bool:
    """Computers sit down and choose at once, so that is no news."""
    match notice:
        case notices.Sat() | notices.Left() | notices.Readied() | notices.Drew():
            return False
        case notices.Chose():
            return notice.seat == view.seat
        case _:
            return True


def _takes_time(notice: Notice) -> bool:
    return isinstance(notice, notices.Acted | notices.Dealt | notices.Turned | notices.Finished)
