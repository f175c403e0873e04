"""Following a player's change of nickname, even when all that they write is chatter."""

from contextlib import suppress

from cachetools import LRUCache

from showhand import InvalidInput, TryAgain
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.tables import Tables
from showhand.adapters.chat.render.names import nickname

_MEMBERS_KEPT = 20_000


class Nicknames:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._tables = tables
        # So that most chatter reads nothing.
        self._seen: LRUCache[tuple[str, str], str] = LRUCache(_MEMBERS_KEPT)

    async def overhear(self, message: Incoming) -> None:
        engine, groups, group = self._services.engine, self._services.groups, message.group
        if not group or not message.name or self._seen.get((group, message.user)) == message.name:
            return
        self._seen[group, message.user] = message.name
        with suppress(TryAgain, InvalidInput):  # their next command brings the name too
            known = groups.known(group)
            club = known.club if known else await groups.club(group)
            player = await engine.find_player(club.id, message.user) if club else None
            name = nickname(message.name, message.user)
            if player and name and not player.gone and player.name != name:
                await engine.player(player.club, player.key, name)
                self._tables.refresh(player.club)
