"""The game on QQ, whoever holds the connection: our own server, or a host such as NoneBot2."""

import logging
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import msgspec

from showhand import Engine
from showhand.adapters.chat.conversation import Conversation
from showhand.adapters.chat.inbound.word import Word
from showhand.adapters.chat.messages import Incoming, Outgoing, SlowDown, Undeliverable
from showhand.adapters.chat.platforms.friends import Invitations
from showhand.adapters.chat.platforms.onebot.accounts import Accounts, Call
from showhand.adapters.chat.platforms.onebot.frames import (
    ADMINS,
    Author,
    Event,
    number,
    segments_of,
)
from showhand.adapters.chat.platforms.onebot.mutes import Mutes
from showhand.adapters.chat.settings import ChatSettings

logger = logging.getLogger("showhand")

_ANONYMOUS = "80000000"  # every anonymous member has this id
_NO_ONE_MEMBER = ("all", _ANONYMOUS)
_TIMED_OUT = re.compile(r"time ?out|timed out|超时", re.IGNORECASE)


class OneBotConversation(Conversation):
    """A `Conversation` that reads OneBot v11 events, and sends through any number of accounts.

    Tell it of each account with `connect` and `disconnect`, and pass it every event: heartbeats and
    notices too. It pauses and resumes by itself.
    """

    def __init__(
        self,
        engine: Engine,
        settings: ChatSettings | None = None,
        *,
        name: str = "qq",
        public_url: str | None = None,
        bots: Sequence[str] = (),
        words: Sequence[Word] = (),
    ) -> None:
        self._accounts = Accounts()
        self._mutes = Mutes(engine, name, self._accounts, self._review)
        self._invitations = Invitations(engine, name)
        super().__init__(
            engine,
            self._send,
            settings,
            name=name,
            public_url=public_url,
            bots=bots,
            words=words,
            absent=self._accounts.absent,
        )

    @property
    def accounts(self) -> dict[str, bool]:
        """The accounts that are connected, and whether each is signed in to QQ."""
        return {account: account in self._accounts.online for account in self._accounts.calls}

    async def start(self, *, connected: bool = True) -> None:
        await self._mutes.load()
        await super().start(connected=connected and bool(self._accounts.online))
        for account in self._accounts.online:
            self._catch_up(account)

    async def connect(self, account: str, call: Call) -> None:
        """An account's client has connected. `call(action, params)` returns the answer's data."""
        self._accounts.calls[account] = call
        self._catch_up(account)
        await self._set_signed_in(account, True)

    def disconnect(self, account: str) -> None:
        self._accounts.lose(account)
        self._review_all()

    async def receive_event(self, account: str, event: Mapping[str, Any]) -> bool:
        """Act on an event that `account` got, as decoded JSON, and say whether it was ours."""
        try:
            read = msgspec.convert(event, Event, strict=False)
        except (msgspec.ValidationError, UnicodeError):
            return False
        if read.post_type == "message":
            return await self._message(account, read)
        if read.notice_type == "bot_offline":
            await self._set_signed_in(account, False)
        elif read.post_type == "meta_event" and isinstance(read.status, dict):
            await self._set_signed_in(account, read.status.get("online") is not False)
        elif read.post_type == "notice" and read.group_id:
            await self._notice(account, str(read.group_id), read)
        elif read.request_type == "friend" and await self._invitations.include(str(read.user_id)):
            await self._accounts.ask(
                account, "set_friend_add_request", flag=read.flag, approve=True
            )
        return False

    # Events

    async def _message(self, account: str, event: Event) -> bool:
        accounts, user = self._accounts, str(event.user_id)
        if event.user_id is None or event.anonymous or user in (_ANONYMOUS, *accounts.calls):
            return False
        group = None if event.message_type == "private" else str(event.group_id or "")
        if group == "":
            return False
        if account in accounts.signed_out:  # it could not have heard this if it still were
            await self._set_signed_in(account, True)
        message = self._incoming(account, event, group)
        if group:
            accounts.at(group).saw(account)
            self._review(group)
            await self._mutes.heard(account, group, event)
            if accounts.listeners(group)[:1] not in ([], [account]):
                return self.could_be_ours(message.text)  # another of our accounts acts on it
        accounts.met(user, account, in_private=group is None)
        return await self.receive(message)

    def _incoming(self, account: str, event: Event, group: str | None) -> Incoming:
        author, user, mentioned = (
            event.sender or Author(),
            str(event.user_id),
            event.values("at", "qq"),
        )
        ours = (account, *self._accounts.calls)
        nobody = [f"@{qq}" for qq in mentioned if qq in _NO_ONE_MEMBER]  # as if it were pasted
        return Incoming(
            text=" ".join([*event.values("text", "text"), *nobody]),
            id=str(event.message_id),
            user=user,
            name=author.card or author.nickname or "",
            group=group,
            group_name=event.group_name or "",
            time=event.time,
            mentions=tuple(
                dict.fromkeys(qq for qq in mentioned if qq not in ours + _NO_ONE_MEMBER)
            ),
            addressed=any(qq in ours for qq in mentioned),
            quoting=bool(event.values("reply", "id")),
            admin=author.role in ADMINS
            if author.role or group is None
            else partial(self._is_admin, account, group, user),
        )

    async def _notice(self, account: str, group: str, event: Event) -> None:
        presence, user = self._accounts.at(group), str(event.user_id)
        ours = user == account or user in self._accounts.calls
        presence.saw(account)
        match event.notice_type:
            case "group_decrease" if event.sub_type in ("kick_me", "disband"):
                presence.removed.add(account)
            case "group_decrease" if ours:
                presence.removed.add(user)
            case "group_decrease":
                await self.user_left(group, user)
            case "group_ban":
                await self._mutes.notice(account, group, event)
            case "group_admin" if ours:
                change = presence.admins.add if event.sub_type == "set" else presence.admins.discard
                change(user)
            case "group_card" if event.card_new and not ours:
                renamed = Incoming(text="", id="", user=user, name=event.card_new, group=group)
                await self.receive(renamed)
        self._review(group)

    # Who can speak where

    async def _set_signed_in(self, account: str, signed_in: bool) -> None:
        """A client keeps its socket open when QQ signs its account out."""
        signed_out = self._accounts.signed_out
        if signed_in == (account in signed_out):
            logger.warning("QQ account %r is signed %s", account, "in" if signed_in else "out")
            if signed_in:
                self._catch_up(account)
        (signed_out.discard if signed_in else signed_out.add)(account)
        self._review_all()
        if self._accounts.online and self.running:
            await self.resume()

    def _catch_up(self, account: str) -> None:
        """A muted group is asked about at once, and any other before its table is next shown."""
        for group, presence in self._accounts.groups.items():
            presence.asked.discard(account)
            if presence.any_mute and self.running:
                self._in_background(partial(self._mutes.ask, account, group))

    def _review_all(self) -> None:
        if not self._accounts.online:
            self.pause()
        for group in self._accounts.groups:
            self._review(group)

    def _review(self, group: str) -> None:
        accounts, presence = self._accounts, self._accounts.at(group)
        unheard = bool(presence.inside) and not accounts.listeners(group)
        bot, members = not accounts.speakers(group), presence.all_muted or unheard
        self.set_muted(group, bot=bot, members=members)

    # Calls

    async def _send(self, message: Outgoing) -> str | None:
        group = None if message.user else message.group
        if group and self._has_tables(group) and (speakers := self._accounts.speakers(group)):
            await self._mutes.ask(speakers[0], group)
            if not self._accounts.speakers(group):
                raise SlowDown(0)  # and the sender waits until we may speak
        async with self._invitations.watching(message):
            return await self._send_by_any(message)

    async def _send_by_any(self, message: Outgoing) -> str | None:
        accounts, user, group = self._accounts, message.user, message.group
        candidates = accounts.contacts(user) if user else accounts.speakers(str(group))
        if user and group:  # a session can only be opened from inside the group
            candidates = accounts.listeners(group) or candidates
        failure: Exception = ConnectionError("no QQ account can send this")
        for account in candidates:
            try:
                return await self._send_by(account, message)
            except Undeliverable as error:
                if _TIMED_OUT.search(str(error)):
                    raise TimeoutError from None  # it may have arrived, so nobody else may try
                failure = Undeliverable(f"QQ account {account} was not allowed to send it")
                if group and not user:
                    await self._mutes.ask_about_us(account, group)
        if user and accounts.may_return_for(user):
            raise ConnectionError("the QQ account that can send this may not be back yet")
        raise failure

    async def _send_by(self, account: str, message: Outgoing) -> str | None:
        accounts, ids = self._accounts, {"group_id": message.group, "user_id": message.user}
        if account not in accounts.calls:
            raise ConnectionError("the QQ client went away")
        target = {key: number(id) for key, id in ids.items() if id}
        action = "send_private_msg" if message.user else "send_group_msg"
        sent = await accounts.calls[account](action, {**target, "message": segments_of(message)})
        if message.user:
            accounts.met(message.user, account, in_private=True)
        elif message.group:
            accounts.at(message.group).saw(account)
            self._review(message.group)
        for outdated in message.recalls:
            author, _, id = outdated.rpartition(":")
            await accounts.ask(author, "delete_msg", message_id=number(id))
        sent_id = sent.get("message_id") if isinstance(sent, dict) else None
        return None if sent_id is None else f"{account}:{sent_id}"

    async def _is_admin(self, account: str, group: str, user: str) -> bool:
        return (await self._accounts.member(account, group, user)).get("role") in ADMINS
