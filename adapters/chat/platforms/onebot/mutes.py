"""Who is muted in each group. Notices are lost while a client is away, so we also ask it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from showhand import Engine, TryAgain
from showhand.adapters.chat import notes
from showhand.adapters.chat.platforms.onebot.accounts import Accounts
from showhand.adapters.chat.platforms.onebot.frames import ADMINS, Event, number

_EVERYBODY = "0"
_ALL_MUTED = ("group_all_shut", "shut_up_all_timestamp")  # as NapCat and LLOneBot call it


class Mutes:
    """A mute of a whole group is stored, since not every client can be asked for it."""

    def __init__(
        self, engine: Engine, frontend: str, accounts: Accounts, changed: Callable[[str], None]
    ) -> None:
        self._engine = engine
        self._frontend = frontend
        self._accounts = accounts
        self._changed = changed

    async def load(self) -> None:
        stored = await self._engine.read(lambda game: notes.muted_groups(game, self._frontend))
        for group, since in stored.items():
            self._accounts.at(group).all_muted_at = since
            self._changed(group)

    async def notice(self, account: str, group: str, event: Event) -> None:
        user, seconds = str(event.user_id), event.duration or 0
        muted = event.sub_type != "lift_ban" or seconds < 0  # LLOneBot 5 to 7 lifts for -1 seconds
        if user == _EVERYBODY:
            await self._mute_all(group, (event.time or 0) if muted else None)
            if muted:
                await self.ask_about_us(account, group)
        elif user == account or user in self._accounts.calls:
            self._mute(user, group, (seconds if seconds > 0 else inf) if muted else 0)

    async def heard(self, account: str, group: str, event: Event) -> None:
        """An ordinary member who has typed since the group was muted shows that it is no longer."""
        since = self._accounts.at(group).all_muted_at
        if since is not None and (event.time or inf) > since:
            role = event.sender and event.sender.role
            member = {} if role else await self._accounts.member(account, group, str(event.user_id))
            if member.get("role", role) == "member":
                await self._mute_all(group, None)

    async def ask(self, account: str, group: str) -> None:
        """Learn how things stand, once for each time that an account connects."""
        presence = self._accounts.at(group)
        if account in presence.asked:
            return
        presence.asked.add(account)
        about, _ = await asyncio.gather(
            self._accounts.ask(account, "get_group_info", group_id=number(group), no_cache=True),
            self.ask_about_us(account, group),
        )
        for key in about.keys() & _ALL_MUTED:
            muted = str(about[key]) not in ("0", "False", "None")
            await self._mute_all(group, (presence.all_muted_at or 0) if muted else None)

    async def ask_about_us(self, account: str, group: str) -> None:
        """With no answer the account counts as free to speak, and a refused send asks again."""
        admins = self._accounts.at(group).admins
        ours = await self._accounts.member(account, group, account)
        (admins.add if ours.get("role") in ADMINS else admins.discard)(account)
        until = ours.get("shut_up_timestamp")
        self._mute(account, group, until - time.time() if isinstance(until, int) else 0)

    def _mute(self, account: str, group: str, seconds: float) -> None:
        """No notice tells of a mute that has run out."""
        self._accounts.at(group).muted_until[account] = time.monotonic() + seconds
        if 0 < seconds < inf:
            asyncio.get_running_loop().call_later(seconds + 0.1, self._changed, group)
        self._changed(group)

    async def _mute_all(self, group: str, since: float | None) -> None:
        presence = self._accounts.at(group)
        if presence.all_muted_at != since:
            presence.all_muted_at = since
            self._changed(group)
            with suppress(TryAgain):
                await notes.muted_at(self._frontend, group).save(self._engine, since)
