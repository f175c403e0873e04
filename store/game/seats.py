"""Taking a player from wherever they are to the table or the pool that they asked for."""

from msgspec.structs import replace

from showhand.core import reactions
from showhand.core.club.members import Player
from showhand.core.errors import InvalidInput, NotFound, Refused, accepted
from showhand.core.hand.commands import AddBot, Command, Draw, Leave, RemoveBot, Sit
from showhand.core.hand.events import Entrant
from showhand.core.hand.venue import Venue
from showhand.core.hand.views import View, view
from showhand.core.practice import may_see
from showhand.core.reactions import ToNewHand, ToTournament
from showhand.core.refusals import Refusal
from showhand.core.table import pools, seating
from showhand.core.tournament.commands import GoSilent
from showhand.store.db import finding, schema
from showhand.store.db.event_log import Hand
from showhand.store.db.heartbeats import in_the_future
from showhand.store.game import dispatch, players
from showhand.store.game.checks import check_place
from showhand.store.game.hands import seen_by
from showhand.store.game.requests import repeat
from showhand.store.types import Outcome, Request
from showhand.store.write.jobs import outcome_of
from showhand.store.write.locked_club import LockedClub


def open_table(
    club: LockedClub,
    player: str,
    room: str = "classic",
    *,
    place: str | None = None,
    another: bool = False,
    request: Request | None = None,
) -> Outcome:
    """Open a private table and seat its maker.

    A `place` in a club has one table at a time. With `another` it may have more, up to the
    club's limit, while none of them has a seat free.
    A table that has a place also has a short number.
    """
    where = (check_place(place), True) if another else (check_place(place),)
    if first := repeat(club, request, "open_table", room, *where):
        return first
    rules, number = club.settings.room(room), 0
    if place is not None:
        for hand in club.sound_hands(finding.open_hands_at(club.sql(), club.id, place)):
            dispatch.caught_up(club, hand.id)  # an outage may have closed it
        open_tables = finding.open_tables(club.sql(), club.id)
        here = _tables_at(club, place)
        number = accepted(seating.number_for_table(club.public, place, open_tables, another, here))
    who = _applicant(club, player)
    accepted(seating.may_play(who, rules, club.now))
    venue = Venue(club.id, club.row.frontend, room, club.new_id(), place, number=number)
    return _take_seat(club, who.player, dispatch.begin(club, venue, rules))


def sit(
    club: LockedClub,
    player: str,
    table: str,
    *,
    queue: bool = False,
    request: Request | None = None,
) -> Outcome:
    """Sit down, leaving any table that still gathers. `queue` waits if no seat is free."""
    if first := repeat(club, request, "sit", table, queue):
        return first
    hand, who = _current_hand(club, table), _applicant(club, player)
    if not may_see(hand.state, player, club.now):
        raise NotFound("table", table)
    accepted(seating.may_sit(who, hand.state, club.now))
    if who.player.hand == hand.id:
        return outcome_of(hand)
    return _take_seat(club, who.player, hand, queue)


def join(
    club: LockedClub,
    player: str,
    *,
    place: str | None = None,
    number: int | None = None,
    queue: bool = True,
    request: Request | None = None,
) -> Outcome:
    """Sit at the club's table with this number, or else the one that `choose_table` picks."""
    if number is not None and type(number) is not int:
        raise InvalidInput("a table's number is a whole number", key="bad_table_number")
    if first := repeat(club, request, "join", check_place(place), number, queue):
        return first
    if number is None:
        chosen = seating.choose_table(_tables_at(club, place), player)
    else:
        chosen = seating.numbered_table(_tables_at(club, None), number, place)
    if chosen is None:
        raise NotFound("table", "here" if number is None else f"#{number}")
    return sit(club, player, chosen.venue.table, queue=queue)


