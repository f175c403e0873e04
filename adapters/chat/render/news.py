"""All that a group has not been told of its table, made into one message."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

from showhand import Engine, Notice, Options, View
from showhand import notices as told
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.narration import narrate

_CLOCKWORK = (told.ClockSet, told.Resumed)
_CARDS = (told.Dealt, told.Turned)
_SHOWN_BY_THE_TABLE = (told.Sat, told.Readied, told.Drew)
_MOST_LINES = 8
_MOST_LETTERS = 600


class Mark(NamedTuple):
    """How far a table's story goes. A later one is greater."""

    number: int = 0
    version: int = 0
    hand: str = ""

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(view.number, view.version, view.id)


@dataclass(frozen=True)
class News:
    view: View  # the table's latest hand
    notices: tuple[Notice, ...]
    options: Options  # of the player who is awaited
    earlier: "News | None" = None  # the end of the hand before

    @classmethod
    async def since(cls, mark: Mark, engine: Engine, view: View) -> "News":
        """Everything here is public: only `options` is taken from a player's view."""
        after = mark.version if mark.hand == view.id else 0
        notices = (await engine.notices(view.id, after=after))[: view.version - after]
        options = Options()
        if view.status == "playing":
            options = (await engine.view(view.id, view.to_act[0], version=view.version)).options
        news = cls(view, notices, options)
        if mark.hand in ("", view.id):
            return news
        earlier = await cls.since(mark, engine, await engine.view(mark.hand))
        return replace(news, earlier=earlier) if earlier.notices else news

    def worth_telling(self, by_edit: bool) -> bool:
        """A secret choice is worth an edit, but not a message."""
        return self.earlier is not None or any(
            not isinstance(notice, _CLOCKWORK) and (by_edit or not _is_secret_choice(notice))
            for notice in self.notices
        )

    @property
    def only_readied(self) -> bool:
        return all(isinstance(notice, (told.Readied, *_CLOCKWORK)) for notice in self.notices)

    @property
    def has_cards(self) -> bool:
        return self.earlier is not None or any(isinstance(one, _CARDS) for one in self.notices)

    @property
    def has_seal(self) -> bool:
        return any(isinstance(notice, told.Opened) for notice in self.notices)

    @property
    def scene(self) -> View | None:
        """The hand to draw: the one being played, or else the one that was just won."""
        if self.view.status == "playing":
            return self.view
        return self.earlier.view if self.earlier and self.earlier.view.result else None

    def story(self, say: Translator, *, with_cards: bool) -> list[str]:
        """What happened, less what the rest of the message shows anyway."""
        name = partial(say.name, view=self.view)
        lines = self.earlier.story(say, with_cards=with_cards) if self.earlier else []
        bets = [one for one in self.notices if isinstance(one, told.Acted)]
        gone = {self.view.seats[one.seat].player for one in bets if one.forced == "left"}
        for notice in self.notices:
            if isinstance(notice, told.WalkedOut) and notice.player in gone:
                continue  # the line of their fold says so
            if not _goes_without_saying(notice) and (with_cards or not isinstance(notice, _CARDS)):
                lines += narrate(say, notice, self.view, name)
        return lines + table_text.balances(say, self.view)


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
