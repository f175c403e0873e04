"""Members who sign a browser in. Here the engine stands in for the page, as its routes call it."""

import pytest

from showhand import Move
from showhand.adapters.chat.notes import description, is_group_admin
from showhand.adapters.chat.render.pictures.qr import qr_code
from showhand.chat import Platform, Undeliverable
from tests.chat.group import embedded, eventually

pytestmark = pytest.mark.anyio
ADDRESS = "https://cards.example.org"


@pytest.fixture
async def group(db):
    async with embedded(db, pace=None, public_url=ADDRESS) as group:
        await group.engine.attend("web")
        yield group


async def send_a_code(group, name, id="g"):
    login = await group.engine.request_login((await group.chat.find_club(id)).id)
    return login, await group.say(name, f"登录 {login.code}")


async def sign_in(group, name):
    """The token of a browser at the table, by their link if they are sent one."""
    login, _ = await send_a_code(group, name)
    if not group.links(name):
        return login.token
    player = await group.player(name)
    token = await group.engine.open_link(player.id, group.links(name)[-1])
    await group.engine.play_via(player.id, "web")
    await group.chat.drain()
    return token


async def on_the_web(group, name, kind, amount=None):
    player, before = await group.player(name), len(group.sent)
    await group.engine.move(player.id, player.hand, Move(kind, amount))
    await group.chat.drain()
    return group.sent[before:]


def refuse_private_messages(message):
    if message.user:
        raise Undeliverable("not a friend")


async def test_the_link_comes_by_itself_and_as_a_qr_code(db):
    async with embedded(db, public_url=ADDRESS + "/", pictures=True, prefix_common=True) as group:
        await group.say("Ann", "open", group_name="Friends")
        group.fault = refuse_private_messages
        await group.say("Bob", "网页")
        view, (how, link) = await group.view(), group.posts[-2:]
        assert link.text == f"{ADDRESS}/table/{view.venue.table}" and link.picture is None
        assert "“showhand login”" in how.text and how.picture == qr_code(link.text)
        note = await description(view.venue.club).load(group.engine)
        assert (note.title, note.login) == ("Friends", "showhand login")

        await group.say("Ann", "leave")
        await group.say("Bob", "网页")
        assert group.posts[-1].text == f"{ADDRESS}/club/{view.venue.club}"


async def test_with_no_address_an_admin_is_told_what_to_set(db):
    async with embedded(db) as group:
        assert "public_url" in await group.say("Ann", "网页")


async def test_a_code_signs_one_browser_in_and_logout_signs_all_out(group):
    await group.say("Ann", "open")
    group.fault = refuse_private_messages
    login, answer = await send_a_code(group, "Ann")
    assert "not on your own screen, send “logout”" in answer
    ann = await group.player("Ann")
    assert (await group.engine.find_token(login.token)).player == ann.id
    assert not await is_group_admin(group.engine, ann)
    assert "wrong, used or out of date" in await group.say("Bob", f"login {login.code}")
    assert "signed out" in await group.say("Ann", "退出登录")
    assert await group.engine.find_token(login.token) is None


@pytest.mark.slow
async def test_a_bad_code_signs_nobody_in_and_guessing_is_stopped(group):
    await group.say("Ann", "open")
    await group.say("Ann", "open", group="h")
    group.fault = refuse_private_messages
    foreign, answer = await send_a_code(group, "Bob", "h")
    expired = await group.engine.request_login((await group.chat.find_club("g")).id)
    await group.wait(301)
    assert answer == await group.say("Bob", f"登录{expired.code[:3]} {expired.code[3:]}")
    assert "six digits" in await group.say("Bob", "登录") and not await group.say("Bob", "登录失败")
    for _ in range(3):
        assert await group.say("Bob", "login 1") == answer
    right, limited = await send_a_code(group, "Bob")
    assert limited != answer
    assert [await group.engine.find_token(one.token) for one in (foreign, expired, right)] == [
        None
    ] * 3


async def test_a_member_who_leaves_the_group_is_signed_out_and_off_its_boards(group):
    await group.deal()
    token = await sign_in(group, "Bob")
    await group.say(await group.actor(), "fold")
    assert "Bob" in await group.say("Ann", "top")
    await group.chat.user_left("g", "Bob")
    await group.chat.drain()
    assert await group.engine.find_token(token) is None
    assert "Bob" not in await group.say("Ann", "top")


async def test_one_who_cannot_be_reached_is_offered_the_web_and_then_joins_by_a_word(group):
    await group.say("Ann", "open")
    group.fault = refuse_private_messages
    offer = await group.say("Bob", "join")
    assert "play in a browser" in offer and offer.endswith((await group.view()).venue.table)
    assert len((await group.view()).seats) == 1
    await sign_in(group, "Bob")
    assert "Bob ✓" in await group.say("Bob", "join")


async def test_one_who_cannot_be_reached_opens_a_table_but_is_not_dealt_in_unseeing(group):
    group.fault = lambda message: message.user == "Ann" and refuse_private_messages(message)
    assert f"{ADDRESS}/table/" in await group.say("Ann", "open")
    await group.say("Bob", "join")
    assert "play in a browser" in await group.say("Ann", "start")
    await sign_in(group, "Ann")
    assert "anted" in await group.say("Ann", "start")


