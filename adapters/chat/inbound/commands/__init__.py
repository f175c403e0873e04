"""What each word does. It leaves its answers in the context, or lets the table speak."""

from showhand.adapters.chat.inbound.commands import (
    admin,
    chips,
    coaching,
    looking,
    orders,
    organising,
    oversight,
    own_chat,
    past_hands,
    records,
    reference,
    seats,
    settings,
    tournaments,
    web,
)
from showhand.adapters.chat.inbound.word import words_in

_FOR_PLAYERS = words_in(
    seats,
    orders,
    own_chat,
    looking,
    web,
    chips,
    records,
    tournaments,
    past_hands,
    coaching,
    reference,
)
WORDS = _FOR_PLAYERS + words_in(settings, admin, organising, oversight)
