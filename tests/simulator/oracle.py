"""What must be true, worked out from the answers that players got and from raw rows alone."""

import json
import pickle
import zlib
from collections import Counter, defaultdict
from hashlib import sha256


class Oracle:
    def __init__(self, turn_seconds, longest_wait):
        self.acknowledged = defaultdict(Counter)  # hand -> (player, move) -> times
        self.given_early = defaultdict(Counter)  # the same, for moves that may never be made
        self.given = Counter()  # chips from the house, by player
        self.outage_ended = 0
        self.damaged = set()
        self.endings, self.pauses = Counter(), 0  # of tournaments
        self._paused, self._lost = set(), Counter()
        self._tournaments, self._moved = {}, defaultdict(set)  # by hand, and by tournament
        self._turn_seconds, self._longest_wait = turn_seconds, longest_wait
        self._stored = defaultdict(Counter)
        self._won = Counter()
        self._seats, self._read, self._over = {}, Counter(), set()
        self._tournament_tables = {}  # hand -> table
        self._results = {}  # of the tournaments' hands that no tournament has taken in yet
        self._entrants, self._places, self._prizes = defaultdict(set), defaultdict(dict), {}
        self._texts, self._packed = Counter(), set()  # a checksum of each stream's events, as read

    def copy(self):
        return pickle.loads(pickle.dumps(self))

    def check(self, sql, now):
        for hand, version, due in sql("SELECT id, version, due FROM showhand_hands"):
            if hand not in self._over or version != self._read[hand]:
                self._check_hand(sql, hand, version, due, now)
        for id, version in sql("SELECT id, version FROM showhand_tournaments"):
            if version != self._read[id]:
                self._follow_tournament(sql, id)
        assert not self._results, f"a tournament has not taken in {self._results}"
        for player, chips in sql("SELECT id, chips + in_play FROM showhand_players"):
            expected = self.given[player] + self._won[player]
            assert chips == expected, (
                f"chips are not conserved: {player} has {chips}, not {expected}"
            )

    def check_packs(self, sql):
        for (id,) in sql("SELECT id FROM showhand_packs"):
            if id not in self._packed:
                ((data,),) = sql("SELECT data FROM showhand_packs WHERE id = ?", id)
                assert id in self._over, f"hand {id} was packed before its end"
                texts = zlib.crc32(zlib.decompress(data) + b"\n")
                assert texts == self._texts[id], f"packing changed the events of {id}"
                self._packed.add(id)

    def ended(self):
        return self._over

    def written_off(self, hand):
        self.damaged.add(hand)
        self._over.add(hand)

    def version(self, hand):
        return self._read[hand]

    def unfinished(self):
        return sorted(self._read.keys() - self._over)

    def _check_hand(self, sql, hand, version, due, now):
        assert version >= self._read[hand], f"hand {hand} lost events"
        if version > self._read[hand]:
            self._follow_hand(sql, hand)
            assert version == self._read[hand], f"hand {hand} has a gap in its events"
        if hand not in self._over:
            assert due is not None and due <= now + self._longest_wait, f"hand {hand} is stuck"
        told, stored = self.acknowledged[hand], self._stored[hand]
        assert not told - stored, f"an acknowledged move was lost: {told - stored}"
        extra = stored - told - self.given_early[hand]
        assert not extra, f"a move was applied twice: {extra}"

    def _events(self, sql, table, key, id):
        query = f"SELECT data FROM {table} WHERE {key} = ? AND version > ? ORDER BY version"
        for (data,) in sql(query, id, self._read[id]):
            assert id not in self._over, f"{key} {id} went on after its end"
            self._read[id] += 1
            self._texts[id] = zlib.crc32(data.encode() + b"\n", self._texts[id])
            yield json.loads(data)

    def _follow_hand(self, sql, hand):
        for event in self._events(sql, "showhand_events", "hand", hand):
            match event:
                case {"type": "opened", "venue": {"tournament": tournament, "table": table}}:
                    self._tournaments[hand] = tournament
                    self._tournament_tables[hand] = table
                case {"type": "readied", "cut": str(), "player": player}:
                    self._moved[self._tournaments.get(hand)].add(player)
                case {"type": "started"}:
                    self._seats[hand] = [entrant["player"] for entrant in event["entrants"]]
                # A tournament does not wait for a player who has timed out before.
                case {"forced": "timed_out"} if hand not in self._tournament_tables:
                    fair = self.outage_ended + self._turn_seconds - 0.001
                    assert event["at"] >= fair, f"hand {hand} timed somebody out for our outage"
                case {"forced": None, "seat": seat} if "bot-" not in self._seats[hand][seat]:
                    move = event.get("move") or event["choice"]
                    self._stored[hand][self._seats[hand][seat], move] += 1
                    self._moved[self._tournaments.get(hand)].add(self._seats[hand][seat])
                case {"type": "finished", "result": {"net": net}}:
                    assert sum(net) == 0, f"chips are not conserved in hand {hand}"
                    won = dict(zip(self._seats[hand], net, strict=True))
                    if hand in self._tournament_tables:
                        self._results[self._tournament_tables[hand]] = won
                    else:
                        self._won.update(won)
                    self._over.add(hand)
                case {"type": "voided"}:
                    self._over.add(hand)

    def _follow_tournament(self, sql, id):
        entrants, places = self._entrants[id], self._places[id]
        for event in self._events(sql, "showhand_tournament_events", "tournament", id):
            match event:
                case {"type": "opened", "prizes": prizes}:
                    self._prizes[id] = dict(enumerate(prizes, 1))
                case {"type": "paused"}:
                    self._paused.add(id)
                    self.pauses += 1
                case {"type": "resumed"}:
                    self._paused.remove(id)
                case {"type": "seated"}:
                    assert id not in self._paused, f"{id} dealt a hand to a silent field"
                    assert self._lost[id] <= 3600, f"{id} went on after a long outage"
                case {"type": "delayed", "seconds": seconds}:
                    self._lost[id] = max(self._lost[id], seconds)
                case {"type": "entered", "player": player}:
                    entrants.add(player)
                case {"type": "withdrew", "player": player}:
                    entrants.remove(player)
                case {"type": "hand_ended", "table": table, "net": net}:
                    assert net == self._results.pop(table, {}), f"{id} took in a wrong result"
                case {"type": "placed"}:
                    assert not places.keys() & event["places"], f"{id} placed somebody twice"
                    places.update(event["places"])
                case {"type": "finished", "prizes": prizes}:
                    every_place = list(range(1, len(entrants) + 1))
                    assert (places.keys(), sorted(places.values())) == (entrants, every_place)
                    assert all(prizes[who] == self._prizes[id][places[who]] for who in prizes)
                    assert prizes.keys() <= self._moved[id], f"{id} paid somebody who never moved"
                    self._won.update(prizes)
                    self._over.add(id)
                    self.endings.update([event["reason"], *["paid"] * len(prizes)])
                case {"type": "cancelled"}:
                    self._over.add(id)


def index_of(sql):
    """What `rebuild` must give back. It drops the waits in pools."""
    players = "id, chips, in_play, hand, queued, last_hand, hands, wins, net, tournament"
    queries = [f"SELECT {players} FROM showhand_players"]
    queries += (f"SELECT * FROM showhand_{name}" for name in ("results", "totals", "rivals"))
    return [sorted(map(str, sql(query))) for query in queries]


def digest(sql):
    """Of all that a seed fixes, which leaves out the clubs' stamps and the real time."""
    tables = (
        "events",
        "tournament_events",
        "ledger",
        "players",
        "totals",
        "receipts",
        "heartbeats",
    )
    rows = [str(row) for name in tables for row in sql(f"SELECT * FROM showhand_{name}")]
    return sha256("".join(sorted(rows)).encode()).hexdigest()
