import asyncio
from functools import partial

import pytest

from showhand import NotFound
from tests.store.game import raw, refused

pytestmark = pytest.mark.anyio


async def test_a_code_signs_one_browser_in_once_and_only_in_its_own_club(game, database):
    engine, (a, b) = game.engine, await game.players("ab")
    stranger = await engine.player((await engine.club("other")).id, "z", "Z")
    login = await engine.request_login(game.club)
    assert await engine.find_token(login.token) is None
    assert [await engine.confirm_login(one, login.code) for one in (stranger.id, a, b)] == [
        False,
        True,
        False,
    ]
    token = await engine.find_token(login.token)
    assert (token.player, token.club) == (a, game.club)
    with raw(database) as connection:
        stored = connection.exec_driver_sql("SELECT * FROM showhand_tokens").all()
    assert login.token not in str(stored) + repr(login)


async def test_a_code_lasts_five_minutes(game, clock):
    login = await game.engine.request_login(game.club)
    clock.jump(301)
    assert not await game.engine.confirm_login(*await game.players("a"), login.code)


async def test_wrong_tries_stop_only_the_member_who_made_them_and_only_for_a_while(game, clock):
    engine, (a, b) = game.engine, await game.players("ab")
    login = await engine.request_login(game.club)
    for _ in range(5):
        assert not await engine.confirm_login(a, "wrong")
    with refused("too_many_tries"):
        await engine.confirm_login(a, login.code)
    assert await engine.confirm_login(b, (await engine.request_login(game.club)).code)
    clock.jump(600)
    assert await engine.confirm_login(a, (await engine.request_login(game.club)).code)


async def test_two_servers_together_give_no_more_than_twenty_tokens(start):
    games = [await start(), await start()]
    (a,) = await games[0].players("a")
    adding = (games[n % 2].engine.add_token(a, f"{n:032}") for n in range(28))
    await asyncio.gather(*adding, return_exceptions=True)
    assert len(await games[0].engine.tokens(a)) == 20
    await games[0].engine.sign_in(a)
    assert len(await games[0].engine.tokens(a)) == 20


async def test_another_servers_revocation_is_heard_within_a_tick(start):
    game, other = await start(), await start()
    (a,) = await game.players("a")
    secret = await game.engine.sign_in(a)
    token = await game.engine.find_token(secret)
    await other.engine.revoke_tokens(a, token.id)
    await game.engine.tick()
    assert await game.engine.find_token(secret) is None
    with pytest.raises(NotFound):
        await game.engine.revoke_tokens(a, token.id)


async def test_a_player_whose_last_browser_is_signed_out_no_longer_plays_on_the_web(game):
    engine, (a,) = game.engine, await game.players("a")
    await engine.sign_in(a), await engine.sign_in(a), await engine.play_via(a, "web")
    vias = []
    for token in await engine.tokens(a):
        await engine.revoke_tokens(a, token.id)
        vias.append((await engine.get_player(a)).via)
    assert vias == ["web", None]


async def by_code(game, player, **options):
    login = await game.engine.request_login(game.club)
    assert await game.engine.confirm_login(player, login.code, **options)
    return login.token


async def assert_out(engine, token, why):
    assert (await engine.find_token(token), await engine.why_signed_out(token)) == (None, why)


async def test_a_personal_link_is_no_token_and_signs_its_member_in_once(game):
    engine, (a, b) = game.engine, await game.players("ab")
    link = await engine.personal_link(a)
    assert await engine.find_token(link) is None and await engine.tokens(a) == []
    with refused("link_expired"):
        await engine.open_link(b, link)
    secret = await engine.open_link(a, link)
    token = await engine.find_token(secret)
    assert (token.player, token.by_code) == (a, False)
    for used in (link, secret):
        with refused("link_expired"):
            await engine.open_link(a, used)


@pytest.mark.parametrize("how", ["time", "personal_link", "revoke_tokens"])
async def test_a_link_ends_with_time_a_newer_link_or_signing_out(game, clock, how):
    engine, (a,) = game.engine, await game.players("a")
    link = await engine.personal_link(a)
    if how == "time":
        clock.jump(601)
    else:
        await getattr(engine, how)(a)
    with refused("link_expired"):
        await engine.open_link(a, link)


@pytest.mark.parametrize("code", ["use_your_link", "banned", "too_many_tries", "club_closed"])
async def test_a_refused_code_is_spent(game, code):
    engine, (a, b) = game.engine, await game.players("ab")
    login = await engine.request_login(game.club)
    if code == "banned":
        await engine.ban(a)
    if code == "club_closed":
        await engine.close_club(game.club)
    for _ in range(5 * (code == "too_many_tries")):
        await engine.confirm_login(a, "wrong")
    with refused(code):
        await engine.confirm_login(a, login.code, reachable=code == "use_your_link")
    await engine.reopen_club(game.club)
    assert not await engine.confirm_login(b, login.code)
    await assert_out(engine, login.token, "spent")


async def test_a_code_is_spent_by_any_text_that_the_group_could_read_it_in(game):
    engine, (a,) = game.engine, await game.players("a")
    seen, unseen = [await engine.request_login(game.club) for _ in range(2)]
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in seen.code)
    await engine.spend_codes(game.club, f"登陆 {wide[:3]} {wide[3:]}!")
    assert [await engine.confirm_login(a, one.code) for one in (seen, unseen)] == [False, True]


async def test_a_browser_that_came_by_code_is_never_signed_in_beside_another(game):
    engine, (a,) = game.engine, await game.players("a")
    earlier = await engine.sign_in(a)
    for sign_in in (partial(by_code, game), partial(by_code, game), engine.sign_in):
        assert await engine.find_token(earlier)
        later = await sign_in(a)
        await assert_out(engine, earlier, "replaced")
        earlier = later
    await engine.sign_in(a)
    assert len(await engine.tokens(a)) == 2


async def test_a_private_message_signs_out_only_a_browser_that_came_by_code(game):
    engine, (a, b) = game.engine, await game.players("ab")
    coded, linked = await by_code(game, a), await engine.sign_in(b)
    assert (await engine.find_token(coded)).by_code
    await engine.play_via(a, "web")
    await engine.reached_alone(a), await engine.reached_alone(b)
    await assert_out(engine, coded, "reached")
    assert await engine.find_token(linked) and (await engine.get_player(a)).via is None


async def test_a_code_is_refused_while_a_browser_follows_its_members_hand(game, clock):
    engine, (a,) = game.engine, await game.players("a")
    secret = await by_code(game, a)
    await engine.open_table(a)
    await engine.set_following(a, (await engine.find_token(secret)).id, True)
    with refused("browser_in_hand"):
        await by_code(game, a)
    assert await engine.find_token(secret)
    clock.jump(26)
    await by_code(game, a)


async def test_a_groups_sign_in_lapses_after_90_days_without_use_and_a_key_never(game, clock):
    engine, (a, b) = game.engine, await game.players("ab")
    used, idle, key = await engine.sign_in(a), await engine.sign_in(a), "k" * 32
    await engine.add_token(b, key)
    assert await engine.find_token(idle)
    for _ in range(2):
        clock.jump(46 * 24 * 3600)
        assert await engine.find_token(used)
    await assert_out(engine, idle, "lapsed")
    assert await engine.find_token(key) and len(await engine.tokens(a)) == 1


async def test_signing_out_works_while_the_game_is_off(game):
    engine, (a,) = game.engine, await game.players("a")
    secret = await by_code(game, a)
    await engine.close_club(game.club)
    await engine.revoke_tokens(a)
    await assert_out(engine, secret, None)
