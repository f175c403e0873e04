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
SETTINGS = ChatSettings(pictures=False, pace="full")


class Client:
    """Two accounts, "1" and "2", of which `inside` are in the group."""

    def __init__(self, chat, engine, clock, inside):
        self.chat, self.engine, self.clock, self.inside = chat, engine, clock, inside
        self.sends = []  # every attempt to write to the group: the account, and the text
        self.member = {"role": "member"}
        self.group = {}  # what the client says of it, which for some is nothing of a mute
        self.present = [1, ANN, BOB]
        self.strangers, self.accepted = set(), []
        self.friendless, self.told = set(), set()  # accounts, and the users whom others reached
        self.failure = None
        self._ids = count(1)

    def call_for(self, account):
        async def call(action, params):
            if action == "get_group_member_info":
                return self.member
            if action == "get_group_info":
                return self.group
            if action == "get_group_member_list":
                return [{"user_id": user} for user in self.present]
            if action == "set_friend_add_request":
                self.accepted += [params["flag"]] * params["approve"]
            if action == "send_private_msg":
                if params["user_id"] in self.strangers or account in self.friendless:
                    raise Undeliverable("not a friend")
                self.told.add(params["user_id"])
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

    async def reconnect(self):
        self.chat.disconnect("1")
        await self.chat.connect("1", self.call_for("1"))

    @asynccontextmanager
    async def restarted(self):
        await self.chat.close()
        async with OneBotConversation(self.engine, SETTINGS) as self.chat:
            await self.reconnect()
            yield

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
    async with (
        Engine(db, clock=clock, tick_seconds=None) as engine,
        OneBotConversation(engine, SETTINGS) as chat,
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
    "muted by LLOneBot 5": lambda qq: qq.notice(
        "1", "group_ban", sub_type="lift_ban", user_id=0, duration=-1
    ),
    "removed": lambda qq: qq.notice("1", "group_decrease", sub_type="kick_me", user_id=1),
    "gone by itself": lambda qq: qq.notice("1", "group_decrease", sub_type="leave", user_id=1),
    "signed out": lambda qq: qq.chat.receive_event("1", SIGNED_OUT),
    "thrown offline": lambda qq: qq.notice("1", "bot_offline"),
}


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.slow
async def test_however_the_account_loses_the_group_nothing_is_sent_and_nobody_is_folded(
    db, clock, loss
):
    async with playing(db, clock) as qq:
        await LOSSES[loss](qq)
        assert await qq.is_held() and qq.sends == []


@pytest.mark.parametrize("loss", [one for one in LOSSES if not one.startswith("muted ")])
@pytest.mark.slow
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


async def test_after_a_restart_a_refusal_waits_for_the_account_that_is_the_players_friend(
    db, clock
):
    async with playing(db, clock, inside=("2", "1")) as qq:
        qq.friendless.add("1")
        async with qq.restarted():
            qq.told.clear()
            assert await qq.is_held()
            await qq.chat.connect("2", qq.call_for("2"))
            await eventually(lambda: qq.told == {ANN, BOB})
            assert not [text for _, text in qq.sends if "friend" in text]


async def test_a_mute_of_everybody_but_the_bot_holds_the_clock(db, clock):
    async with playing(db, clock) as qq:
        qq.member = {"role": "admin"}
        await LOSSES["muted with everyone"](qq)
        assert await qq.is_held()
        await qq.hear(ANN, "balance")
        await qq.notice("1", "group_ban", sub_type="lift_ban", user_id=0)
        await qq.chat.drain()
        assert len(qq.sends) == 2 and not await qq.is_held()


async def test_a_restart_remembers_that_the_group_is_muted(db, clock):
    async with playing(db, clock) as qq:
        qq.member = {"role": "admin"}
        await LOSSES["muted with everyone"](qq)
        async with qq.restarted():
            assert await qq.is_held()


@pytest.mark.parametrize("told", [{"group_all_shut": -1}, {"shut_up_all_timestamp": 2**32 - 1}])
@pytest.mark.parametrize("role", ["admin", "member"])
@pytest.mark.slow
async def test_a_mute_that_began_while_the_client_was_away_is_asked_for(db, clock, told, role):
    async with playing(db, clock) as qq:
        qq.member, qq.group = {"role": role}, told
        await qq.reconnect()
        assert await qq.is_held() and len(qq.sends) == (role == "admin")


@pytest.mark.parametrize("loss", ["muted", "muted with everyone"])
@pytest.mark.slow
async def test_a_mute_that_was_lifted_while_the_client_was_away_ends(db, clock, loss):
    async with playing(db, clock) as qq:
        await LOSSES[loss](qq)
        qq.group = {"group_all_shut": 0}
        await qq.reconnect()
        await eventually(lambda: qq.sends)
        assert not await qq.is_held()


async def test_only_an_ordinary_member_who_types_after_a_mute_shows_that_it_is_over(db, clock):
    async with playing(db, clock) as qq:
        await qq.notice("1", "group_ban", sub_type="ban", user_id=0, time=100)
        async with qq.restarted():
            await qq.hear(ANN, "quiet, please", time=101)
            await qq.hear(BOB, "sent just before", time=100, sender={"role": "member"})
            assert await qq.is_held() and qq.sends == []
            await qq.hear(BOB, "at last", time=102, sender={})
            await eventually(lambda: qq.sends)


async def test_a_friend_request_is_accepted_only_from_somebody_whom_we_asked(db, clock):
    async with playing(db, clock) as qq:
        qq.strangers = {13}
        await qq.hear(13, "join")
        await eventually(lambda: "as a friend" in str(qq.sends))
        async with qq.restarted():
            for user in (ANN, 13, 99):
                asking = {"request_type": "friend", "user_id": user, "flag": f"of {user}"}
                await qq.chat.receive_event("1", {"post_type": "request", **asking})
        assert qq.accepted == ["of 13"]


@pytest.mark.parametrize(("present", "stay"), [([1, ANN], {"11"}), ([], {"11", "12"})])
async def test_whoever_left_while_the_client_was_away_is_signed_out(db, clock, present, stay):
    async with playing(db, clock) as qq:
        for user in ("11", "12"):
            await qq.engine.sign_in((await qq.chat.find_player("7", user)).id)
        qq.present = present
        async with qq.restarted():
            await anyio.sleep(0.2)
            with anyio.fail_after(30):
                while {one.key for one in await qq.engine.signed_in("qq")} != stay:
                    await anyio.sleep(0.01)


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
