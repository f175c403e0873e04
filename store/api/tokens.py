"""Tokens, by which a browser plays as one player in one club."""

from showhand.core.checks import check_text
from showhand.core.errors import InvalidInput
from showhand.store.api.base import MAX_KEY_BYTES, Base
from showhand.store.commands import tokens as commands
from showhand.store.read import tokens as queries
from showhand.store.types import Login, Token

_SHORTEST_TOKEN = 32


class Tokens(Base):
    async def add_token(self, player: str, token: str) -> None:
        """Keep the hash of a token that the caller has made, and that nobody can guess."""
        if len(check_text("a token", token, MAX_KEY_BYTES)) < _SHORTEST_TOKEN:
            raise InvalidInput(f"a token has at least {_SHORTEST_TOKEN} characters")
        await self._write(("player", player), commands.add_token, player, token)

    async def find_token(self, token: str) -> Token | None:
        """None if it was never issued, has been revoked, or still waits for its code."""
        return await self._read(queries.find, token)

    async def tokens(self, player: str) -> list[Token]:
        """Oldest first."""
        return await self._read(queries.of_player, player)

    async def revoke_tokens(self, player: str, id: str | None = None) -> None:
        """Revoke the player's token with this id, or else all of them."""
        await self._write(("player", player), commands.revoke_tokens, player, id)

    async def request_login(self, club: str) -> Login:
        """A code for a browser to show, and a token that works once a member has typed it."""
        return await self._write(("club", club), commands.request_login)

    async def confirm_login(self, player: str, code: str) -> bool:
        """Whether a browser of the player's club was waiting with this code. It is now theirs."""
        check_text("a code", code, MAX_KEY_BYTES)
        return await self._write(("player", player), commands.confirm_login, player, code)

    async def sign_in(self, player: str) -> str:
        """A new token, for a player whom the platform has identified."""
        return await self._write(("player", player), commands.sign_in, player)
