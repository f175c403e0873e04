"""Clubs, players, and a frontend's own small records."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from showhand.core.checks import check_name, check_text
from showhand.core.club.members import Club, Player
from showhand.store.api.base import MAX_KEY_BYTES, Base, check_admin, check_key
from showhand.store.commands import directory as commands
from showhand.store.db.rows import CLUBS, PLAYERS
from showhand.store.read import directory as queries
from showhand.store.write.jobs import Job

MAX_NOTE_BYTES = 4096


class Directory(Base):
    async def find_club(self, key: str) -> Club | None:
        row = await self._read(queries.club_by_key, check_key("a key", key))
        return self._defaults.club(row) if row else None

    async def get_club(self, club: str) -> Club:
        return self._defaults.club(await self._read(CLUBS.get, club))

    async def rekey_club(self, club: str, key: str) -> Club:
        row = await self._write(("club", club), commands.rekey_club, check_key("a key", key))
        return self._defaults.club(row)

    async def configure(
        self, club: str, changes: Mapping[str, Any] | None, *, by: str | None = None
    ) -> Club:
        """Change a club's settings from its next hand on, as `Settings.changed`; None resets."""
        row = await self._write(("club", club), commands.configure, changes, check_admin(by))
        return self._defaults.club(row)

    async def player(self, club: str, key: str, name: str) -> Player:
        """The player with this key, under this name. A new one gets the starting chips."""
        check_name(name)
        found = await self.find_player(club, key)
        if found and found.name == name and not found.gone:
            return found
        return await self._write(("club", club), commands.player, key, name)

    async def find_player(self, club: str, key: str) -> Player | None:
        return await self._read(queries.player_by_key, club, check_key("a key", key))

    async def get_player(self, player: str) -> Player:
        return await self._read(PLAYERS.get, player)

    async def get_players(self, ids: Iterable[str]) -> dict[str, Player]:
        """Several at once. An id that names nobody, such as a computer's, is left out."""
        return await self._read(queries.players, list(ids))

    async def rekey_player(self, player: str, key: str) -> Player:
        key = check_key("a key", key)
        return await self._write(("player", player), commands.rekey_player, player, key)

    # A club's id makes a scope that follows the club.

    async def note(self, scope: str, key: str) -> str | None:
        return await self._read(queries.note, check_key("a scope", scope), check_key("a key", key))

    async def notes(self, scope: str, *, after: str = "", limit: int = 100) -> dict[str, str]:
        """A scope's notes with keys past `after`, in order."""
        check_text("a key", after, MAX_KEY_BYTES)
        return await self._read(queries.notes, check_key("a scope", scope), after, limit)

    async def set_note(self, scope: str, key: str, value: str | None) -> None:
        """Keep a note of up to 4 KiB. None deletes it."""
        scope, key = check_key("a scope", scope), check_key("a key", key)
        if value is not None:
            check_text("a note", value, MAX_NOTE_BYTES)
        await self._submit(Job(partial(commands.set_note, scope=scope, key=key, value=value)))
