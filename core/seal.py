"""The sealed deck: cards are fixed before anyone cuts, and the cuts fix the deal.

docs/fairness.md specifies every byte hashed here. Stored hands depend on them all, so a change
needs a new label beside this one.
"""

import hmac
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256, shake_256
from itertools import count
from random import Random
from struct import unpack
from typing import TypeVar

from showhand.core.cards import Card, full_deck
from showhand.core.seeded import Seeded
from showhand.core.values import Discreet

T = TypeVar("T")

LABEL = "showhand/1"
_SALT_DIGITS = 32
_WORDS = 1 << 32


class Seal(Discreet, frozen=True):
    """A shuffled deck, slot by slot, the secret that its salts come from, and its public root."""

    deck: tuple[Card, ...]
    secret: str
    root: str


def seal_deck(deck_size: int, rng: Random) -> Seal:
    deck = tuple(rng.sample(full_deck(deck_size), deck_size))
    secret = rng.randbytes(32).hex()
    return Seal(deck, secret, root_of(commitments(deck, secret)))


@lru_cache(4096)
def seal_after(seal: Seal) -> Seal:
    """The seal of a table's next hand. The secret is never shown, so nor can this be foreseen."""
    return seal_deck(len(seal.deck), Seeded("next hand", seal.secret))


def salts(secret: str, slots: int) -> list[str]:
    digits = shake_256(f"{LABEL}|salts|{secret}".encode()).hexdigest(slots * _SALT_DIGITS // 2)
    return [digits[at : at + _SALT_DIGITS] for at in range(0, len(digits), _SALT_DIGITS)]


def commitment(slot: int, card: Card, salt: str) -> str:
    return sha256(f"{LABEL}|slot|{slot}|{card}|{salt}".encode()).hexdigest()


def commitments(deck: Sequence[Card], secret: str) -> tuple[str, ...]:
    return tuple(map(commitment, count(), deck, salts(secret, len(deck))))


def root_of(slots: Iterable[str]) -> str:
    return sha256(f"{LABEL}|root|{''.join(slots)}".encode()).hexdigest()


def cut_digest(root: str, cuts: Mapping[str, str]) -> bytes:
    """Each text goes in behind its length, so that no two sets of cuts read the same."""
    digest = sha256(f"{LABEL}|cuts|{root}".encode())
    for player in sorted(cuts):
        for text in (player.encode(), cuts[player].encode()):
            digest.update(b"|%d:%s" % (len(text), text))
    return digest.digest()


def seat_order(digest: bytes, players: Iterable[str]) -> list[str]:
    return _shuffled(sorted(players), _words(digest, "seats"))


def slot_order(digest: bytes, deck_size: int) -> list[int]:
    """The slots in the order in which they are dealt."""
    return _shuffled(list(range(deck_size)), _words(digest, "slots"))


def _words(digest: bytes, purpose: str) -> Iterator[int]:
    for block in count():
        yield from unpack(">8I", hmac.digest(digest, f"{LABEL}|{purpose}|{block}".encode(), sha256))


def _shuffled(items: list[T], words: Iterator[int]) -> list[T]:
    """Fisher-Yates. A word from the uneven end of the range is thrown away, as it would bias."""
    for size in range(len(items), 1, -1):
        while (word := next(words)) >= _WORDS - _WORDS % size:
            pass
        pick = word % size
        items[size - 1], items[pick] = items[pick], items[size - 1]
    return items
