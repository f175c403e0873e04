"""Erasing a person's name and key from everything that is stored.

Their keys go first, so that nothing new can name them. Then come the streams, a few to a commit.
The name in their own row goes last, so that the operator can still find one that was cut short.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import delete, or_, select, update

from showhand.core.club.members import FORGOTTEN, NO_NAME, Player
from showhand.core.errors import Refused
from showhand.core.refusals import Refusal
from showhand.store.db import masking, schema
from showhand.store.db.event_log import HANDS, TOURNAMENTS, EventLog
from showhand.store.db.rows import PLAYERS
from showhand.store.game import acts, chips, moderation, players, seasons
from showhand.store.projections.log import season_id
from showhand.store.read.reader import Reader
from showhand.store.read.reading import Reading
from showhand.store.write.jobs import Job
from showhand.store.write.locked_club import LockedClub
from showhand.store.write.queue import Writer

_STREAMS_A_STEP = 20
_KEY_IN_AN_ACT = 64  # characters, of which chat signs an act with "name (key)"
_acts, _clubs, _notes = schema.acts.c, schema.clubs.c, schema.notes.c
_players, _seasons = schema.players.c, schema.seasons.c


async def forget(reader: Reader, writer: Writer, player: str, by: str | None) -> list[str]:
    person = await reader.query(partial(_free_to_go, player=player))
    mark, damaged = _mark(person[-1]), []
    for one in person:
        await writer.submit(Job(partial(_detach, id=one.id, mark=mark, by=by), ("player", one.id)))
    for one in person:
        for log in (TOURNAMENTS, HANDS):
            damaged += await _mask_streams(reader, writer, log, one)
        damaged += await writer.submit(Job(partial(_mask_name, id=one.id), ("player", one.id)))
    return damaged


def same_person(db: Reading, player: str) -> list[Player]:
    """The players who have this one's key, in the clubs of its frontend. This one comes last."""
    found = PLAYERS.get(db.sql(), player)
    clubs = select(_clubs.id).where(_clubs.frontend == db.club_row(found.club).frontend)
    same = or_(_players.key == found.key, _players.key.startswith(_mark(found)))
    others = select(schema.players).where(_players.club.in_(clubs), same, _players.id != player)
    return [*map(PLAYERS.read, db.sql().execute(others.order_by(_players.id))), found]


def _mark(player: Player) -> str:
    """What the new keys of one person's players begin with, by which a repeat finds them all."""
    if player.forgotten:
        return player.key.removesuffix(player.id)
    return f"{FORGOTTEN}{player.id}:"


def _free_to_go(db: Reading, player: str) -> list[Player]:
    person = same_person(db, player)
    for one in person:
        _refuse_if_playing(db, one)
    return person


def _refuse_if_playing(db: Reading, player: Player) -> None:
    if player.hand and not player.queued and db.hand(player.hand).state.started:
        raise Refused(Refusal("still_playing"))


def _detach(club: LockedClub, id: str, mark: str, by: str | None) -> None:
    """From now on the platform's user is a stranger, who would start afresh."""
    player = club.player(id)
    _refuse_if_playing(club, player)
    moderation.remove_member(club, id)
    moderation.disqualify(club, id)
    moderation.unban(club, id)
    chips.take_back(club, id)
    if not player.forgotten:
        _delete_notes(club, player)
        _unsign_acts(club, player)
        players.rekey_player(club, id, mark + id)
        acts.record(club, by, "forget", id)


def _delete_notes(club: LockedClub, player: Player) -> None:
    frontend = club.row.frontend
    shared = _notes.scope.startswith(f"{frontend}#", autoescape=True) | (_notes.scope == club.id)
    theirs = or_(
        _notes.scope.in_([player.id, f"{frontend}/{player.key}"]),
        shared & _notes.key.in_([player.id, player.key]),
        shared & _notes.key.endswith(f":{player.id}"),
    )
    club.execute(delete(schema.notes).where(theirs))


def _unsign_acts(club: LockedClub, player: Player) -> None:
    """They may have been an admin of groups in which they never played."""
    clubs = select(_clubs.id).where(_clubs.frontend == club.row.frontend)
    theirs = or_(
        _acts.admin == player.key,
        _acts.admin.endswith(f" ({player.key[:_KEY_IN_AN_ACT]})", autoescape=True),
        (_acts.club == club.id) & (_acts.admin == player.name),
    )
    club.execute(update(schema.acts).where(_acts.club.in_(clubs), theirs).values(admin=NO_NAME))


async def _mask_streams(
    reader: Reader, writer: Writer, log: EventLog[Any, Any], player: Player
) -> list[str]:
    """No index says who only sat or queued at a hand, so all of the club's are read."""
    heads, damaged = log.heads.c, list[str]()
    first = select(heads.id, heads.number).where(heads.club == player.club)
    first = later = first.order_by(heads.number).limit(_STREAMS_A_STEP)

    def step(db: Reading) -> tuple[int | None, dict[str, masking.Texts | None]]:
        rows = db.sql().execute(later).all()
        found = masking.masked(db.sql(), log, (row.id for row in rows), player.id)
        return rows[-1].number if rows else None, found

    while True:
        last, found = await reader.slowly(step)
        if last is None:
            return damaged
        damaged += (id for id, texts in found.items() if not texts)
        if ids := [id for id, texts in found.items() if texts]:
            work = partial(_rewrite, log=log, ids=ids, player=player.id)
            await writer.submit(Job(work, ("club", player.club)))
        later = first.where(heads.number > last)


def _rewrite(club: LockedClub, log: EventLog[Any, Any], ids: Sequence[str], player: str) -> None:
    """They are read again under the lock, since one that is unfinished may have grown."""
    for id, texts in masking.masked(club.sql(), log, ids, player).items():
        if texts:
            for statement in masking.to_store(club.sql(), log, id, texts):
                club.execute(statement)
            club.reread(id)


def _mask_name(club: LockedClub, id: str) -> list[str]:
    """It gives the seasons whose final tables are damaged."""
    club.put_player(replace(club.player(id), name=NO_NAME))
    placed = select(schema.seasons).where(_seasons.club == club.id, _seasons.standings.contains(id))
    damaged = []
    for row in club.sql().execute(placed).all():
        if (final := seasons.final_table(row.standings)) is None:
            damaged.append(season_id(club.id, row.number))
            continue
        lines = [(who, NO_NAME if who == id else name, *rest) for who, name, *rest in final]
        season = update(schema.seasons).filter_by(club=club.id, number=row.number)
        club.execute(season.values(standings=json.encode(lines).decode()))
    return damaged