@pytest.mark.parametrize("pace", ["quiet", "full"])
@pytest.mark.slow
async def test_a_hand_played_wholly_on_the_web_costs_the_group_its_result(group, pace):
    await group.say("Ann", f"settings pace {pace}")
    await group.say("Ann", "open")
    for name in ("Ann", "Bob"):
        await sign_in(group, name)
    sent = len(group.sent)
    await group.engine.sit((await group.player("Bob")).id, (await group.view()).venue.table)
    for name in ("Ann", "Bob"):
        await on_the_web(group, name, "ready")
    while (view := await group.view()).status == "playing":
        options = (await group.engine.view(view.id, view.to_act[0])).options
        kind = next(kind for kind in ("keep", "call", "allin", "check") if getattr(options, kind))
        await on_the_web(group, await group.actor(), kind)
        await group.wait(5)
    for name in ("Ann", "Bob"):
        await group.engine.leave((await group.player(name)).id)
        await group.chat.drain()
    [result] = group.sent[sent:]
    assert "won the pot of 200" in result.text and result.notify == ()


async def test_a_player_on_the_web_is_mentioned_only_after_half_their_clock(group):
    await group.deal()
    first, second = await group.order()
    await sign_in(group, second)
    assert await group.say(first, "raise 2") + await group.wait(14) == ""
    assert "waiting for you" in await group.wait(2) and group.posts[-1].notify == (second,)
    [told] = await on_the_web(group, second, "raise", 1)
    assert f"{second} raised by 1" in told.text and told.notify == (first,)


async def test_a_seat_changes_sides_in_mid_hand_and_its_cards_follow(group):
    await group.deal()
    first, second = await group.order()
    await sign_in(group, second)
    await group.say(first, "check")
    assert [one.user for one in await on_the_web(group, second, "check") if one.user] == [first]
    await on_the_web(group, second, "keep")
    await group.say(first, "keep", group=None)
    assert second not in group.posts[-1].notify
    before = len(group.sent)
    await group.say(second, "check")
    assert any(one.user == second and "hole card" in one.text for one in group.sent[before:])


async def test_chat_going_down_stops_no_clock_on_the_web(group):
    await group.deal()
    first, second = await group.order()
    await sign_in(group, second)
    await group.say(first, "check")
    group.chat.pause()
    await group.clock.run(33, group.engine)
    assert (await group.view()).away


async def test_buttons_with_no_whisper_still_get_cards_to_the_players(db):
    async with embedded(db, platform=Platform(buttons=True, whispers=False)) as group:
        await group.deal()
        assert {one.user for one in group.sent if "Your hole card" in one.text} == {"Ann", "Bob"}
        peek = next(b.data for row in group.posts[-1].buttons for b in row if b.label == "Peek")
        assert "Your hole card" in await group.say("Bob", peek, tapped=True)
        assert group.sent[-1].user == "Bob"


async def test_with_no_private_way_and_no_links_cards_go_by_the_web_and_its_qr_code(db):
    platform = Platform(private_messages=False, links=False)
    async with embedded(db, platform=platform, public_url=ADDRESS) as group:
        assert "shown in a browser" in await group.say("Ann", "open")
        assert any(one.picture for one in group.sent)
        for name, word in (("Bob", "join"), ("Ann", "start")):
            await sign_in(group, name)
            assert "Bob" in await group.say(name, word)
        assert "at the web table" in await group.say("Bob", "peek")
        assert not any(one.user or "https" in one.text for one in group.sent)


async def test_one_who_once_signed_in_and_now_types_is_not_folded_for_want_of_a_card(group):
    await group.say("Ann", "open")
    await sign_in(group, "Bob")
    for name, text in (("Bob", "join"), ("Ann", "start"), ("Bob", "check")):
        await group.say(name, text)
    group.fault = lambda message: message.user == "Bob" and refuse_private_messages(message)
    told = await group.say("Ann", "check") + await group.wait(0)
    assert "Bob: I cannot message you" in told and "“web”" in told
    await group.wait(60)
    assert not (await group.view()).away


async def test_tables_from_the_web_appear_where_the_last_was_opened(group):
    await group.say("Ann", "open", topic="cards")
    for text in ("settings ante 3", "new season"):
        await group.say("Ann", text, topic="staff")
    club = await group.chat.find_club("g")
    assert (await description(club.id).load(group.engine)).place == "cards"


async def test_an_early_tap_that_cannot_be_answered_in_a_whisper_is_not_answered(db):
    async with embedded(db, platform=Platform(buttons=True, whispers=False)) as group:
        await group.deal()
        first, second = await group.order()
        data = {label: data for row in group.posts[-1].buttons for label, data in row}
        for label in ("Raise 1", "Fold"):
            assert await group.say(second, data[label], tapped=True) == ""
        assert f"{second} folded" in await group.say(first, "check")


async def test_one_who_cannot_be_reached_stays_on_the_web_after_typing_a_move(group):
    group.fault = lambda message: message.user == "Bob" and refuse_private_messages(message)
    await group.say("Ann", "open")
    await sign_in(group, "Bob")
    await group.say("Bob", "join")
    await group.say("Ann", "start")
    told = "".join([await group.say(name, "check") for name in await group.order()])
    await group.say("Ann", "keep", group=None)
    told += await group.wait(16)
    assert (await group.player("Bob")).via == "web"
    assert "in private" not in told and "Bob: the table is waiting for you, on the web" in told


async def test_one_who_signs_out_on_the_page_gets_their_card_at_once(group):
    await group.say("Ann", "open")
    await group.say("Bob", "join")
    await sign_in(group, "Bob")
    assert "Your hole card" in await group.say("Ann", "start")
    before = len(group.told("Bob"))
    await group.engine.revoke_tokens((await group.player("Bob")).id)
    await eventually(lambda: group.told("Bob")[before:])
    assert "Your hole card" in group.told("Bob")[-1].text
