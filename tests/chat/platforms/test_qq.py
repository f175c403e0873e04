"""QQ's clients as they really behave, with no socket in between, and on a clock that we move."""

from contextlib import asynccontextmanager
from itertools import count

import anyio
import pytest

from showhand import Engine
from showhand.chat import ChatSettings, OneBotConversation, Undeliverable
from tests.chat.group import eventually

pytestmark = pytest.mark.anyio
GROUP, ANN, BOB = 7, 11, 12


class Client:
    """Two accounts, "1" and "2", of which `inside` are in the group."""

    def __init__(self, chat, engine, clock, inside):
        self.chat, self.engine, self.clock, self.inside = chat, engine, clock, inside
        self.sends = []  # every attempt to write to the group: the account, and the text
        self.member = {"role": "member"}
        self.failure = None
        self._ids = count(1)

    def call_for(self, account):
        async def call(action, params):
            if action == "get_group_member_info":
                return self.member
            if action == "send_group_msg":
                self.sends.append((account, params["message"][0]["data"]["text"]))
                if self.failure or account not in self.inside:
                    raise Undeliverable(self.failure or "not in the group")
            return {"message_id": 1}

        return call

    async def hear(self, user, text, **more):
        event = {"post_type": "message", "message_type": "group", "group_id": GROUP}
        event |= {"user_id": user, "message": text, "sender": {"role": "admin"}, **more}
        heard = [{**event, "message_id": next(self._ids)} for _ in self.inside]
        return [
            await self.chat.receive_event(*pair) for pair in zip(self.inside, heard, strict=True)
        ]

    async def notice(self, account, kind, **fields):
        event = {"post_type": "notice", "notice_type": kind, "group_id": GROUP, **fields}
        await self.chat.receive_event(account, event)

    async def view(self):
        return await self.engine.table_at((await self.chat.find_club(str(GROUP))).id, "")

    async def move(self, text):
        awaited = await self.engine.get_player((await self.view()).to_act[0])
        await self.hear(int(awaited.key), text)

    async def is_held(self):
        """Whether two minutes pass without anybody running out of time."""
        await anyio.sleep(0.2)
        await self.clock.run(120, self.engine)
        view = await self.view()
        return view.status == "playing" and not view.away


@asynccontextmanager
async def playing(db, clock, inside=("1",), connected=None):
    settings = ChatSettings(pictures=False, pace="full")
    async with (
        Engine(db, clock=clock, tick_seconds=None) as engine,
        OneBotConversation(engine, settings) as chat,
    ):
        client = Client(chat, engine, clock, list(inside))
        for account in connected or inside:
            await chat.connect(account, client.call_for(account))
        for user, text in ((ANN, "open"), (BOB, "join"), (ANN, "start")):
            assert all(await client.hear(user, text))
        await chat.drain()
        client.sends.clear()
        yield client


SIGNED_OUT = {"post_type": "meta_event", "status": {"online": False, "good": True}}
LOSSES = {
    "muted": lambda qq: qq.notice("1", "group_ban", sub_type="ban", user_id=1, duration=600),
    "muted with everyone": lambda qq: qq.notice("1", "group_ban", sub_type="ban", user_id=0),
    "removed": lambda qq: qq.notice("1", "group_decrease", sub_type="kick_me", user_id=1),
    "gone by itself": lambda qq: qq.notice("1", "group_decrease", sub_type="leave", user_id=1),
    "signed out": lambda qq: qq.chat.receive_event("1", SIGNED_OUT),
    "thrown offline": lambda qq: qq.notice("1", "bot_offline"),
}


@pytest.mark.parametrize("loss", LOSSES)
async def test_however_the_account_loses_the_group_nothing_is_sent_and_nobody_is_folded(
    db, clock, loss
):
    async with playing(db, clock) as qq:
        await LOSSES[loss](qq)
        assert await qq.is_held() and qq.sends == []


@pytest.mark.parametrize("loss", [one for one in LOSSES if one != "muted with everyone"])
async def test_another_account_that_is_in_the_group_takes_over(db, clock, loss):
    async with playing(db, clock, inside=("1", "2")) as qq:
        await LOSSES[loss](qq)
        if loss != "muted":
            qq.inside.remove("1")
        await qq.move("raise 1")
        await qq.chat.drain()
        assert [account for account, _ in qq.sends] == ["2"] and (await qq.view()).pot == 5
        assert not await qq.is_held()


async def test_an_account_that_is_not_in_the_group_does_not_hide_the_outage(db, clock):
    async with playing(db, clock, connected=("2", "1")) as qq:
        await LOSSES["signed out"](qq)
        assert qq.chat.accounts == {"2": True, "1": False} and await qq.is_held()


async def test_a_mute_of_everybody_but_the_bot_holds_the_clock(db, clock):
    async with playing(db, clock) as qq:
        qq.member = {"role": "admin"}
        await LOSSES["muted with everyone"](qq)
        assert await qq.is_held()
        await qq.hear(ANN, "balance")
        await qq.notice("1", "group_ban", sub_type="lift_ban", user_id=0)
        await qq.chat.drain()
        assert len(qq.sends) == 2 and not await qq.is_held()


async def test_a_mute_ends_by_itself(db, clock):
    async with playing(db, clock) as qq:
        await qq.notice("1", "group_ban", sub_type="ban", user_id=1, duration=0.2)
        await eventually(lambda: qq.sends)
        assert "to act" in qq.sends[0][1]


async def test_a_mute_from_before_we_started_is_found_by_one_refused_send(db, clock, no_backoff):
    async with playing(db, clock) as qq:
        qq.failure, qq.member = "failed", {"shut_up_timestamp": 2**40}
        await qq.move("check")
        await eventually(lambda: qq.sends)
        assert await qq.is_held() and len(qq.sends) == 1


async def test_a_send_that_times_out_is_repeated_once_and_by_no_other_account(
    db, clock, no_backoff
):
    async with playing(db, clock, inside=("1", "2")) as qq:
        qq.failure = "Timeout: NTEvent serviceAndMethod:NodeIKernelMsgService/sendMsg"
        await qq.move("check")
        await eventually(lambda: len(qq.sends) == 2)
        assert await qq.is_held() and [account for account, _ in qq.sends] == ["1", "1"]


async def test_the_anonymous_user_gets_no_wallet_and_a_changed_card_is_the_new_name(db, clock):
    async with playing(db, clock) as qq:
        assert await qq.hear(80000000, "checkin") == [False]
        await qq.hear(ANN, "grant 5[CQ:at,qq=80000000]")
        assert await qq.chat.find_player("7", "80000000") is None
        await qq.notice("1", "group_card", user_id=BOB, card_new="Robert")
        assert (await qq.chat.find_player("7", "12")).name == "Robert"


@pytest.mark.parametrize("text", ["grant [CQ:at,qq=all] 500", "[CQ:reply,id=5]grant 500"])
async def test_a_grant_to_everybody_or_to_a_deleted_mention_pays_nobody(db, clock, text):
    async with playing(db, clock) as qq:
        await qq.hear(ANN, text)
        await qq.chat.drain()
        assert "mentioning or replying" in qq.sends[0][1]
        assert (await qq.chat.find_player("7", "11")).chips == 900
