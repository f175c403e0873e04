"""What must be true, worked out from the answers that players got and from raw rows alone."""

import json
import sqlite3
from collections import Counter, defaultdict
from hashlib import sha256


class Oracle:
    def __init__(self, path, turn_seconds, longest_wait):
        self.db = sqlite3.connect(path)
        self.acknowledged = defaultdict(Counter)  # hand -> (player, move) -> times
        self.given = Counter()  # chips from the house, by player
        self.outage_ended = 0
        self._turn_seconds, self._longest_wait = turn_seconds, longest_wait
        self._stored = defaultdict(Counter)
        self._won = Counter()
        self._seats, self._read, self._over = {}, Counter(), set()

    def check(self, now):
        hands = self.db.execute("SELECT id, version, due FROM showhand_hands").fetchall()
        for hand, version, due in hands:
            assert version >= self._read[hand], f"hand {hand} lost events"
            if version > self._read[hand]:
                self._follow(hand)
            if hand not in self._over:
                assert due is not None and due <= now + self._longest_wait, f"hand {hand} is stuck"
        for hand in self.acknowledged.keys() | self._stored.keys():
            told, stored = self.acknowledged[hand], self._stored[hand]
            if dict(told) != dict(stored):
                assert not told - stored, f"an acknowledged move was lost: {told - stored}"
                assert not stored - told, f"a move was applied twice: {stored - told}"
        for player, chips in self.db.execute("SELECT id, chips + in_play FROM showhand_players"):
            expected = self.given[player] + self._won[player]
            assert chips == expected, (
                f"chips are not conserved: {player} has {chips}, not {expected}"
            )

    def digest(self):
        """Of all that a seed fixes, which leaves out the stamps and the real time."""
        tables = ("events", "ledger", "players", "results", "totals", "receipts", "heartbeats")
        rows = [
            str(row) for name in tables for row in self.db.execute(f"SELECT * FROM showhand_{name}")
        ]
        return sha256("".join(sorted(rows)).encode()).hexdigest()

    def unfinished(self):
        return self._read.keys() - self._over

    def _follow(self, hand):
        query = "SELECT data FROM showhand_events WHERE hand = ? AND version > ? ORDER BY version"
        for (data,) in self.db.execute(query, (hand, self._read[hand])).fetchall():
            assert hand not in self._over, f"hand {hand} went on after its end"
            self._read[hand] += 1
            event = json.loads(data)
            match event:
                case {"type": "started"}:
                    self._seats[hand] = [entrant["player"] for entrant in event["entrants"]]
                case {"forced": "timed_out"}:
                    fair = self.outage_ended + self._turn_seconds - 0.001
                    assert event["at"] >= fair, f"hand {hand} timed somebody out for our outage"
                case {"forced": None, "seat": seat} if "bot-" not in self._seats[hand][seat]:
                    move = event.get("move") or event["choice"]
                    self._stored[hand][self._seats[hand][seat], move] += 1
                case {"type": "finished", "result": {"net": net}}:
                    assert sum(net) == 0, f"chips are not conserved in hand {hand}"
                    self._won.update(dict(zip(self._seats[hand], net, strict=True)))
                    self._over.add(hand)
                case {"type": "voided"}:
                    self._over.add(hand)
