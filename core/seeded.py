"""Randomness that a secret fixes, and that nobody can foresee without it."""

from hashlib import shake_256
from itertools import count
from random import Random


class Seeded(Random):
    """Unlike Python's own generator, it gives away nothing of its seed, or of what comes next."""

    def __new__(cls, *seed: object) -> "Seeded":
        return super().__new__(cls)

    def __init__(self, *seed: object) -> None:
        super().__init__(0)
        self._seed = "|".join(map(str, seed))
        self._draws = count()

    def getrandbits(self, k: int) -> int:
        drawn = shake_256(f"{self._seed}|{next(self._draws)}".encode()).digest((k + 7) // 8)
        return int.from_bytes(drawn) >> (-k % 8)

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)
