"""Where each player is, from the states of hands and tournaments."""

from collections.abc import Iterable

from msgspec.structs import replace

from showhand.core.hand.state import State
from showhand.core.tournament.state import State as TournamentState
from showhand.store.write.locked_club import LockedClub


def whereabouts(state: State, player: str) -> tuple[str | None, bool, int]:
    """A player's `hand`, `queued` and `in_play`, as one hand has them."""
    if state.over or state.opened.venue.practice:
        return None, False, 0
    if player in state.players:
        return state.opened.hand, False, state.cap if state.table.wallets else 0
    return (state.opened.hand, True, 0) if player in state.people else (None, False, 0)


def seat_people(club: LockedClub, state: State, were_here: Iterable[str] = ()) -> None:
    if state.opened.venue.practice:  # which keeps nobody from a real seat
        return
    this = state.opened.hand
    for player in club.players(dict.fromkeys([*were_here, *state.people])).values():
        hand, queued, in_play = whereabouts(state, player.id)
        moved = player
        if hand:
            moved = replace(moved, pool=None, pooled_at=None)
        if hand or player.hand == this:  # otherwise they have just sat down at another table
            moved = replace(moved, hand=hand, queued=queued, in_play=in_play)
        if state.over and state.started and player.id in state.players:
            moved = replace(moved, last_hand=this)
        if moved != player:
            club.put_player(moved)


def contenders(state: TournamentState) -> list[str]:
    """The people who are still in a tournament."""
    return [] if state.over else [entry.player for entry in state.still_in if not entry.bot]


def enter_people(club: LockedClub, state: TournamentState, were_in: Iterable[str] = ()) -> None:
    now_in = dict.fromkeys(contenders(state))
    for player in club.players(dict.fromkeys([*were_in, *now_in])).values():
        tournament = state.opened.id if player.id in now_in else None
        if player.tournament != tournament:
            club.put_player(replace(player, tournament=tournament))


def guest_frontend(club: LockedClub, people: Iterable[str]) -> str | None:
    """Another frontend than the club's, through which one of these people plays."""
    return next((player.via for player in club.players(people).values() if player.via), None)
