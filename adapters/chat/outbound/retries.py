"""How long to wait before a message that failed is tried again."""

from time import monotonic

from showhand.adapters.chat.messages import Undeliverable

FIRST_PAUSE_SECONDS = 0.25
_AFTER_FAULTS_SECONDS = 30.0
_AFTER_REFUSALS_SECONDS = 60.0
_AFTER_TIME_OUTS_SECONDS = 120.0


class Retries:
    """The failures of one message."""

    def __init__(self) -> None:
        self.first_failure: float | None = None
        self._refusals = 0
        self._time_outs = 0

    @property
    def failing_for(self) -> float:
        return 0.0 if self.first_failure is None else monotonic() - self.first_failure

    @property
    def refused(self) -> bool:
        """Whether a private message is not worth another try. A refusal may only time out."""
        return self._refusals > 0 or self._time_outs > 1

    def pause_after(self, error: Exception) -> float:
        self.first_failure = self.first_failure or monotonic()
        if isinstance(error, TimeoutError):  # it may have arrived, so it is repeated only once
            self._time_outs += 1
            return FIRST_PAUSE_SECONDS if self._time_outs == 1 else _AFTER_TIME_OUTS_SECONDS
        if isinstance(error, Undeliverable):  # an account that keeps trying can be blocked
            self._refusals += 1
            growth: int = 4 ** min(self._refusals - 1, 8)
            return min(FIRST_PAUSE_SECONDS * growth, _AFTER_REFUSALS_SECONDS)
        return min(max(FIRST_PAUSE_SECONDS, self.failing_for / 4), _AFTER_FAULTS_SECONDS)
