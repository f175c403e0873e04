"""New honours. They are told inside a message that is going out anyway, and only once."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf

from showhand import Engine, TryAgain
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.render import daily
from showhand.adapters.chat.render.names import Names


class Herald:
    def __init__(self, engine: Engine) -> None:
        self.since = inf  # a group that has never been told of one hears of none before this
        self._engine = engine
        self._telling: set[str] = set()  # clubs

    @asynccontextmanager
    async def news(self, group: Group) -> AsyncIterator[list[str]]:
        """The lines to add to a message. They count as told if the block raises nothing."""
        engine, club = self._engine, group.club.id
        if club in self._telling:
            yield []
            return
        self._telling.add(club)
        try:
            note, earned = notes.honours_told(club), await engine.new_honours(club)
            told = await note.load(engine) if earned else 0
            earned = [
                one for one in earned if (one.cursor > told if told else one.at >= self.since)
            ]
            players = await engine.get_players([one.player for one in earned]) if earned else {}
            here = {id for id, one in players.items() if not (one.gone or one.banned)}
            names = Names(group.say, players)
            yield daily.new_honours(names, [one for one in earned if one.player in here])
            if earned:
                with suppress(TryAgain):  # better to repeat a line than the whole message
                    await note.save(engine, earned[-1].cursor)
        finally:
            self._telling.remove(club)
