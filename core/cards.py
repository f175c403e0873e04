"""Cards and decks. A card is its rank and then its suit: "As", "Td"."""

from collections.abc import Sequence
from typing import TypeAlias

from showhand.core.errors import InvalidInput, quoted

Card: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "shcd"
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
HAND_SIZE = 5


def deck_ranks(deck_size: int) -> str:
    """The ranks in a deck, lowest first. A short deck lacks the low ones."""
    return RANKS[-deck_size // len(SUITS) :]


def full_deck(deck_size: int) -> tuple[Card, ...]:
    return CARDS[-deck_size:]


def check_cards(cards: Sequence[Card], deck_size: int) -> None:
    """Refuse cards that cannot all have come from one deck."""
    seen = set()
    for card in cards:
        if card not in full_deck(deck_size):
            raise InvalidInput(
                "{card} is not in the {deck_size}-card deck",
                key="card_not_in_deck",
                card=quoted(card, 20),
                deck_size=deck_size,
            )
        if card in seen:
            raise InvalidInput("the card {card} is repeated", key="card_repeated", card=card)
        seen.add(card)
