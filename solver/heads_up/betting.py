"""The betting that `expert` is trained on, found by playing it out with the real `decide`.

Only a few stakes are used, and hands that reach the same spot go on alike. That makes a small graph
of what would be a large tree.
"""

from typing import NamedTuple

from showhand.core.bots import plays
from showhand.core.bots.expert.replay import SEAT_0_LEADS, after, dealt, mover_view
from showhand.core.bots.expert.spots import LEADER, NOBODY, ROUND_4, STAGES, SWAPS, Spot, spot_of
from showhand.core.bots.expert.strategy import FOLD, SHOW_HIGHER, SHOW_LOWER
from showhand.core.hand.state import State
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.rules import Rules
from showhand.solver.heads_up.solver import BET, FOLDED, SHOWDOWN, SWAP, Vertex

# What a raise of a free size may bring the stakes to, in base units.
STAKES = (4, 7, 12, 17, 22, 27, 37)


class Betting(NamedTuple):
    vertices: list[Vertex]
    decisions: dict[int, tuple[Spot, tuple[int, ...]]]  # by vertex: the spot and its choices


def betting(rules: Rules, recalls_raiser: bool) -> Betting:
    """The graph for rules whose base is 1. Forgetting who raised makes it a third of the size."""
    found: dict[Spot | Vertex, dict[int, Spot | Vertex]] = {}

    def explore(state: State) -> Spot:
        seen = mover_view(state)
        spot = spot_of(seen) if recalls_raiser else spot_of(seen)._replace(raiser=NOBODY)
        if spot not in found:
            moves = _menu(seen).items()
            found[spot] = {choice: follow(state, spot, move) for choice, move in moves}
        return spot

    def follow(state: State, spot: Spot, move: Move) -> Spot | Vertex:
        if not (state := after(state, move)).over:
            return explore(state)
        if move.kind == "fold":
            end = Vertex(FOLDED, spot.stage, spot.role, spot.mine)
        else:
            end = Vertex(SHOWDOWN, ROUND_4, LEADER, spot.theirs)
        found.setdefault(end, {})
        return end

    explore(dealt(rules, rules.cap, SEAT_0_LEADS))

    # Each point was recorded after all that follow it.
    points = [point for stage in STAGES for point in reversed(found) if point.stage == stage]
    number = {point: at for at, point in enumerate(points)}
    graph = Betting([], {})
    for at, point in enumerate(points):
        if isinstance(point, Vertex):
            graph.vertices.append(point)
            continue
        children = [(number[to], number[_lead_changed(to)]) for to in found[point].values()]
        kind = SWAP if point.stage in SWAPS else BET
        graph.vertices.append(Vertex(kind, point.stage, point.role, children=tuple(children)))
        graph.decisions[at] = point, tuple(found[point])
    return graph


def _lead_changed(point: Spot | Vertex) -> Spot | Vertex:
    """The first spot of a round, if the card before it has given the other player the lead."""
    opens = isinstance(point, Spot) and point.role == LEADER and point.theirs == point.floor
    if isinstance(point, Spot) and opens and point.raiser != NOBODY and not point.extra_round:
        return point._replace(raiser=1 - point.raiser)
    return point


def _menu(seen: View) -> dict[int, Move]:
    """The choices to learn: three sizes of a first bet, the largest raise of a bet, and all in."""
    if seen.swapping:
        return {SHOW_LOWER: plays.KEEP, SHOW_HIGHER: plays.KEEP}
    options, top = seen.options, plays.rivals(seen)[0].stake
    menu = {} if options.check else {FOLD: plays.FOLD}
    if options.check or options.call:
        menu[top] = plays.cheapest(options)
    if options.raise_:
        least, most = options.raise_
        stakes = [stake for stake in STAKES if top < stake < seen.cap] + [seen.cap]
        stakes = [stake for stake in stakes if least <= stake - top <= most]
        if least == most:
            stakes = [top + least]
        elif stakes:
            stakes = stakes[-1:] if seen.bet else [stakes[0], stakes[len(stakes) // 2], stakes[-1]]
        menu |= {stake: Move("raise", stake - top) for stake in stakes}
    if options.allin:
        menu[seen.cap] = plays.ALLIN
    return menu
