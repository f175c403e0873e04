"""Every error as an RFC 9457 problem document, with a stable `code`."""

import logging
from asyncio import CancelledError
from functools import lru_cache
from http import HTTPStatus
from math import ceil
from time import monotonic
from typing import Any

import msgspec
from litestar.exceptions import HTTPException
from litestar.response.base import ASGIResponse

from showhand import (
    DamagedHand,
    InvalidInput,
    NotFound,
    Options,
    Refusal,
    Refused,
    RequestReused,
    Sentence,
    ShowhandError,
    TryAgain,
    UnusableDatabase,
)
from showhand.adapters.text.languages import Say, language_of
from showhand.adapters.text.wording import explain

logger = logging.getLogger("showhand.http")

MEDIA_TYPE = "application/problem+json"
DATABASE_AWAY = Sentence("the database cannot be used just now", key="database_unavailable")
_REUSED = Sentence("this key was already used for another request", key="key_reused")
_BAD_TOKEN = Sentence("this token is unknown, or has been revoked", key="token_unknown")
_FAULT = Sentence("the server has a fault, which is in its log", key="server_fault")
_FRAMEWORK_CODES = {400: "invalid_input", 404: "not_found", 405: "method_not_allowed"}


class Problem(msgspec.Struct, omit_defaults=True):
    """What went wrong. Programs go by `code`; `detail` is for people, and may change.

    `reason` says why a token was signed out, unless it was simply revoked.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    facts: dict[str, int]
    reason: str | None = None


class Denied(ShowhandError):
    """A refusal by the server rather than by the game. Its `detail` is as for any of our errors."""

    def __init__(
        self, status: int, code: str, detail: str, *, wait: float | None = None, **facts: Any
    ) -> None:
        super().__init__(detail, **facts)
        self.status = status
        self.code = code
        self.wait = wait


class BadToken(Denied):
    def __init__(self, reason: str | None) -> None:
        super().__init__(401, "bad_token", _BAD_TOKEN)
        self.reason = reason


class MoveRefused(Refused):
    """The game's refusal of a move, with the moves that it would have taken."""

    def __init__(self, refusal: Refusal, options: Options) -> None:
        super().__init__(refusal)
        self.options = options


def stopping() -> Denied:
    return Denied(503, "try_again", "the server is stopping", key="server_stopping", wait=1)


def reply(error: BaseException, accept_language: str) -> ASGIResponse:
    say = _reader(accept_language)
    match error:
        case Refused():
            return _problem(409, error.code, _why(error, say), facts=error.refusal.facts)
        case BadToken():
            return _problem(error.status, error.code, say.tell(error), reason=error.reason)
        case Denied():
            return _problem(error.status, error.code, say.tell(error), wait=error.wait)
        case InvalidInput():
            return _problem(400, "invalid_input", say.tell(error))
        case NotFound():
            return _problem(404, "not_found", say.tell(error))
        case RequestReused():
            return _problem(422, "request_reused", say.tell(_REUSED))
        case DamagedHand():
            return _problem(409, "damaged_hand", say.tell(error))
        case TryAgain() | UnusableDatabase():  # whose words may name the database's user or path
            _log_once(str(error), minute=monotonic() // 60)
            return _problem(503, "try_again", say.tell(DATABASE_AWAY), wait=1)
        case CancelledError():  # by uvicorn, when a request outlasts the drain
            return reply(stopping(), accept_language)
        case HTTPException(status_code=status) if status in _FRAMEWORK_CODES:
            response = _problem(status, _FRAMEWORK_CODES[status], _cause(error))
            response.headers.update(error.headers or {})
            return response
    logger.error("a request failed", exc_info=error)
    return _problem(500, "internal_error", say.tell(_FAULT))


def _why(error: Refused, say: Say) -> str:
    if "taken" in error.refusal.facts:  # by a grant, which has nothing to do with sitting down
        return say("web.problem.taken", **error.refusal.facts)
    return explain(say, error.refusal, error.options if isinstance(error, MoveRefused) else None)


@lru_cache(16)
def _log_once(cause: str, minute: float) -> None:
    """The cache keeps an outage from costing a line of the log for each request."""
    logger.warning("answering 503: %s", cause)


def _problem(
    status: int,
    code: str,
    detail: str,
    *,
    facts: dict[str, int] | None = None,
    wait: float | None = None,
    reason: str | None = None,
) -> ASGIResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if wait is not None:
        headers["Retry-After"] = str(ceil(wait))
    title = HTTPStatus(status).phrase
    body = msgspec.json.encode(
        Problem("about:blank", title, status, code, detail, facts or {}, reason)
    )
    return ASGIResponse(body=body, status_code=status, media_type=MEDIA_TYPE, headers=headers)


def _cause(error: HTTPException) -> str:
    """Litestar's own summary quotes the whole URL, and leaves the cause in `extra`."""
    if isinstance(error.extra, list):
        return "; ".join(f"{fault.get('key')}: {fault['message'][:200]}" for fault in error.extra)
    return error.detail[:200]


def _reader(accept_language: str) -> Say:
    tags = (choice.partition(";")[0] for choice in accept_language[:200].split(","))
    return Say(next(filter(None, map(language_of, tags)), "en"))
