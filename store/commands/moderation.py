"""Taking a player out of the game, and switching a whole club off."""

from contextlib import suppress

from msgspec.structs import replace

from showhand.core.errors import Refused, UnusableDatabase
from showhand.core.tournament.commands import Disqualify
from showhand.store.commands import seats, tokens, tournament_log, tournaments, voiding
from showhand.store.commands.acts import record_act
from showhand.store.db import schema
from showhand.store.projections.results import relist
from showhand.store.read import directory, tables
from showhand.store.read import tournaments as stored_tournaments
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub


def kick(club: LockedClub, id: str, by: str | None) -> Outcome:
    outcome = seats.leave(club, id)
    record_act(club, by, "kick", id)
    return outcome


def ban(club: LockedClub, id: str, by: str | None, sign_out: bool) -> None:
    if not club.player(id).banned:
        _set(club, id, banned=True)
        _take_out(club, id)
        for tournament in stored_tournaments.unfinished(club.sql(), club.id):
            tournament_log.notify(club, tournament, Disqualify(id))
        record_act(club, by, "ban", id)
    if sign_out:
        tokens.revoke_tokens(club, id)


def unban(club: LockedClub, id: str, by: str | None) -> None:
    if club.player(id).banned:
        _set(club, id, banned=False)
        record_act(club, by, "unban", id)


def remove_member(club: LockedClub, id: str) -> None:
    _set(club, id, gone=True)
    _take_out(club, id)
    tokens.revoke_tokens(club, id)


def close_club(club: LockedClub, by: str | None) -> None:
    if not club.row.closed:
        record_act(club, by, "close_club")
    club.change(closed=True)
    for tournament in stored_tournaments.unfinished(club.sql(), club.id):
        with suppress(Refused):  # it may just have finished
            tournaments.cancel(club, tournament, None)
    for hand in tables.unfinished_hands(club.sql(), club.id):
        with suppress(Refused):  # an outage may just have voided it
            voiding.void(club, hand, None)
    pooled = directory.players_with(club.sql(), club.id, schema.players.c.pool.is_not(None))
    for player in club.players(pooled).values():
        seats.leave_pool(club, player)


def reopen_club(club: LockedClub, by: str | None) -> None:
    if club.row.closed:
        club.change(closed=False)
        record_act(club, by, "reopen_club")


def _set(club: LockedClub, id: str, **standing: bool) -> None:
    club.put_player(replace(club.player(id), **standing))
    relist(club, club.player(id))


def _take_out(club: LockedClub, id: str) -> None:
    """Their stake stays in a hand that is being played, as it does when anybody leaves."""
    for step in (tournaments.withdraw, seats.leave):
        with suppress(Refused, UnusableDatabase):
            step(club, id)
