"""What admins do to players and clubs. A command that says `by` whom is kept in the club's acts."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from showhand.core.errors import Refused, UnusableDatabase
from showhand.core.reactions import ToTournament
from showhand.core.tournament.commands import Disqualify
from showhand.store.db import finding, schema
from showhand.store.game import acts, dispatch, players, seats, tokens, tournaments, voiding
from showhand.store.game.requests import repeat
from showhand.store.projections.results import relist
from showhand.store.types import Outcome, Request
from showhand.store.write.locked_club import LockedClub


def kick(
    club: LockedClub, player: str, *, by: str | None = None, request: Request | None = None
) -> Outcome:
    """Take a player off their table, which is told that an admin did so."""
    if first := repeat(club, request, "kick", by):
        return first
    outcome = seats.vacate(club, player, removed=True)
    acts.record(club, by, "kick", player)
    return outcome


def ban(club: LockedClub, player: str, *, by: str | None = None, sign_out: bool = True) -> None:
    """They leave their table and tournament, and cannot play, take gifts or be on a board.

    `sign_out` revokes their tokens. Leave it off where a token is a player's only identity.
    """
    if not club.player(player).banned:
        _set(club, player, banned=True)
        _take_out(club, player, removed=True)
        disqualify(club, player)
        acts.record(club, by, "ban", player)
    if sign_out:
        tokens.revoke_tokens(club, player)


def unban(club: LockedClub, player: str, *, by: str | None = None) -> None:
    """Let a banned player play again."""
    if club.player(player).banned:
        _set(club, player, banned=False)
        acts.record(club, by, "unban", player)


def remove_member(club: LockedClub, player: str) -> None:
    """They have left the group, and so leave its tables, its boards and their browsers."""
    _set(club, player, gone=True)
    _take_out(club, player, removed=False)
    tokens.revoke_tokens(club, player)


def close_club(locked: LockedClub, club: str, *, by: str | None = None) -> None:
    """Void every hand and cancel every tournament. Nobody plays or takes gifts meanwhile."""
    if not locked.row.closed:
        acts.record(locked, by, "close_club")
    locked.change(closed=True)
    for tournament in finding.unfinished_tournaments(locked.sql(), club):
        with suppress(Refused):  # it may just have finished
            tournaments.cancel(locked, tournament)
    voiding.void_all(locked)
    for player in players.those_with(locked, schema.players.c.pool.is_not(None)):
        seats.leave_pool(locked, player)


def reopen_club(locked: LockedClub, club: str, *, by: str | None = None) -> None:
    """Let a club that was closed play again."""
    if locked.row.closed:
        locked.change(closed=False)
        acts.record(locked, by, "reopen_club")


def disqualify(club: LockedClub, player: str) -> None:
    """No tournament that is still running pays them a prize."""
    running = finding.unfinished_tournaments(club.sql(), club.id)
    dispatch.follow(club, [ToTournament(id, Disqualify(player)) for id in running])


def _set(club: LockedClub, id: str, **standing: bool) -> None:
    club.put_player(replace(club.player(id), **standing))
    relist(club, club.player(id))


def _take_out(club: LockedClub, id: str, *, removed: bool) -> None:
    """Their stake stays in a hand that is being played, as it does when anybody leaves."""
    for step in (tournaments.withdraw, partial(seats.vacate, removed=removed)):
        with suppress(Refused, UnusableDatabase):
            step(club, id)
