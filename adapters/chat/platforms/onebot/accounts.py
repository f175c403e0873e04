"""Which of our QQ accounts can hear each group, speak in it, and reach each member."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeAlias

import anyio

from showhand.adapters.chat.messages import Undeliverable
from showhand.adapters.chat.platforms.onebot.frames import number

Call: TypeAlias = Callable[[str, dict[str, Any]], Awaitable[Any]]
"""Calls an action with its parameters, and returns the answer's `data`.

It raises `Undeliverable`, with the client's own message, when the client says that it failed.
"""

_RETURN_SECONDS = 35.0  # a client may wait half a minute before it connects again
_ASK_SECONDS = 2.0
_MEMBERS_KEPT = 50_000


@dataclass
class Presence:
    """What we have learnt of our accounts in one group."""

    inside: list[str] = field(default_factory=list)  # in the order that we first saw them there
    removed: set[str] = field(default_factory=set)
    muted_until: dict[str, float] = field(default_factory=dict)
    all_muted_at: float | None = None  # since when only its admins may speak, by QQ's clock
    admins: set[str] = field(default_factory=set)  # those of our accounts that are
    asked: set[str] = field(
        default_factory=set
    )  # those that asked for its mutes on this connection

    @property
    def all_muted(self) -> bool:
        return self.all_muted_at is not None

    @property
    def any_mute(self) -> bool:
        return self.all_muted or any(until > monotonic() for until in self.muted_until.values())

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
        self._all_back_by = monotonic() + _RETURN_SECONDS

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

    def lose(self, account: str) -> None:
        self.calls.pop(account, None)
        self._all_back_by = monotonic() + _RETURN_SECONDS

    def may_return_for(self, user: str) -> bool:
        """After a restart the clients come back one by one, and this user's may come late."""
        return self._contacts.get(user) not in self.calls and monotonic() < self._all_back_by

    def met(self, user: str, account: str, *, in_private: bool) -> None:
        """An account that has reached somebody in private is kept over one that only heard them."""
        if in_private or user not in self._contacts:
            self._contacts[user] = account
        if len(self._contacts) > _MEMBERS_KEPT:
            del self._contacts[next(iter(self._contacts))]

    async def member(self, account: str, group: str, user: str) -> dict[str, Any]:
        ids = {"group_id": number(group), "user_id": number(user)}
        return await self.ask(account, "get_group_member_info", **ids, no_cache=True)

    async def absent(self, group: str, users: Sequence[str]) -> set[str]:
        """A list that lacks our own account is not the whole group's, and proves nothing."""
        for account in self.listeners(group) or self.online:
            with suppress(Undeliverable):
                asked = {"group_id": number(group), "no_cache": True}
                members = await self.calls[account]("get_group_member_list", asked)
                if account in (present := {str(one["user_id"]) for one in members}):
                    return set(users) - present
        return set()

    async def ask(self, account: str, action: str, **params: object) -> dict[str, Any]:
        """The answer to a call that we can do without. It is empty if that fails or is slow."""
        with anyio.move_on_after(_ASK_SECONDS), suppress(Exception):
            return dict(await self.calls[account](action, params))
        return {}
