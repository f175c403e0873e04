"""The one way to a hand or a tournament: catch up, decide, append, project, send what follows."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import func, select

from showhand.core import reactions
from showhand.core.errors import InvalidInput, NotFound, Refused, UnusableDatabase, accepted
from showhand.core.hand import commands as to_hand
from showhand.core.hand import early
from showhand.core.hand.decide import decide
from showhand.core.hand.events import Event
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import open_hand
from showhand.core.hand.venue import Venue
from showhand.core.reactions import Message, ToHand, ToNewHand, ToNewTournament, ToTournament
from showhand.core.rules import Rules
from showhand.core.seal import Seal, seal_deck
from showhand.core.tournament import commands as to_tournament
from showhand.core.tournament import evolve as tournament_evolve
from showhand.core.tournament import opening
from showhand.core.tournament.decide import decide as decide_tournament
from showhand.store.db import finding, schema
from showhand.store.db.event_log import HANDS, TOURNAMENTS, Hand, Stream, TournamentStream
from showhand.store.game import outages, seasons
from showhand.store.projections import streams
from showhand.store.write.locked_club import LockedClub


def send(club: LockedClub, id: str, command: to_hand.Command) -> Hand:
    """Carry out a command and all that follows from it, or raise `Refused`."""
    follow(club, _decide_hand(club, caught_up(club, id), command))
    return club.hand(id)


def send_tournament(club: LockedClub, id: str, command: to_tournament.Command) -> TournamentStream:
    follow(club, _decide_tournament(club, caught_up_tournament(club, id), command))
    return club.tournament(id)


def follow(club: LockedClub, messages: Sequence[Message]) -> None:
    """Deliver each message, and all that follows from it, before the next."""
    waiting = list(reversed(messages))
    while waiting:
        # A hand or a tournament that is over or damaged holds no other up.
        with suppress(Refused, NotFound, UnusableDatabase):
            waiting += reversed(_deliver(club, waiting.pop()))


def caught_up(club: LockedClub, id: str) -> Hand:
    """The hand, once it has dealt with any outage or change of the clock since its last event."""
    if command := outages.of_hand(club, club.hand(id)):
        with club.batch.even_if_refused():
            follow(club, _decide_hand(club, club.hand(id), command))
    return club.hand(id)


def caught_up_tournament(
    club: LockedClub, id: str, held_since: float | None = None
) -> TournamentStream:
    """The tournament at its present level, with outages not counted as play."""
    if command := outages.of_tournament(club, club.tournament(id), held_since):
        with club.batch.even_if_refused():
            follow(club, _decide_tournament(club, club.tournament(id), command))
    return club.tournament(id)


def begin(club: LockedClub, venue: Venue, rules: Rules, seal: Seal | None = None) -> Hand:
    """Open a hand with nobody at it yet. A practice hand has no number, and needs no seal."""
    number = 0
    if not venue.practice:
        club.change(hands=(number := club.row.hands + 1))
        seal = seal or seal_deck(rules.deck_size, club.batch.rng)
    id = club.new_id()
    opened: list[Event] = [open_hand(id, number, venue, rules, seal, club.now)]
    state, rows = fold(opened), club.batch.inserts(schema.events)
    return streams.put_hand(club, HANDS.extend(Stream(id, (), state), opened, state, rows))


def begin_tournament(club: LockedClub, plan: opening.Plan) -> TournamentStream:
    """Open a tournament for entries."""
    heads, others = schema.tournaments.c, 0
    for id in finding.unfinished_tournaments(club.sql(), club.id):
        try:
            others += opening.in_the_way(plan, club.tournament(id).state)
        except UnusableDatabase:
            others += 1
    last = club.sql().scalar(select(func.max(heads.number)).where(heads.club == club.id)) or 0
    id, number = club.new_id(), int(last) + 1
    opened = accepted(
        opening.open_tournament(club.public, plan, id, number, others, club.now, club.defaults.base)
    )
    state, rows = tournament_evolve.fold([opened]), club.batch.inserts(schema.tournament_events)
    streams.put_tournament(club, TOURNAMENTS.extend(Stream(id, (), state), [opened], state, rows))
    return club.tournament(id)


def _deliver(club: LockedClub, message: Message) -> list[Message]:
    match message:
        case ToHand(id, command):
            return _decide_hand(club, caught_up(club, id), command)
        case ToNewHand(venue, rules, command, seal, given):
            return _decide_hand(
                club, replace(begin(club, venue, rules, seal), early=given), command
            )
        case ToTournament():
            tournament = caught_up_tournament(club, message.id)
            return _decide_tournament(club, tournament, message.command)
        case ToNewTournament(plan):
            with suppress(InvalidInput):  # the room has changed, and its terms no longer fit
                begin_tournament(club, plan)
            return []


def _decide_hand(club: LockedClub, before: Hand, command: to_hand.Command) -> list[Message]:
    events, state = accepted(decide(before.state, command, club.now))
    if not events:
        return []
    if state.result:
        seasons.keep_up(club)
    hand = HANDS.extend(before, events, state, club.batch.inserts(schema.events))
    if hand.early:
        hand = replace(hand, early=early.still_good(state, hand.early))
    streams.hand_changed(club, before.state, hand, events)
    moved = reactions.after_command(command, state, club)
    return moved + reactions.after_hand(events, state, before.early, club)


def _decide_tournament(
    club: LockedClub, before: TournamentStream, command: to_tournament.Command
) -> list[Message]:
    events, state = accepted(decide_tournament(before.state, command, club.now))
    if not events:
        return []
    rows = club.batch.inserts(schema.tournament_events)
    tournament = TOURNAMENTS.extend(before, events, state, rows)
    streams.tournament_changed(club, before.state, tournament, events)
    return reactions.after_tournament(events, state, club)
