"""Many commands, one transaction: lock their clubs, decide each, write in bulk, commit."""

import time
from collections.abc import Callable, Sequence
from operator import itemgetter
from random import Random

from sqlalchemy import Connection

from showhand.core.errors import NotFound, Refused, ShowhandError, TryAgain
from showhand.store.db import bulk, receipts, schema
from showhand.store.db.bulk import Statement
from showhand.store.db.clubs import Defaults
from showhand.store.db.database import DATABASE_FAILURES, Database, LockTimeout
from showhand.store.db.event_log import HANDS, Hand
from showhand.store.db.heartbeats import Heartbeat
from showhand.store.db.rows import CLUBS
from showhand.store.write.batch import Batch
from showhand.store.write.jobs import Busy, Commit, Job, Owner, outcome_of
from showhand.store.write.locked_club import LockedClub
from showhand.store.write.locks import ClubLocks, Owners
from showhand.store.write.memories import Memories

_Target = LockedClub | Batch | Busy | ShowhandError


class Committer:
    """Blocking, and used by one thread."""

    def __init__(
        self,
        database: Database,
        defaults: Defaults,
        cached: Callable[[str], Hand | None],
        clock: Callable[[], float] | None,
        rng: Random,
    ) -> None:
        self.outages = 0
        self.last_commit = database.last_commit  # which is for the event loop's thread
        self._database = database
        self._defaults = defaults
        self._cached = cached
        self._clock = clock
        self._rng = rng
        self._memories = Memories()
        self._owners = Owners()
        self._locks = ClubLocks(database)
        self._beats: dict[str, Heartbeat] = {}
        self._skew = 0.0

    def now(self) -> float:
        """The injected time, or else the database's, which all servers share."""
        return self._clock() if self._clock else time.time() + self._skew

    def close(self) -> None:
        self._database.close()

    def look(self) -> Commit:
        """Find out what has changed in the database other than through us."""
        with self._database.kept_open() as connection:
            foreign, revoked = self._memories.look(connection)
        return Commit(foreign=foreign, revoked=revoked)

    def commit(self, jobs: Sequence[Job]) -> list[Commit]:
        """Commits whose answers, end to end, are those of `jobs`."""
        while True:
            try:
                return [self._transact(jobs)]
            except LockTimeout:
                self._locks.stop_waiting()
            except Exception as error:
                self._forget()
                if isinstance(error, TryAgain) or len(jobs) == 1:
                    return [Commit([error] * len(jobs), failure=error)]
                # The database refused a row. Halving finds its job and lets the others through.
                half = len(jobs) // 2
                return self.commit(jobs[:half]) + self.commit(jobs[half:])

    def _transact(self, jobs: Sequence[Job]) -> Commit:
        commit = Commit()
        last: list[Statement] = []
        with self._database.writing(last) as connection:
            batch, clubs, targets = self._begin(connection, jobs)
            tickets = [job.ticket for job in jobs if job.ticket]
            batch.receipts.old = receipts.find(connection, tickets)
            commit.answers = [
                _answer(batch, job, targets[job.owner] if job.owner else batch) for job in jobs
            ]
            for club in clubs:
                self._memories.close(club, commit)
            # In one order on every server, so that their locks cannot deadlock.
            last += batch.take_writes() + sorted(batch.with_commit, key=itemgetter(0))
            if new := batch.receipts.new:
                last.append(receipts.to_store(batch.dialect, new, batch.now))
        self._memories.committed(clubs)
        self.outages += batch.outages
        commit.logged = batch.logged
        for club in clubs:
            self._owners.learn(club.id, (("hand", id) for id in club.changed_hands))
        return commit

    def _begin(
        self, connection: Connection, jobs: Sequence[Job]
    ) -> tuple[Batch, list[LockedClub], dict[Owner, _Target]]:
        """Lock what can be locked, and find for each owner what its jobs are to be given."""
        owners = {job.owner for job in jobs if job.owner}
        club_of = self._owners.clubs(connection, owners)
        wanted = set(club_of.values())
        locked = self._locks.take(connection, wanted)
        self._skew = locked.now - time.time()
        now = round(self._clock() if self._clock else locked.now, 3)
        batch = Batch(connection, now, locked.now, self._rng, self._defaults, self._beats)

        found: dict[str, _Target] = {}
        for row in locked.clubs:
            try:
                memory = self._memories.open(CLUBS.read(row))
                found[row[0]] = LockedClub(
                    batch, memory, self._cached, self._locks.stalls.get(row[0])
                )
            except ShowhandError as error:
                found[row[0]] = error
        others = wanted - found.keys()
        busy = (
            {row.id for row in bulk.lookup(connection, schema.clubs, others)} if others else set()
        )
        self._locks.note_busy(busy, now)
        found |= {id: Busy() if id in busy else NotFound("club", id) for id in others}

        hands: dict[str, list[str]] = {}
        for (kind, id), club_id in club_of.items():
            if kind == "hand":
                hands.setdefault(club_id, []).append(id)
        clubs = [one for one in found.values() if isinstance(one, LockedClub)]
        for club in clubs:
            club.sound_hands(hands.get(club.id, ()))
        targets = {
            one: found[club_of[one]] if one in club_of else _unknown(connection, one)
            for one in owners
        }
        return batch, clubs, targets

    def _forget(self) -> None:
        """A transaction was undone, or its fate is unknown, so memory may be ahead of the truth."""
        self._memories.forget_open()
        self._owners.forget()
        self._beats.clear()


def _answer(batch: Batch, job: Job, target: _Target) -> object:
    """What the job gives or raises. One that raises is undone, and disturbs no other."""
    if not isinstance(target, (LockedClub, Batch)):
        return target
    batch.receipts.begin(job.ticket)
    try:
        answer = batch.attempt(lambda: job.work(target))
    except DATABASE_FAILURES:
        raise
    except Refused as refused:
        answer = refused.with_traceback(None)
    except Exception as error:
        return error
    if job.ticket:
        batch.receipts.end(outcome_of(answer))
    return answer


def _unknown(connection: Connection, owner: Owner) -> ShowhandError:
    kind, id = owner
    found = HANDS.read(connection, [id]).get(id) if kind == "hand" else None
    return found if isinstance(found, ShowhandError) else NotFound(kind, id)
