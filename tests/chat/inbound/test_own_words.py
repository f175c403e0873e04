"""What a host or an operator adds: words, modules and wording."""

import pytest

from showhand import Engine, InvalidInput
from showhand.adapters.serving.config import parse_config
from showhand.chat import Conversation, Platform, reword, word
from tests.chat.group import Group, embedded
from tests.cli.running import showhand

pytestmark = pytest.mark.anyio


@word("tip", spelled={"en": "tip me", "zh-Hans": "打赏"}, does={"en": "get a tip"}, argument="text")
def tip(ctx):
    ctx.game.grant(ctx.enrol().id, 5, key=ctx.said.argument)
    ctx.reply(f"Tipped for {ctx.said.argument}")


async def test_a_hosts_word_is_heard_once_is_in_the_help_and_keeps_text_as_text(tmp_path, clock):
    async with Engine(tmp_path / "games.db", clock=clock, tick_seconds=None) as engine:
        group, platform = (
            Group(engine, clock),
            Platform(escape=lambda text: text.replace("*", "\\*")),
        )
        async with Conversation(engine, group.send, platform=platform, words=[tip]) as group.chat:
            message = group.message("Bob", "打赏 *Luck*")
            assert await group.deliver(message) == "Bob: Tipped for \\*Luck\\*"
            assert await group.deliver(message) == ""
            assert await group.say("Bob", "/tip again") == "Bob: Tipped for again"
            assert (await group.player("Bob")).chips == 1010
            (line,) = (
                one for one in (await group.say("Bob", "commands")).splitlines() if "tip" in one
            )
            assert line.startswith("tip me") and line.endswith("get a tip")


@pytest.mark.parametrize(
    ("name", "spelled", "fault"),
    [
        ("join", "x", "'join'"),
        ("x", "签到", "'签到'"),
        ("x", "跟", "'跟'"),
        ("X 1", "x", "lower-case"),
    ],
)
def test_a_word_that_could_never_be_heard_is_refused(name, spelled, fault):
    own = word(name, spelled={"en": spelled}, does={"en": "nothing"})(lambda ctx: None)
    with pytest.raises(InvalidInput, match=fault):
        Conversation(None, None, words=[own])


async def test_a_message_that_showhand_messages_lists_can_be_reworded(tmp_path):
    listed = showhand("messages", "chat.balance", "--lang", "en").out
    config = parse_config(listed.replace("You have {chips}", "Your pile: {chips}"))
    reword(config.extras.messages)
    try:
        async with embedded(str(tmp_path / "games.db")) as group:
            assert "Your pile: 1000" in await group.say("Bob", "balance")
    finally:
        reword({})


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('[messages.en]\nchat.balanse = "x"', "'chat.balanse': .* nearest is chat.balance,"),
        (
            '[messages.zh-CN]\n"chat.balance" = "{chip}"',
            "zh-Hans: 'chat.balance': {chip} is not .*{chips}",
        ),
        ('[messages.en]\n"chat.balance" = "{chips.real}"', "{ is not among"),
        ('[messages.en]\n"chat.balance" = " "', "1 to 2000"),
        ('[messages.fr]\n"chat.balance" = "x"', "'fr' is none of"),
        ('modules = ["nowhere"]', "modules: 'nowhere': .*No module named"),
        ('modules = ["json"]', "modules: 'json': it must declare a word"),
        ('modules = ["examples.lucky", "examples.lucky"]', "'lucky' cannot be spelled"),
    ],
)
def test_a_wrong_key_placeholder_or_module_is_refused_by_name(text, fault):
    with pytest.raises(InvalidInput, match=fault):
        parse_config(text)
