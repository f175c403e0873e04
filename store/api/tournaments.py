"""Tournaments."""

from collections.abc import Sequence
from contextlib import suppress

from showhand.core.checks import convert
from showhand.core.errors import UnusableDatabase
from showhand.core.hand import views as hand_views
from showhand.core.tournament.opening import Plan
from showhand.core.tournament.views import Tournament, view
from showhand.store.api.base import Base, check_admin, check_place
from showhand.store.commands import moves
from showhand.store.commands import tournaments as commands
from showhand.store.read import tournaments as queries
from showhand.store.types import Outcome, Request


class Tournaments(Base):
    async def open_tournament(
        self,
        club: str,
        *,
        room: str = "classic",
        prizes: Sequence[int] = (),
        level_seconds: float = 300,
        chips: int | None = None,
        starts_at: float | None = None,
        place: str | None = None,
        by: str | None = None,
        request: Request | None = None,
    ) -> Tournament:
        """Take entries, until `starts_at` or until an admin starts it.

        `prizes` come from the house, from first place. Each entrant starts with `chips`, or ten
        times the room's cap. With a `place`, its tables stand there, up to the club's limit.
        """
        asked = {"room": room, "prizes": prizes, "level_seconds": level_seconds, "chips": chips}
        plan = convert(asked | {"starts_at": starts_at, "place": check_place(place)}, Plan)
        work = commands.open_tournament
        return await self._after(
            await self._once(("club", club), request, work, plan, check_admin(by))
        )

    async def enter(
        self, player: str, tournament: str, *, request: Request | None = None
    ) -> Tournament:
        """Once it has started, `Player.hand` names each of the player's hands in turn."""
        return await self._after(
            await self._once(("player", player), request, commands.enter, tournament)
        )

    async def withdraw(self, player: str, *, request: Request | None = None) -> Tournament:
        """Take an entry back. After the start, the player goes out and gets no prize."""
        return await self._after(await self._once(("player", player), request, commands.withdraw))

    async def come_back(self, player: str) -> None:
        """Stop folding an entrant who had timed out. Any `move` of theirs does so too."""
        await self._write(("player", player), moves.come_back, player)

    async def add_tournament_bots(
        self,
        tournament: str,
        bots: Sequence[str],
        *,
        by: str | None = None,
        request: Request | None = None,
    ) -> Tournament:
        """Enter one computer player for each name in `bots`."""
        levels = tuple(map(self._check_bot, bots))
        return await self._after(
            await self._once(
                ("tournament", tournament), request, commands.add_bots, levels, check_admin(by)
            )
        )

    async def start_tournament(
        self, tournament: str, *, by: str | None = None, request: Request | None = None
    ) -> Tournament:
        outcome = await self._once(
            ("tournament", tournament), request, commands.start, check_admin(by)
        )
        return await self._after(outcome)

    async def cancel_tournament(
        self, tournament: str, *, by: str | None = None, request: Request | None = None
    ) -> Tournament:
        """Its hands are void, and no prize is paid. A damaged one ends too, and then raises."""
        outcome = await self._once(
            ("tournament", tournament), request, commands.cancel, check_admin(by)
        )
        return await self._after(outcome)

    async def tournament(self, tournament: str) -> Tournament:
        return view((await self._tournament(tournament)).state)

    async def tournaments(self, club: str, *, limit: int = 10) -> list[Tournament]:
        """The club's latest, newest first."""
        found = []
        for id in await self._read(queries.latest, club, limit):
            with suppress(UnusableDatabase):
                found.append(await self.tournament(id))
        return found

    async def tournament_hands(
        self, tournament: str, *, after: int = 0, limit: int = 50
    ) -> list[hand_views.View]:
        """Public views of its hands with numbers above `after`, in order."""
        ids = await self._read(queries.hands, (await self._tournament(tournament)).id, after, limit)
        return [hand_views.view(hand.state) for hand in (await self._hands(ids)).values()]

    async def _after(self, outcome: Outcome) -> Tournament:
        return await self.tournament(outcome.tournament)
