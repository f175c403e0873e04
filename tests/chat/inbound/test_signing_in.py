"""A personal link for whoever can be reached alone, and a code only as the last resort."""

import anyio
import pytest

from showhand.adapters.chat.notes import is_group_admin
from showhand.chat import Platform, Undeliverable
from tests.chat.group import embedded, eventually

pytestmark = pytest.mark.anyio
ADDRESS = "https://cards.example.org"


@pytest.fixture
async def group(db):
    async with embedded(db, public_url=ADDRESS) as group:
        await group.say("Ann", "open")
        yield group


async def a_code(group):
    return await group.engine.request_login((await group.chat.find_club("g")).id)


def failing_in_private(*errors):
    """Each try that names no group fails with the next error, until there are no more."""
    left = list(errors)

    def fault(message):
        if message.user and message.group:
            raise Undeliverable("no temporary sessions")
        if message.user and left:
            raise left.pop(0)

    return fault


def unreachable():
    return failing_in_private(*[Undeliverable("not a friend")] * 20)


async def is_spent(group, login):
    other = await group.engine.player((await group.chat.find_club("g")).id, "Eve", "Eve")
    return not await group.engine.confirm_login(other.id, login.code)


async def test_web_sends_a_link_to_the_member_alone_and_vouches_for_an_admin(group):
    await group.say("Ann", "web")
    ann, (key,) = await group.player("Ann"), group.links("Ann")
    assert not any(key in one.text or "login" in one.text for one in group.posts)
    token = await group.engine.open_link(ann.id, key)
    assert (await group.engine.find_token(token)).player == ann.id
    assert await is_group_admin(group.engine, ann)


async def test_a_code_from_one_who_can_be_reached_signs_nobody_in_and_brings_their_link(group):
    login = await a_code(group)
    assert "personal link" in await group.say("Bob", f"login {login.code}")
    assert await group.engine.find_token(login.token) is None
    assert len(group.links("Bob")) == 1 and await is_spent(group, login)


@pytest.mark.parametrize(
    ("errors", "taken"),
    [
        ([TimeoutError()], False),
        ([TimeoutError(), ConnectionError()], False),
        ([TimeoutError(), TimeoutError()], True),
        ([TimeoutError(), Undeliverable()], True),
    ],
)
async def test_a_greeting_that_timed_out_is_tried_again_before_a_code_is_taken(
    group, errors, taken
):
    login, group.fault = await a_code(group), failing_in_private(*errors)
    await group.say("Bob", f"login {login.code}")
    assert bool(await group.engine.find_token(login.token)) == taken


async def test_a_greeting_that_arrives_late_signs_the_code_out(group, monkeypatch):
    monkeypatch.setattr("showhand.adapters.chat.outbound.sender.SEND_SECONDS", 0.05)
    login, arrives = await a_code(group), anyio.Event()

    async def stall(message):
        if message.user:
            await arrives.wait()

    group.delay = stall
    await group.say("Bob", f"login {login.code}")
    assert await group.engine.find_token(login.token)
    arrives.set()
    await eventually(lambda: not group.chat._services.sender.under_way)
    assert await group.engine.find_token(login.token) is None


async def test_a_private_message_that_gets_through_signs_the_code_out(group):
    await group.say("Bob", "join")  # so they had been reached before
    login, group.fault = await a_code(group), unreachable()
    await group.say("Bob", f"login {login.code}")
    assert await group.engine.find_token(login.token)
    group.fault = failing_in_private()
    await group.say("Bob", "balance", group=None)
    assert await group.engine.find_token(login.token) is None
    assert (await group.player("Bob")).via is None


@pytest.mark.parametrize(
    ("before", "text"),
    [
        ("showhand off", "login {}"),
        ("ban Bob", "login {}"),
        ("help", "lgoin {}"),
        ("help", "login {} please"),
        ("help", "is it {}?"),
    ],
)
async def test_a_code_that_the_group_has_read_is_spent_whatever_the_answer(group, before, text):
    await group.say("Bob", "balance")
    login, group.fault = await a_code(group), unreachable()
    await group.say("Ann", before)
    await group.say("Bob", text.format(login.code))
    await group.say("Ann", "showhand on")
    assert await group.engine.find_token(login.token) is None and await is_spent(group, login)


async def test_signing_out_works_while_the_game_is_off(group):
    token = await group.engine.sign_in((await group.player("Ann")).id)
    await group.say("Ann", "showhand off")
    assert "signed out" in await group.say("Ann", "logout")
    assert await group.engine.find_token(token) is None


async def test_where_cards_are_whispered_no_code_works_even_if_no_link_gets_through(db):
    async with embedded(db, public_url=ADDRESS, platform=Platform(buttons=True)) as group:
        await group.say("Ann", "open")
        login, group.fault = await a_code(group), unreachable()
        assert "Write to me in private" in await group.say("Bob", f"login {login.code}")
        assert await group.engine.find_token(login.token) is None
        assert not any("#link=" in one.text for one in group.sent)


async def test_where_no_link_may_be_written_the_personal_one_is_a_private_picture(db):
    async with embedded(db, public_url=ADDRESS, platform=Platform(links=False)) as group:
        await group.say("Ann", "open")
        await group.say("Ann", "web")
        assert [one.user for one in group.sent if one.user and one.picture] == ["Ann"]
        assert not any("https" in one.text for one in group.sent)
