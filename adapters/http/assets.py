"""A body that never changes while the server runs, under a strict content security policy."""

import gzip
from functools import cached_property
from hashlib import sha256

from litestar.response.base import ASGIResponse

from showhand.adapters.http.call import Visit

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


class Asset:
    def __init__(self, body: bytes, media_type: str) -> None:
        self._body = body
        self._media_type = media_type
        self._tag = f'"{sha256(body).hexdigest()[:16]}"'

    @cached_property
    def _zipped(self) -> bytes:
        return gzip.compress(self._body, mtime=0)

    def answer(self, visit: Visit, status: int = 200) -> ASGIResponse:
        """Browsers ask every time, so that an upgrade never leaves them with a mix of modules."""
        headers = {
            "cache-control": "no-cache",
            "content-security-policy": POLICY,
            "etag": f"W/{self._tag}",
            "referrer-policy": "no-referrer",
            "vary": "accept-encoding",
            "x-content-type-options": "nosniff",
        }
        if status == 200 and self._tag in visit.header(b"if-none-match"):
            return ASGIResponse(status_code=304, headers=headers)
        body = self._body
        if "gzip" in visit.header(b"accept-encoding"):
            body, headers["content-encoding"] = self._zipped, "gzip"
        return ASGIResponse(
            body=body, status_code=status, media_type=self._media_type, headers=headers
        )
