"""Moving in a hand, looking at one, and receipts."""

from contextlib import suppress

from showhand.core.errors import Refused
from showhand.core.hand.commands import Play
from showhand.core.hand.notices import Notice, notices
from showhand.core.hand.views import View, Viewer, view
from showhand.core.moves import Move, check_move
from showhand.core.proof.record import Record, export
from showhand.store.api.base import Base, check_admin, check_key
from showhand.store.commands import hands, moves, voiding
from showhand.store.db import receipts
from showhand.store.db.event_log import state_at
from showhand.store.read import tables
from showhand.store.types import Outcome, Request
from showhand.store.write.jobs import Job


class Playing(Base):
    async def move(
        self,
        player: str,
        hand: str,
        move: Move,
        *,
        version: int | None = None,
        early: bool = False,
        request: Request | None = None,
    ) -> View:
        """Make a move, and get the mover's view just after it.

        With the `version` of the view that it answers, a move is refused if that decision is past.
        With `early`, a check, call or fold that comes before the player's turn is held until then,
        and the view shows it as `held`. Then only a raise or a new round makes a `version` stale.
        """
        play, ticket = Play(player, check_move(move), version), None
        if request:
            said = "move", hand, move.kind, move.amount, move.cut, version
            ticket = receipts.ticket(player, request, (*said, "early") if early else said)
        job = Job(lambda club: moves.move(club, hand, play, early), ("hand", hand), ticket)
        outcome: Outcome = await self._submit(job)
        # A request that was only acknowledged has no hand or version of its own.
        return await self.view(outcome.hand or hand, player, version=outcome.version or None)

    async def withdraw_move(self, player: str, hand: str) -> View:
        """Take back a move that is held, if there is one."""
        outcome = await self._write(("hand", hand), moves.withdraw_move, hand, player)
        return await self.view(hand, player, version=outcome.version)

    async def play_via(self, player: str, frontend: str | None) -> None:
        """Say which frontend's outages are this player's. None is the club's own."""
        if frontend is not None:
            check_key("a frontend's name", frontend)
        await self._write(("player", player), moves.play_via, player, frontend)

    async def catch_up(self, hand: str) -> None:
        """Have a hand deal with a past outage now, so that it shows its fresh clock at once."""
        await self._write(("hand", hand), hands.catch_up, hand)

    async def void(self, hand: str, *, by: str | None = None) -> Outcome:
        """Call a hand off and give every stake back. A table that was only gathering closes.

        So does that of a damaged hand, whose stakes come back from the ledger.
        """
        return await self._write(("hand", hand), voiding.void, hand, check_admin(by))

    async def view(self, hand: str, viewer: Viewer = None, *, version: int | None = None) -> View:
        """A hand as `viewer` may see it, now or at an earlier version."""
        found = await self._hand(hand, version)
        state = state_at(found, version)
        return view(state, viewer, found.early if state is found.state else ())

    async def numbered(self, club: str, number: int, viewer: Viewer = None) -> View:
        """The club's hand with this short number."""
        return await self.view(await self._read(tables.numbered_hand, club, number), viewer)

    async def notices(
        self, hand: str, viewer: Viewer = None, *, after: int = 0
    ) -> tuple[Notice, ...]:
        """The hand's events past version `after`, as `viewer` may see them."""
        found = await self._hand(hand)
        return notices(found.events, found.state, viewer, max(after, 0))

    async def export(self, hand: str, viewer: Viewer = None) -> Record:
        """The record of a hand that is over, with only the cards that `viewer` saw."""
        return export((await self._hand(hand)).events, viewer)

    async def receipt(self, player: str, request: Request) -> Outcome | None:
        """The outcome of a request that has been seen, if its `raw` text is the same."""
        ticket = receipts.ticket(player, request)
        found = (await self._read(receipts.find, [ticket])).get(ticket.id)
        if found is None:
            return None
        return found.outcome if request.raw is None else found.repeat(ticket)

    async def acknowledge(self, player: str, request: Request) -> None:
        """Keep a receipt for a request that led to no command, so that a repeat leads to none."""
        with suppress(Refused):  # its receipt is there already
            await self._submit(Job(lambda batch: Outcome(), None, receipts.ticket(player, request)))
