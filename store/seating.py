"""Tables and pools: taking a player from wherever they are to where they asked to be."""

from msgspec.structs import replace

from showhand.core.errors import NotFound, Refused
from showhand.core.hand.commands import AddBot, Leave, RemoveBot, Sit
from showhand.core.hand.events import Venue
from showhand.core.hand.gathering import committed, short_of_chips
from showhand.core.refusals import Refusal
from showhand.core.rules import MIN_SEATS, Rules
from showhand.core.table.pools import regroup
from showhand.store import hands, queries
from showhand.store.batch import Batch
from showhand.store.ids import new_id, table_id
from showhand.store.log import Hand
from showhand.store.records import Outcome, Player


def open_table(batch: Batch, id: str, room: str, place: str | None) -> Outcome:
    club = batch.club(batch.player(id).club)
    rules = batch.settings(club.id).room(room)
    table = new_id(batch.now, batch.rng) if place is None else table_id(club.id, place)
    if place is not None and (there := _current(batch, table)) and not there.state.over:
        raise Refused(Refusal("table_open"))
    player = _free_to_play(batch, id, rules)
    venue = Venue(club.id, club.frontend, room, table, place)
    return _take_seat(batch, player, hands.begin(batch, venue, rules))


def sit(batch: Batch, id: str, table: str, queue: bool) -> Outcome:
    hand = _current(batch, table)
    if hand is None or hand.state.opened.venue.club != batch.player(id).club:
        raise NotFound("table", table)
    if hand.state.over:
        raise Refused(Refusal("table_closed"))
    player = _free(batch, id)
    if player.hand == hand.id:
        return hands.outcome(hand)
    if hand.state.opened.venue.public:
        raise Refused(Refusal("table_public"))
    return _take_seat(batch, player, hand, queue)


def leave(batch: Batch, id: str) -> Outcome:
    player = _caught_up(batch, id)
    if player.hand:
        return hands.send(batch, player.hand, Leave(id))
    if player.pool is None:
        raise Refused(Refusal("not_seated"))
    _leave_pool(batch, player)
    return Outcome()


def add_bot(batch: Batch, id: str, hand: str, bot: str) -> Outcome:
    return hands.send(batch, hand, AddBot(id, bot))


def remove_bot(batch: Batch, id: str, hand: str, bot_id: str) -> Outcome:
    return hands.send(batch, hand, RemoveBot(id, bot_id))


def join_pool(batch: Batch, id: str, room: str) -> Outcome:
    player = _free_to_play(batch, id, batch.settings(batch.player(id).club).room(room))
    if player.hand:
        hands.send(batch, player.hand, Leave(id))
    if player.pool != room:
        batch.put_player(replace(batch.player(id), pool=room, pooled_at=batch.now))
    return Outcome()


def pool_is_ripe(rules: Rules | None, waiting: int, since: float, now: float) -> bool:
    """Whether it is time to seat a pool, or to send home somebody who has waited alone."""
    if rules is None:
        return True
    return now >= since + (rules.pool_seconds if waiting >= MIN_SEATS else rules.idle_seconds)


def seat_pool(batch: Batch, club: str, room: str) -> None:
    rules = batch.settings(club).rooms.get(room)
    waiting = batch.players(queries.pooled(batch.sql(), club, room))
    since = min((player.pooled_at or 0 for player in waiting), default=batch.now)
    if not pool_is_ripe(rules, len(waiting), since, batch.now):
        return
    # Whoever has waited too long, as through an outage, may no longer be there to play.
    able = {
        player.id: player.last_hand
        for player in waiting
        if rules
        and batch.now < (player.pooled_at or 0) + rules.pool_seconds + rules.idle_seconds
        and not short_of_chips(rules, player.chips)
    }
    for player in waiting:
        if player.id not in able or len(waiting) < MIN_SEATS:
            _leave_pool(batch, player)
    for group in regroup(able, batch.rng):
        assert rules is not None
        table = new_id(batch.now, batch.rng)
        venue = Venue(club, batch.club(club).frontend, room, table, public=True)
        hand = hands.begin(batch, venue, rules)
        for player in batch.players(group):
            hand = hands.apply(batch, hand, Sit(player.id, player.name, player.chips))


def _take_seat(batch: Batch, player: Player, hand: Hand, queue: bool = False) -> Outcome:
    """The new seat comes first, so that a refusal leaves the player in the old one."""
    hand = hands.apply(batch, hand, Sit(player.id, player.name, player.chips, queue))
    if player.hand:
        hands.send(batch, player.hand, Leave(player.id))
    return hands.outcome(hand)


def _current(batch: Batch, table: str) -> Hand | None:
    latest = queries.latest_hand(batch.sql(), table)
    if latest is None:
        return None
    before = batch.hand(latest[0])
    hand = hands.reach(batch, before.id)
    # An outage may just have voided it, and opened the next.
    return _current(batch, table) if hand.state.over and not before.state.over else hand


def _caught_up(batch: Batch, id: str) -> Player:
    """The player, once their hand has dealt with any outage."""
    if hand := batch.player(id).hand:
        hands.reach(batch, hand)
    return batch.player(id)


def _free(batch: Batch, id: str) -> Player:
    player = _caught_up(batch, id)
    if player.hand and committed(batch.hand(player.hand).state, id):
        raise Refused(Refusal("in_play"))
    return player


def _free_to_play(batch: Batch, id: str, rules: Rules) -> Player:
    player = _free(batch, id)
    if refusal := short_of_chips(rules, player.chips):
        raise Refused(refusal)
    return player


def _leave_pool(batch: Batch, player: Player) -> None:
    batch.put_player(replace(player, pool=None, pooled_at=None))
