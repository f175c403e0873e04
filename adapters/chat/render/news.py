"""All that a group has not been told of one table. Everything in it is public."""

from msgspec import Struct

from showhand import Notice, View
from showhand import notices as told
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import Names
from showhand.adapters.text.narration import describe_lead, narrate

_CLOCKWORK = (told.ClockSet, told.Resumed)
_CARDS = (told.Dealt, told.Turned)
_SHOWN_BY_THE_TABLE = (told.Sat, told.Readied, told.Drew)
_MOST_LINES = 8
_MOST_LETTERS = 600


class News(Struct, frozen=True):
    view: View  # the table's latest hand
    notices: tuple[Notice, ...] = ()
    earlier: "News | None" = None  # the end of the hand before

    def has(self, *kinds: type) -> bool:
        return any(isinstance(notice, kinds) for notice in self.notices)

    def worth_telling(self, by_edit: bool) -> list[Notice]:
        """A secret choice is worth an edit, but not a message."""
        return [
            notice
            for notice in self.notices
            if not isinstance(notice, _CLOCKWORK) and (by_edit or not _is_secret_choice(notice))
        ]

    @property
    def has_cards(self) -> bool:
        return self.has_ending or self.has(*_CARDS)

    @property
    def has_ending(self) -> bool:
        return self.earlier is not None or self.view.over

    @property
    def scene(self) -> View | None:
        """The hand to draw: the one being played, or else the one that was just won."""
        if self.view.status == "playing" or self.view.result:
            return self.view
        return self.earlier.scene if self.earlier else None

    def story(self, names: Names, *, with_cards: bool) -> list[str]:
        """What happened, less what the rest of the message shows anyway."""
        lines = self.earlier.story(names, with_cards=with_cards) if self.earlier else []
        bets = [one for one in self.notices if isinstance(one, told.Acted)]
        gone = {self.view.seats[one.seat].player for one in bets if one.forced == "left"}
        for notice in self.notices:
            if isinstance(notice, told.WalkedOut) and notice.player in gone:
                continue  # the line of their fold says so
            if not _goes_without_saying(notice) and (with_cards or not isinstance(notice, _CARDS)):
                lines += narrate(names.say, notice, self.view, names)
            if isinstance(notice, told.Finished) and (
                lead := describe_lead(names.say, notice, self.view, names)
            ):
                lines.insert(-1, lead)
        if self.view.venue.kind == "tournament" and any(one.forced == "timed_out" for one in bets):
            lines.append(names.say("chat.tournament.come_back"))
        if self.view.void_reason and not self.notices:  # a restore took the hand away
            lines.append(names.say(f"notice.voided.{self.view.void_reason}"))
        return lines + table_text.balances(names, self.view)


def latest(lines: list[str]) -> list[str]:
    """After a long silence the table matters, and the backlog does not."""
    lines = lines[-_MOST_LINES:]
    while len(lines) > 2 and sum(map(len, lines)) > _MOST_LETTERS:
        del lines[0]
    return lines


def _is_secret_choice(notice: Notice) -> bool:
    return isinstance(notice, told.Chose) and notice.forced is None


def _goes_without_saying(notice: Notice) -> bool:
    if isinstance(notice, told.RoundOpened):
        return not notice.extra
    return isinstance(notice, _CLOCKWORK + _SHOWN_BY_THE_TABLE) or _is_secret_choice(notice)
