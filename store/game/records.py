"""A player's history and statistics, and their place on the boards."""

from itertools import accumulate

from sqlalchemy import Connection, Executable, bindparam, select

from showhand.core.club.members import Player
from showhand.core.club.seasons import Period, check_period
from showhand.core.club.statistics import Totals, streak
from showhand.store.db import schema
from showhand.store.db.paging import cursor, page
from showhand.store.db.rows import PLAYERS, ClubRow
from showhand.store.game import boards, seasons
from showhand.store.read.reading import Reading
from showhand.store.types import Board, Played, Rival, Stats

_GRAPH_HANDS = 200
_results, _rivals = schema.results.c, schema.rivals.c
_NETS = (
    select(_results.at, _results.number, _results.net)
    .where(_results.player == bindparam("player"), ~_results.void)
    .order_by(_results.number.desc())
    .limit(bindparam("limit"))
)
_RIVALS = select(_rivals.chips, _rivals.rival).where(_rivals.player == bindparam("player")).limit(1)
_WON_FROM = _RIVALS.where(_rivals.chips > 0).order_by(_rivals.chips.desc(), _rivals.rival)
_LOST_TO = _RIVALS.where(_rivals.chips < 0).order_by(_rivals.chips, _rivals.rival)


def history(
    db: Reading, player: str, *, before: int | None = None, limit: int = 20, void: bool = False
) -> list[Played]:
    """A player's finished hands with numbers below `before`, newest first.

    With `void`, those that were called off after the deal are among them.
    """
    query = select(schema.results).where(_results.player == PLAYERS.get(db.sql(), player).id)
    if not void:
        query = query.where(~_results.void)
    if before is not None:
        query = query.where(_results.number < cursor(before))
    rows = db.sql().execute(query.order_by(_results.number.desc()).limit(page(limit)))
    return [Played(row.player, row.number, row.hand, row.at, row.net, row.void) for row in rows]


def board(
    db: Reading,
    club: str,
    period: Period = "season",
    *,
    player: str | None = None,
    offset: int = 0,
    limit: int = 10,
) -> Board:
    """A page of a board, and the place on it of the `player` who asks."""
    row = seasons.up_to_date(db, club)
    return boards.page_of(db.sql(), row, check_period(period), db.now, player, offset, limit)


def stats(db: Reading, player: str, period: Period = "all") -> Stats:
    """A player's record. It uses only what the table saw, so anybody may be shown it."""
    found = PLAYERS.get(db.sql(), player)
    dated = check_period(period) != "all"
    club = seasons.up_to_date(db, found.club) if dated else db.club_row(found.club)
    return stats_of(db.sql(), club, found, period, db.now)


def stats_of(
    connection: Connection, club: ClubRow, player: Player, period: Period, now: float
) -> Stats:
    id, name = player.id, boards.running(club, period, now)
    row = boards.totals_row(connection, id, name)
    totals = row.totals if row else Totals()
    nets = _latest_nets(connection, id)
    # The graph ends at the period's net, so it is worked out backwards from there.
    drawn = nets[: min(totals.hands, _GRAPH_HANDS)]
    graph = list(accumulate((-net for net in drawn), initial=totals.net))[: len(drawn)]
    won_from, lost_to = (_rival(connection, id, query) for query in (_WON_FROM, _LOST_TO))
    return Stats(
        player=id,
        name=player.name,
        period=period,
        rank=boards.rank(connection, row) if row else None,
        hands=totals.hands,
        wins=totals.wins,
        net=totals.net,
        biggest_pot=totals.biggest_pot,
        best_hand=totals.best_hand,
        best_category=totals.best_category,
        folds=totals.folds,
        allins=totals.allins,
        showdowns=totals.showdowns,
        showdown_wins=totals.showdown_wins,
        streak=streak(nets),
        won_from=won_from,
        lost_to=lost_to,
        graph=tuple(reversed(graph)),
        board_net=totals.board_net,
    )


def _latest_nets(connection: Connection, id: str, limit: int = _GRAPH_HANDS) -> list[int]:
    """Newest first: enough for the graph, and back to where the streak began."""
    rows = connection.execute(_NETS, {"player": id, "limit": limit}).all()
    sound = [row for row in rows if all(isinstance(value, int) for value in row)]
    nets = [net for _, _, net in sorted(map(tuple, sound), reverse=True)]
    return _latest_nets(connection, id, 4 * limit) if abs(streak(nets)) == limit else nets


def _rival(connection: Connection, id: str, query: Executable) -> Rival | None:
    for chips, rival in connection.execute(query, {"player": id}).all():
        for player in PLAYERS.many(connection, [rival] if isinstance(chips, int) else []).values():
            return Rival(rival, player.name, abs(chips))
    return None
