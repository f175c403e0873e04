"""Short ways to set a scene on a real engine."""

from contextlib import contextmanager
from random import Random

import pytest
from sqlalchemy import create_engine

from showhand import Move, Refused
from showhand.core.bots import BOTS


class Game:
    def __init__(self, engine, club):
        self.engine, self.club = engine, club

    async def players(self, keys):
        return [(await self.engine.player(self.club, key, key.upper())).id for key in keys]

    async def gather(self, keys="ab", room="classic", **options):
        first, *others = await self.players(keys)
        opened = await self.engine.open_table(first, room, **options)
        for player in others:
            await self.engine.sit(player, opened.table)
        return await self.engine.view(opened.hand)

    async def deal(self, keys="ab", room="classic", **options):
        return await self.ready((await self.gather(keys, room, **options)).id)

    async def ready(self, hand):
        for player in (await self.engine.view(hand)).to_act:
            await self.engine.move(player, hand, Move("ready"))
        return await self.engine.view(hand)

    async def play(self, hand, *kinds, **options):
        """Whoever is to act makes each move in turn."""
        for kind in kinds:
            player = (await self.engine.view(hand)).to_act[0]
            await self.engine.move(player, hand, Move(kind), **options)
        return await self.engine.view(hand)

    async def finish(self, hand):
        """Everybody calls to the showdown."""
        while not (seen := await self.engine.view(hand)).over:
            mine = await self.engine.view(hand, seen.to_act[0])
            await self.engine.move(seen.to_act[0], hand, BOTS["caller"](mine, Random()))
        return seen

    async def chips(self, *players):
        found = [await self.engine.get_player(player) for player in players]
        return [(player.chips, player.in_play) for player in found]


@contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.code == code


@contextmanager
def raw(database):
    """A connection that goes behind the engine's back."""
    engine = create_engine(
        database.replace("postgresql:", "postgresql+psycopg:")
        if "://" in database
        else f"sqlite:///{database}",
        connect_args={"prepare_threshold": None} if "://" in database else {},
    )
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()
