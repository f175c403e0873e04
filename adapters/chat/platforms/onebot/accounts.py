"""Which of our QQ accounts can hear each group, speak in it, and reach each member."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeAlias

Call: TypeAlias = Callable[[str, dict[str, Any]], Awaitable[Any]]
"""Calls an action with its parameters, and returns the answer's `data`.

It raises `Undeliverable`, with the client's own message, when the client says that it failed.
"""

_MEMBERS_KEPT = 50_000


@dataclass
class Presence:
    """What we have learnt of our accounts in one group. After a restart that is nothing."""

    inside: list[str] = field(default_factory=list)  # in the order that we first saw them there
    removed: set[str] = field(default_factory=set)
    muted_until: dict[str, float] = field(default_factory=dict)
    all_muted: bool = False  # only the group's admins may speak
    admins: set[str] = field(default_factory=set)  # those of our accounts that are

    def saw(self, account: str) -> None:
        self.removed.discard(account)
        if account not in self.inside:
            self.inside.append(account)

    def may_speak(self, account: str) -> bool:
        muted = self.muted_until.get(account, 0) > monotonic()
        silenced = self.all_muted and account not in self.admins
        return not (muted or silenced or account in self.removed)


class Accounts:
    def __init__(self) -> None:
        self.calls: dict[str, Call] = {}  # of those that are connected
        self.signed_out: set[str] = set()
        self.groups: dict[str, Presence] = {}
        self._contacts: dict[str, str] = {}  # the account that each member last dealt with

    @property
    def online(self) -> list[str]:
        return [account for account in self.calls if account not in self.signed_out]

    def at(self, group: str) -> Presence:
        return self.groups.setdefault(group, Presence())

    def listeners(self, group: str) -> list[str]:
        """Those that we know to hear the group. Each gets every message, and the first acts."""
        presence, online = self.at(group), self.online
        return [one for one in presence.inside if one in online and one not in presence.removed]

    def speakers(self, group: str) -> list[str]:
        """Those worth trying, best first. One that we have not seen there yet may be there."""
        candidates = dict.fromkeys([*self.listeners(group), *self.online])
        return [one for one in candidates if self.at(group).may_speak(one)]

    def contacts(self, user: str) -> list[str]:
        """Those to try for a private message, best first."""
        return sorted(self.online, key=lambda account: account != self._contacts.get(user))

    def met(self, user: str, account: str, *, in_private: bool) -> None:
        """An account that has reached somebody in private is kept over one that only heard them."""
        if in_private or user not in self._contacts:
            self._contacts[user] = account
        if len(self._contacts) > _MEMBERS_KEPT:
            del self._contacts[next(iter(self._contacts))]
