"""Histories, statistics and boards, from finished hands."""

from msgspec.structs import replace

from showhand.core.club.members import Player, on_the_boards
from showhand.core.club.seasons import PERIODS, period_name
from showhand.core.club.statistics import Totals, flows, totals_of
from showhand.core.values import Value
from showhand.store.db import schema
from showhand.store.db.event_log import Hand
from showhand.store.db.rows import TOTALS, TotalsRow
from showhand.store.write.locked_club import LockedClub

Line = tuple[str, int, str, int, int, bool]  # as the columns of `schema.results`


class Results(Value, frozen=True):
    """What one finished hand adds to the index."""

    hand: str
    number: int
    at: int
    people: dict[str, Totals]

    @property
    def net(self) -> dict[str, int]:
        return {player: totals.net for player, totals in self.people.items()}

    @property
    def history(self) -> list[Line]:
        return [(id, self.number, self.hand, self.at, net, False) for id, net in self.net.items()]


def results_of(hand: Hand) -> Results | None:
    """None unless the hand is finished and moved wallets."""
    state = hand.state
    if state.result is None or not state.table.wallets:
        return None
    return Results(hand.id, state.opened.number, int(hand.events[-1].at), dict(totals_of(state)))


def void_lines(hand: Hand) -> list[Line]:
    """A hand that was called off after the deal is in histories, but in no total."""
    state, at = hand.state, int(hand.events[-1].at)
    if not (state.status == "void" and state.started and state.table.wallets):
        return []
    people = (seat.player for seat in state.seats if not seat.bot)
    return [(id, state.opened.number, hand.id, at, 0, True) for id in people]


def record_void(club: LockedClub, hand: Hand) -> None:
    if lines := void_lines(hand):
        club.batch.inserts(schema.results).extend(lines)


def record(club: LockedClub, results: Results, season: int) -> None:
    if results.people:
        club.batch.inserts(schema.results).extend(results.history)
    for player in club.players(results.people).values():
        part = results.people[player.id]
        hands, wins, net = player.hands + 1, player.wins + part.wins, player.net + part.net
        club.put_player(replace(player, hands=hands, wins=wins, net=net))
    for loser, winner, chips in flows(results.net):
        club.batch.upsert(schema.rivals, (winner, loser, chips))
        club.batch.upsert(schema.rivals, (loser, winner, -chips))
    _add_to_totals(club, results, season)


def _add_to_totals(club: LockedClub, results: Results, season: int) -> None:
    names = _period_names(club, results.at, season)
    players = club.players(results.people).values()
    rows = club.rows(TOTALS, [f"{player.id}:{name}" for player in players for name in names])
    for player in players:
        for name in names:
            row, part = rows.get(f"{player.id}:{name}"), results.people[player.id]
            totals = row.totals + part if row else part
            club.put(TOTALS, TotalsRow.of(player, name, totals, on_the_boards(player)))


def relist(club: LockedClub, player: Player) -> None:
    """Put a player on the running boards or take them off, as their standing now requires."""
    for name in _period_names(club, club.now, club.row.season):
        for row in club.rows(TOTALS, [f"{player.id}:{name}"]).values():
            club.put(TOTALS, TotalsRow.of(player, name, row.totals, on_the_boards(player)))


def _period_names(club: LockedClub, at: float, season: int) -> list[str]:
    zone = club.row.zone or club.settings.zone
    return [period_name(period, at, zone, season) for period in PERIODS]