def leave(club: LockedClub, player: str, *, request: Request | None = None) -> Outcome:
    """Leave a table, a queue or a pool. In a hand, the seat keeps and folds by itself.

    Whoever walks out of a tournament stays in it, and is folded until they come back.
    """
    if first := repeat(club, request, "leave"):
        return first
    return vacate(club, player, removed=False)


def vacate(club: LockedClub, player: str, *, removed: bool) -> Outcome:
    """As `leave`. The table is told whether the player went, or was `removed` by an admin."""
    who = _applicant(club, player)
    if who.player.tournament and who.competing:
        dispatch.follow(club, [ToTournament(who.player.tournament, GoSilent(player))])
    if who.player.hand:
        return _send(club, who.player.hand, Leave(player, removed))
    if who.player.pool is not None:
        leave_pool(club, who.player)
    elif not who.competing:
        raise Refused(Refusal("not_seated"))
    return Outcome()


def add_bot(
    club: LockedClub, player: str, hand: str, bot: str = "easy", *, request: Request | None = None
) -> Outcome:
    """Seat a computer in a gathering hand where `player` sits."""
    first = repeat(club, request, "add_bot", hand, club.defaults.check_bot(bot))
    return first or _send(club, seen_by(club, hand, player).id, AddBot(player, bot))


def remove_bot(
    club: LockedClub, player: str, hand: str, bot_id: str, *, request: Request | None = None
) -> Outcome:
    """Take a computer out of a gathering hand where `player` sits."""
    first = repeat(club, request, "remove_bot", hand, bot_id)
    return first or _send(club, seen_by(club, hand, player).id, RemoveBot(player, bot_id))


def join_pool(
    club: LockedClub, player: str, room: str = "classic", *, request: Request | None = None
) -> Outcome:
    """Wait in a public room for one hand. `Player.hand` names it once there is a table."""
    if first := repeat(club, request, "join_pool", room):
        return first
    rules, who = club.settings.room(room), _applicant(club, player)
    accepted(seating.may_play(who, rules, club.now))
    if who.player.hand:
        dispatch.send(club, who.player.hand, Leave(player))
    if who.player.pool != room:
        club.put_player(replace(club.player(player), pool=room, pooled_at=club.now))
    return Outcome()


def seat_pool(club: LockedClub, room: str) -> None:
    waiting = {one.id: one for one in players.those_with(club, schema.players.c.pool == room)}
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
        dispatch.follow(club, [ToNewHand(venue, rules, Draw(tuple(entrants)))])


def leave_pool(club: LockedClub, player: Player) -> None:
    club.put_player(replace(player, pool=None, pooled_at=None))


def _send(club: LockedClub, hand: str, command: Command) -> Outcome:
    return outcome_of(dispatch.send(club, hand, command))


def _tables_at(club: LockedClub, place: str | None) -> list[View]:
    ids = finding.open_hands_at(club.sql(), club.id, place)
    return [view(hand.state) for hand in club.sound_hands(ids)]


def _take_seat(club: LockedClub, player: Player, hand: Hand, queue: bool = False) -> Outcome:
    outcome = _send(club, hand.id, Sit(player.id, player.name, player.chips, queue))
    if player.hand:
        dispatch.send(club, player.hand, Leave(player.id))
    return outcome


def _current_hand(club: LockedClub, table: str) -> Hand:
    latest = finding.latest_hand(club.sql(), table, club.id)
    if latest is None:
        raise NotFound("table", table)
    was_over, hand = club.hand(latest).state.over, dispatch.caught_up(club, latest)
    # An outage may just have voided it, and opened the next.
    return _current_hand(club, table) if hand.state.over and not was_over else hand


def _applicant(club: LockedClub, id: str) -> seating.Applicant:
    """The player, once their hand has dealt with any outage."""
    if hand := club.player(id).hand:
        dispatch.caught_up(club, hand)
    player = club.player(id)
    return reactions.applicant(club, player, club.hand(player.hand).state if player.hand else None)
