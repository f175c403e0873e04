"""A browser that was signed in by a code is signed out once we can reach its member alone."""

from contextlib import suppress

from cachetools import LRUCache

from showhand import Engine, Game, TryAgain
from showhand.adapters.chat import notes

_USERS_KEPT = 20_000


class Reached:
    def __init__(self, engine: Engine, frontend: str) -> None:
        self._engine = engine
        self._frontend = frontend
        self._users: LRUCache[str, None] = LRUCache(_USERS_KEPT)  # so most messages read nothing

    def __contains__(self, user: str) -> bool:
        return user in self._users

    async def add(self, user: str) -> None:
        """Something has reached this user alone."""
        if user not in self._users:
            with suppress(TryAgain):  # the next message makes up for it
                for player in await self._engine.read(lambda game: self._by_code(game, user)):
                    await self._engine.reached_alone(player)
                self._users[user] = None

    def discard(self, user: str) -> None:
        self._users.pop(user, None)

    async def lose(self, user: str) -> None:
        """A private message was refused, so they are greeted again before their next seat."""
        self.discard(user)
        with suppress(TryAgain):
            await notes.greeted(self._frontend, user).save(self._engine, None)

    def _by_code(self, game: Game, user: str) -> list[str]:
        clubs = notes.clubs_of(game, self._frontend, user).values()
        players = filter(None, (game.find_player(club, user) for club in clubs))
        return [one.id for one in players if any(token.by_code for token in game.tokens(one.id))]
