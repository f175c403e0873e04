"""Computer players. Each sees its own view and nothing else."""

from collections.abc import Mapping
from types import MappingProxyType

from showhand.core.bots import easy, hard, yardsticks
from showhand.core.bots.expert import player
from showhand.core.bots.protocol import Bot

LEVELS = ("easy", "hard", "expert")
"""The computer players that people are offered, weakest first. The rest are yardsticks."""

BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        "easy": easy.easy,
        "hard": hard.hard,
        "expert": player.expert,
        "random": yardsticks.random,
        "caller": yardsticks.caller,
        "maniac": yardsticks.maniac,
        "rock": yardsticks.rock,
        "bluffer": yardsticks.bluffer,
    }
)
