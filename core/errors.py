"""Every error that showhand raises on purpose."""

from typing import TypeVar

from showhand.core.refusals import Refusal

T = TypeVar("T")


class ShowhandError(Exception):
    """The base of them all."""


class InvalidInput(ShowhandError, ValueError):
    """Malformed input. The message names the cause, and nothing was changed."""


class NotFound(ShowhandError, LookupError):
    """There is no such club, player, room, table, hand, tournament, token or computer player."""

    def __init__(self, kind: str, name: str) -> None:
        super().__init__(kind, name)
        self.kind = kind
        self.name = name

    def __str__(self) -> str:
        return f"there is no {self.kind} {str(self.name)[:80]!r}"


class Refused(ShowhandError):
    """The game understood a command and said no."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.code = refusal.code


class RequestReused(ShowhandError):
    """A request id or a grant's key came again with different content."""


class TryAgain(ShowhandError):
    """The outcome is unknown. Repeat the command with the same request id: it has one effect."""


class UnusableDatabase(ShowhandError):
    """The database is missing, damaged, not ours, or of another release. It was left untouched."""


class DamagedHand(UnusableDatabase):
    """One hand's stored events cannot be trusted. Voiding it frees its players and their stakes."""

    def __init__(self, hand: str, cause: str) -> None:
        super().__init__(hand, cause)
        self.hand = hand
        self._cause = cause

    def __str__(self) -> str:
        return f"hand {self.hand}: {self._cause}"


def accepted(decision: T | Refusal) -> T:
    """What a rule decided, unless that is a refusal, which is raised."""
    if isinstance(decision, Refusal):
        raise Refused(decision)
    return decision
