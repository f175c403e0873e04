"""What one member is shown of the day's deal, once they have played it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from showhand import Daily, DailyStanding, Game, Player
from showhand.adapters.chat.render import daily
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.daily import share


class Scorecard(NamedTuple):
    names: Names
    player: str
    deal: Daily
    week: Sequence[DailyStanding]

    @classmethod
    def read(cls, game: Game, say: Translator, player: Player) -> Self:
        deal, week = game.daily(player.club, player.id), game.daily_week(player.club)
        listed = (*daily.leaders(deal.standings, player.id), *daily.leaders(week, player.id))
        return cls(Names.read(game, say, (one.player for one in listed)), player.id, deal, week)

    @property
    def to_share(self) -> str:
        return share(self.names.say, self.deal)

    def for_the_group(self, name: str) -> str:
        say, boards = self.names.say, daily.boards(self.names, self.deal, self.week, self.player)
        own = say("chat.to", name=say.escape(name), text=self.to_share)
        return "\n".join([own, *boards, say("chat.daily.more")])

    def in_full(self, expert: Sequence[int]) -> str:
        """It hints at the cards, so it is for the player alone."""
        return daily.results(self.names, self.deal, self.week, self.player, expert)
