"""An official QQ bot at its limits. The hosts' own tests play a hand within them."""

import time
from itertools import count

import anyio
import pytest

from showhand import Engine, Settings
from showhand.adapters.hosts.qq_official import payloads
from showhand.adapters.hosts.qq_official.allowance import Allowance
from showhand.adapters.hosts.qq_official.conversation import OfficialConversation
from showhand.adapters.hosts.settings import PluginSettings
from showhand.chat import Button, Outgoing, Undeliverable
from tests.http.serving import PATIENCE

PROMPT = Outgoing(text="轮到你", group="G", notify=("ANN",), buttons=((Button("跟", "call"),),))


def spend_all(allowance, now, answers=None):
    spent = []
    while allowance.wait(now) == 0:
        prompt = allowance.spend(answers, now)
        spent.append(prompt and prompt.reference["msg_id"])
    return spent


def test_replies_go_first_five_to_a_message_and_then_twenty_unprompted():
    allowance = Allowance()
    for id in ("a", "b", "theirs", "a"):
        allowance.heard(id, {"msg_id": id}, 0)
    allowance.leave_alone("theirs")
    assert spend_all(allowance, 1, answers="a") == ["a"] * 5 + ["b"] * 5 + [None] * 20
    assert allowance.wait(2) == 60


def test_a_message_takes_no_reply_after_five_minutes():
    allowance = Allowance()
    allowance.heard("a", {"msg_id": "a"}, 0)
    assert set(spend_all(allowance, 300)) == {None}


def test_a_day_holds_a_thousand_unprompted_messages():
    allowance = Allowance()
    assert sum(len(spend_all(allowance, now)) for now in range(0, 86_400, 100)) == 1000
    assert len(spend_all(allowance, 86_400)) == 20


class Group:
    """One group, and a QQ that refuses what the test tells it to."""

    def __init__(self):
        self.sent, self.refusals, self._ids = [], [], count()
        self.refuse = lambda body: None

    async def call(self, action, body):
        if why := self.refuse(body):
            self.refusals.append(why)
            raise Undeliverable(why)
        self.sent += [body] * (action == "post_group_messages")
        return {"file_info": "a picture"}

    async def say(self, text, user="ANN0123456789"):
        message = {"id": str(next(self._ids)), "content": text, "author": {"member_openid": user}}
        return await self.chat.receive_event(
            "GROUP_AT_MESSAGE_CREATE", {**message, "group_openid": "G"}
        )

    async def until(self, condition):
        with anyio.fail_after(PATIENCE):
            while not condition():
                await anyio.sleep(0.01)

    async def deal(self):
        for user, words in (("ANN0123456789", "开桌 快速"), ("BOB0123456789", "加入")):
            await self.say("梭哈签到", user)
            await self.engine.sign_in((await self.chat.find_player("G", user)).id)
            await self.say(words, user)
        await self.say("开始")
        await self.say("牌桌")
        await self.until(lambda: "底池" in str(self.sent[-1:]))
        return await self.engine.view((await self.chat.find_player("G", "ANN0123456789")).hand)


@pytest.fixture
async def group(tmp_path, clock):
    group = Group()
    settings = Settings().changed({"rooms": {"quick": {"turn_seconds": 5, "grace_seconds": 0}}})
    group.engine = Engine(tmp_path / "games.db", settings=settings, clock=clock, tick_seconds=None)
    group.chat = OfficialConversation(
        group.engine,
        PluginSettings(),
        call=group.call,
        buttons=True,
        name="qqbot-1",
        public_url="https://cards.example.org",
    )
    async with group.engine, group.chat:
        yield group


@pytest.mark.anyio
async def test_when_qq_takes_nothing_it_stops_trying_and_a_word_brings_the_current_table(
    group, clock
):
    view = await group.deal()
    group.refuse = lambda body: "22009 msg limit exceed" * ("msg_type" in body)
    actor = (await group.engine.get_player(view.to_act[0])).key
    other = next(user for user in ("ANN0123456789", "BOB0123456789") if user != actor)
    await group.say("加 1", actor)
    await group.say("加 1", other)  # now both play by typing
    await group.say("牌桌", other)
    await group.until(lambda: group.refusals)
    for _ in range(15):
        await clock.run(1, group.engine)
        await anyio.sleep(0.02)
    assert (await group.engine.view(view.id)).status == "playing"
    assert len(group.refusals) <= 10  # once for each of the nine messages, and once unprompted

    group.refuse, before = lambda body: None, len(group.sent)
    await group.say("牌桌", other)
    await group.until(lambda: "跟 1" in str(group.sent[before:]))
    assert all("msg_id" in body for body in group.sent[before:])
    assert "请先 @机器人" in str(group.sent[before:])


