"""Every error that showhand raises on purpose, and the sentences in which they are told."""

import re
from errno import errorcode
from typing import Self, TypeVar

from showhand.core.refusals import Refusal

T = TypeVar("T")


class Sentence(str):
    """English text that keeps its key and facts, so that it can be said in another language.

        Sentence("the card {card} is repeated", key="card_repeated", card="As")

    The translations are under that key in `adapters/text/catalogue/sentences/`. A fact that is a
    sentence or an error is translated too. Text with no key is taken as it stands.
    """

    key: str | None
    facts: dict[str, int | str]

    def __new__(cls, english: str, /, key: str | None = None, **facts: object) -> Self:
        told = {
            name: fact if isinstance(fact, int | str) else sentence_of(fact)
            for name, fact in facts.items()
        }
        self = super().__new__(cls, english.format_map(told) if key else english)
        self.key, self.facts = key, told
        return self


class ShowhandError(Exception):
    """The base of them all. It takes what a `Sentence` takes, and has its `key` and `facts`."""

    def __init__(self, *args: object, key: str | None = None, **facts: object) -> None:
        super().__init__(*([Sentence(str(*args), key, **facts)] if key else args))
        sentence = sentence_of(self.args[0] if self.args else "")
        self.key, self.facts = sentence.key, sentence.facts


class InvalidInput(ShowhandError, ValueError):
    """Malformed input. The message names the cause, and nothing was changed."""


class NotFound(ShowhandError, LookupError):
    """There is no such club, player, room, table, hand, tournament, token or computer player."""

    def __init__(self, kind: str, name: str) -> None:
        super().__init__(
            "there is no {kind} {name}", key="not_found", kind=noun(kind), name=quoted(str(name))
        )
        self.kind = kind
        self.name = name

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.kind, self.name)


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


class FollowerStopped(ShowhandError):
    """A follower's handler raised. Nothing is lost: following again begins with the same entry."""


class InUse(ShowhandError):
    """Another process runs this chat frontend, or serves this database. Nothing was changed."""


class UnusableDatabase(ShowhandError):
    """The database is missing, damaged, not ours, or of another release. It was left untouched."""


class DamagedHand(UnusableDatabase):
    """One hand's stored events cannot be trusted. Voiding it frees its players and their stakes."""

    def __init__(self, hand: str, cause: str) -> None:
        super().__init__(at(named("hand", hand), cause))
        self.hand = hand
        self._cause = cause

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.hand, self._cause)


def accepted(decision: T | Refusal) -> T:
    """What a rule decided, unless that is a refusal, which is raised."""
    if isinstance(decision, Refusal):
        raise Refused(decision)
    return decision


def sentence_of(thing: object) -> Sentence:
    """What an error says. Anything that is not ours, or the system's, has no key."""
    match thing:
        case Sentence():
            return thing
        case Exception(args=[Sentence() | ShowhandError() as message]):
            return sentence_of(message)
        case OSError(errno=int(number), strerror=str(cause)) if number in errorcode:
            return term(cause, f"os.{errorcode[number]}")
    return Sentence(str(thing))


def at(place: object, cause: object) -> Sentence:
    return Sentence("{place}: {cause}", key="at", place=place, cause=cause)


def with_cure(problem: object, cure: object) -> Sentence:
    return Sentence("{problem}; {cure}", key="with_cure", problem=problem, cure=cure)


def named(kind: str, name: str) -> Sentence:
    """Such as `hand 7f3a`, for a place."""
    return Sentence("{kind} {name}", key="named", kind=noun(kind), name=name)


def quoted(value: object, most: int = 80) -> str:
    """A stranger's value as a fact: short, and with nothing in it that a terminal would obey."""
    return repr(value[:most]) if isinstance(value, str) else f"{value!r:.{most}}"


def noun(kind: str) -> Sentence:
    return term(kind, "noun." + re.sub(r"\W+", "_", kind))


def term(english: str, key: str) -> Sentence:
    """Words that are no template, such as a library's, under a dotted key."""
    return Sentence("{english}", key, english=english)
