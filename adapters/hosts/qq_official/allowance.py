"""How many more messages QQ will take from an official bot in one group."""

from collections import deque
from dataclasses import dataclass

REPLIES = 5  # to one message
_REPLY_SECONDS = 5 * 60 - 15  # less a margin for the message's way to us, and ours back
_UNPROMPTED = ((20, 60 + 1), (1000, 24 * 60 * 60))  # at most so many, in so many seconds
_REFUSED_SECONDS = 60.0
_PROMPTS_KEPT = 50


@dataclass
class Prompt:
    """A message or a tap that may be replied to."""

    reference: dict[str, str]  # how a reply names it
    until: float
    left: int = REPLIES


class Allowance:
    """Replies are spent first, since unprompted messages are scarce and can be switched off."""

    def __init__(self) -> None:
        self.switched_off = False  # the group takes no unprompted messages
        self.switched_on = False  # it is known to take them, which no group does at first
        self._hinted = False
        self._prompts: dict[str, Prompt] = {}  # by id, oldest first
        self._unprompted: deque[float] = deque(maxlen=max(most for most, _ in _UNPROMPTED))
        self._refused_until = 0.0

    def heard(self, id: str, reference: dict[str, str], now: float) -> None:
        """A message that comes again brings no further replies."""
        self._prompts.setdefault(id, Prompt(reference, now + _REPLY_SECONDS))
        if len(self._prompts) > _PROMPTS_KEPT:
            del self._prompts[next(iter(self._prompts))]

    def leave_alone(self, id: str) -> None:
        """The message was another plugin's, and so are its replies."""
        self._prompts.pop(id, None)

    def replies_left(self, now: float) -> int:
        return sum(prompt.left for prompt in self._usable(now))

    def wait(self, now: float) -> float | None:
        """The seconds until a message may go, or None if that takes somebody to speak first."""
        if self._usable(now):
            return 0
        if self.switched_off:
            return None
        sent = self._unprompted
        free = [sent[-most] + seconds for most, seconds in _UNPROMPTED if len(sent) >= most]
        return max(now, self._refused_until, *free) - now

    def spend(self, answers: str | None, now: float) -> Prompt | None:
        """Count one message, and give what it replies to. `wait` must have allowed it."""
        usable = self._usable(now)
        if not usable:
            self._unprompted.append(now)
            return None
        asked = self._prompts.get(answers or "")
        prompt = asked if asked and asked in usable else usable[-1]
        prompt.left -= 1
        return prompt

    def refused(self, prompt: Prompt | None, now: float) -> None:
        """QQ counts other plugins' messages too, and ours from before a restart."""
        if prompt:
            prompt.left = 0
        else:
            self._refused_until = now + _REFUSED_SECONDS
            self.switched_on = self._hinted = False

    def give_back(self, prompt: Prompt | None) -> None:
        if prompt:
            prompt.left += 1

    def delivered(self, prompt: Prompt | None, *, hinted: bool) -> None:
        self.switched_on |= prompt is None
        self._hinted |= hinted

    def owes_hint(self, now: float) -> bool:
        """Whether the message just counted should say how to wake a table that goes quiet.

        The first does, as do the last reply and the first one after a silence.
        """
        return not self.switched_on and not (self._hinted and self._usable(now))

    def _usable(self, now: float) -> list[Prompt]:
        return [one for one in self._prompts.values() if one.left and one.until > now]