@pytest.mark.anyio
async def test_without_the_right_to_markdown_it_goes_on_in_plain_text(group):
    group.refuse = lambda body: "40034012 不允许发送原生 markdown" * ("markdown" in body)
    await group.deal()
    assert len(group.refusals) == 1 and any("media" in body for body in group.sent[-2:])
    await group.chat._send(PROMPT)
    assert "qqbot-at-user" not in str(group.sent) and group.sent[-1]["content"] == "轮到你"


@pytest.mark.anyio
@pytest.mark.parametrize("why", ["305007 键盘样式参数错误", "内联键盘行/列超限", "304037", "?"])
async def test_a_refused_keyboard_costs_neither_the_table_nor_the_mention(group, why):
    group.refuse = lambda body: why * ("keyboard" in body)
    await group.deal()
    await group.chat._send(PROMPT)
    assert len(group.refusals) == 1 and "qqbot-at-user" in group.sent[-1]["markdown"]["content"]


@pytest.mark.anyio
@pytest.mark.parametrize(
    "why", ["40034128", "40034024", "40034025", "40034027", "该事件不支持回复消息", "99 a new code"]
)
async def test_an_answer_gets_through_however_qq_words_a_spent_reply(group, why):
    group.refuse = lambda body: why * ("msg_id" in body)
    await group.say("梭哈余额")
    await group.until(lambda: "1000" in str(group.sent))
    assert len(group.refusals) == 1


@pytest.mark.anyio
async def test_a_message_refused_for_its_content_spends_no_reply(group):
    group.refuse = lambda body: "40034006 消息内容违规"
    await group.say("梭哈余额")
    await group.chat.drain()
    assert group.chat.poster.allowances["G"].replies_left(time.monotonic()) == 5


@pytest.mark.anyio
async def test_a_table_says_how_to_wake_it_until_the_owner_allows_unprompted_messages(group):
    async def hints(messages):
        before = len(group.sent)
        for _ in range(messages):
            await group.chat._send(Outgoing(text="news", group="G"))
        return ["「@机器人 牌桌」" in body["content"] for body in group.sent[before:]]

    group.refuse = lambda body: (
        "40034105 主动消息发送失败，无权限" * ("msg_seq" not in body and "msg_type" in body)
    )
    await group.deal()
    await group.chat.drain()
    assert str(group.sent).count("机器人主动在群聊内发言") == 1 and "@机器人 加入" in str(
        group.sent
    )
    left = group.chat.poster.allowances["G"].replies_left(time.monotonic())
    assert await hints(left) == [False] * (left - 1) + [True]

    await group.chat.receive_event("GROUP_MSG_RECEIVE", {"group_openid": "G"})
    await group.say("梭哈余额")
    await group.chat.drain()
    assert await hints(4) == [False] * 4


def test_a_long_label_keeps_what_tells_it_apart():
    rows = ((Button("Add normal bot", "a"), Button("Raise 100000", "b"), Button("Call 5", "c")),)
    body = payloads.body(Outgoing(text="", buttons=rows), "keyboard", None)
    [row] = body["keyboard"]["content"]["rows"]
    assert [one["render_data"]["label"] for one in row["buttons"]] == [
        "normal bot",
        "100000",
        "Call 5",
    ]


@pytest.mark.anyio
async def test_a_member_with_no_name_is_called_by_a_short_id_and_can_leave_the_group(group):
    view = await group.deal()
    assert {seat.name for seat in view.seats} == {"ANN012", "BOB012"}
    left = {
        "group_openid": "G",
        "member_openid": (await group.engine.get_player(view.to_act[0])).key,
    }
    await group.chat.receive_event("GROUP_MEMBER_REMOVE", left)
    assert (await group.engine.view(view.id)).status == "finished"


@pytest.mark.anyio
@pytest.mark.parametrize(
    "event",
    [
        {"id": "1", "content": "看牌", "author": {"user_openid": "ANN0123456789"}},
        {"id": "1", "content": "开桌", "group_openid": "G", "author": {"bot": True}},
        {"id": "1", "content": "今天天气不错", "group_openid": "G", "author": {}},
        {"id": [], "group_openid": "G"},
    ],
    ids=["in private", "from a bot", "chatter", "malformed"],
)
async def test_what_is_not_ours_is_left_alone(group, event):
    assert not await group.chat.receive_event("GROUP_MESSAGE_CREATE", event)
    await group.chat.drain()
    assert group.sent == []
