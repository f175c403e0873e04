import asyncio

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
    assert await engine.confirm_login(b, login.code)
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
