"""Tables and pools: taking a player from wherever they are to where they asked to be."""

from msgspec.structs import replace

from showhand.core.club.members import Player
from showhand.core.errors import NotFound, Refused, accepted
from showhand.core.hand.commands import AddBot, Draw, Leave, RemoveBot, Sit
from showhand.core.hand.events import Entrant
from showhand.core.hand.venue import Venue
from showhand.core.hand.views import view
from showhand.core.refusals import Refusal
from showhand.core.table import pools, seating
from showhand.core.tournament.commands import GoSilent
from showhand.store.commands import hands, tournament_log
from showhand.store.db.event_log import Hand
from showhand.store.db.heartbeats import in_the_future
from showhand.store.read import tables
from showhand.store.types import Outcome
from showhand.store.write.locked_club import LockedClub


def open_table(
    club: LockedClub, id: str, room: str, place: str | None, another: bool = False
) -> Outcome:
    rules, number = club.settings.room(room), 0
    if place is not None:
        for hand in club.sound_hands(tables.open_hands_at(club.sql(), club.id, place)):
            hands.catch_up(club, hand.id)  # an outage may have closed it
        open_tables = tables.open_tables(club.sql(), club.id)
        number = accepted(seating.number_for_table(club.public, place, open_tables, another))
    who = _applicant(club, id)
    accepted(seating.may_play(who, rules, club.now))
    venue = Venue(club.id, club.row.frontend, room, club.new_id(), place, number=number)
    return _take_seat(club, who.player, hands.begin(club, venue, rules))


def sit(club: LockedClub, id: str, table: str, queue: bool) -> Outcome:
    hand, who = _current_hand(club, table), _applicant(club, id)
    accepted(seating.may_sit(who, hand.state, club.now))
    if who.player.hand == hand.id:
        return hands.outcome(hand)
    return _take_seat(club, who.player, hand, queue)


def join(club: LockedClub, id: str, place: str | None, number: int | None, queue: bool) -> Outcome:
    # A number names a table anywhere in the club.
    ids = tables.open_hands_at(club.sql(), club.id, place if number is None else None)
    views = [view(hand.state) for hand in club.sound_hands(ids)]
    if number is None:
        chosen = seating.choose_table(views, id)
    else:
        numbered = [one for one in views if one.venue.number == number]
        chosen = max(numbered, key=lambda one: one.venue.place == place, default=None)
    if chosen is None:
        raise NotFound("table", "here" if number is None else f"#{number}")
    return sit(club, id, chosen.venue.table, queue)


def leave(club: LockedClub, id: str) -> Outcome:
    """Whoever walks out of a tournament stays in it, and is folded until they come back."""
    who = _applicant(club, id)
    player = who.player
    if player.tournament and who.competing:
        tournament_log.notify(club, player.tournament, GoSilent(id))
    if player.hand:
        return hands.send(club, player.hand, Leave(id))
    if player.pool is not None:
        leave_pool(club, player)
    elif not who.competing:
        raise Refused(Refusal("not_seated"))
    return Outcome()


def add_bot(club: LockedClub, id: str, hand: str, bot: str) -> Outcome:
    return hands.send(club, hand, AddBot(id, bot))


def remove_bot(club: LockedClub, id: str, hand: str, bot_id: str) -> Outcome:
    return hands.send(club, hand, RemoveBot(id, bot_id))


def join_pool(club: LockedClub, id: str, room: str) -> Outcome:
    rules, who = club.settings.room(room), _applicant(club, id)
    accepted(seating.may_play(who, rules, club.now))
    if who.player.hand:
        hands.send(club, who.player.hand, Leave(id))
    if who.player.pool != room:
        club.put_player(replace(club.player(id), pool=room, pooled_at=club.now))
    return Outcome()


def seat_pool(club: LockedClub, room: str) -> None:
    waiting = club.players(tables.pooled(club.sql(), club.id, room))
    for id, player in waiting.items():
        if in_the_future(player.pooled_at or 0.0, club.now):
            waiting[id] = replace(player, pooled_at=club.now)
            club.put_player(waiting[id])
    rules = club.settings.rooms.get(room)
    seated = pools.seat_pool(rules, list(waiting.values()), club.now, club.batch.rng)
    for id in seated.sent_home:
        leave_pool(club, waiting[id])
    for group in seated.tables:
        assert rules is not None
        venue = Venue(club.id, club.row.frontend, room, club.new_id(), public=True)
        entrants = (Entrant(id, waiting[id].name, None, waiting[id].chips) for id in group)
        hands.apply(club, hands.begin(club, venue, rules), Draw(tuple(entrants)))


def leave_pool(club: LockedClub, player: Player) -> None:
    club.put_player(replace(player, pool=None, pooled_at=None))


def _take_seat(club: LockedClub, player: Player, hand: Hand, queue: bool = False) -> Outcome:
    """The new seat comes first, so that a refusal leaves the player in the old one."""
    hand = hands.apply(club, hand, Sit(player.id, player.name, player.chips, queue))
    if player.hand:
        hands.send(club, player.hand, Leave(player.id))
    return hands.outcome(hand)


def _current_hand(club: LockedClub, table: str) -> Hand:
    latest = tables.latest_hand(club.sql(), table, club.id)
    if latest is None:
        raise NotFound("table", table)
    was_over, hand = club.hand(latest).state.over, hands.catch_up(club, latest)
    # An outage may just have voided it, and opened the next.
    return _current_hand(club, table) if hand.state.over and not was_over else hand


def _applicant(club: LockedClub, id: str) -> seating.Applicant:
    """The player, once their hand has dealt with any outage."""
    if hand := club.player(id).hand:
        hands.catch_up(club, hand)
    player = club.player(id)
    return hands.applicant(club, player, club.hand(player.hand).state if player.hand else None)
