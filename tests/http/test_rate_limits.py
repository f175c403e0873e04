import json
import sqlite3
from contextlib import ExitStack, closing

import httpx
import pytest

from showhand.adapters.http import limits
from showhand.adapters.http.limits import Limiter, Rate, network_of
from showhand.adapters.http.problems import Denied
from showhand.adapters.serving.config import Limits
from tests.http.groups import Group, bot_beside
from tests.http.serving import Client, Server, refusal

CONFIG = """
[server]
trusted_proxies = ["127.0.0.1"]
access_log = true

[limits]
player_requests_per_second = 1
address_requests_per_second = 1
address_sign_ups_per_hour = 3
player_streams = 2
"""
THRIFTY = """
[server]
trusted_proxies = ["127.0.0.1"]

[limits]
player_tables_per_hour = 3
address_tables_per_hour = 5
player_seatings_per_hour = 4
address_logins = 2
"""


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    database = tmp_path_factory.mktemp("strict") / "games.db"
    with Server(database, config=CONFIG, rate_limits=True) as server:
        yield server


@pytest.fixture
def time(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    return now


def behind(address):
    return {"X-Forwarded-For": address}


def sign_up(server, address):
    return server.stranger.send("POST", "/v1/players", {"name": "A"}, headers=behind(address))


def flood(client, address):
    """The first answer that refuses for the rate."""
    answers = (client.send("GET", "/v1/site", headers=behind(address)) for _ in range(500))
    return next(answer for answer in answers if answer.status_code == 429)


def test_a_flood_is_refused_and_those_at_the_same_address_play_on(strict):
    ann, bo = (Client(strict, **sign_up(strict, "192.0.2.1").json()) for _ in range(2))
    for flooder in (ann, strict.stranger, Client(strict, token="a guess")):
        answer = flood(flooder, "192.0.2.1")
        assert refusal(answer) == (429, "rate_limited")
        assert int(answer.headers["retry-after"]) >= 1
        assert bo.send("GET", "/v1/me", headers=behind("192.0.2.1")).is_success
    assert strict.stranger.send("GET", "/v1/site", headers=behind("192.0.2.2")).is_success


def test_sign_ups_go_by_the_address_that_the_proxy_saw(strict):
    answers = [sign_up(strict, f"198.51.100.{n}, 192.0.2.3") for n in range(4)]
    assert [answer.status_code for answer in answers] == [201, 201, 201, 429]


def test_only_a_configured_proxy_is_believed(strict):
    try:
        transport = httpx.HTTPTransport(local_address="127.0.0.2")
        with httpx.Client(transport=transport, base_url=strict.url, timeout=60) as direct:
            answers = [
                direct.post("/v1/players", json={"name": "A"}, headers=behind(f"203.0.113.{n}"))
                for n in range(4)
            ]
    except httpx.ConnectError:
        pytest.skip("this system has only one loopback address")
    assert [answer.status_code for answer in answers] == [201, 201, 201, 429]


def test_a_player_has_only_so_many_streams(strict):
    ann = Client(strict, **sign_up(strict, "192.0.2.4").json())
    path = f"/v1/hands/{ann.post('/v1/tables')['hand']}/updates"
    with ann.stream(path), ann.stream(path):
        assert refusal(ann.send("GET", path)) == (429, "too_many_streams")


@pytest.fixture(scope="module")
def thrifty(tmp_path_factory):
    database = tmp_path_factory.mktemp("thrifty") / "games.db"
    with Server(database, config=THRIFTY, rate_limits=True) as server:
        yield server


def successes(client, address, path, body=None):
    """How many such requests succeed before one is refused for its rate."""
    answers = (client.send("POST", path, body, headers=behind(address)) for _ in range(100))
    return next(n for n, answer in enumerate(answers) if answer.status_code == 429)


def test_tables_that_are_never_dealt_are_limited_for_a_player_and_an_address(thrifty):
    ann, bo, cy = (thrifty.sign_up() for _ in range(3))
    assert [successes(one, "192.0.2.6", "/v1/tables") for one in (ann, bo, cy)] == [3, 2, 0]
    table = cy.post("/v1/tables")
    ann.post(f"/v1/tables/{table['id']}/players")
    for player in (ann, cy):
        player.move(table["hand"], "ready")
    (ann if ann.view(table["hand"])["options"] else cy).move(table["hand"], "fold")
    assert successes(ann, "192.0.2.7", "/v1/tables") == 3  # playing a hand starts them afresh


def test_comings_and_goings_and_cuts_are_limited(thrifty):
    ann = thrifty.sign_up()
    hand = f"/v1/hands/{ann.post('/v1/tables')['hand']}"
    assert successes(ann, "192.0.2.8", f"{hand}/moves", {"move": "ready"}) == 20
    assert successes(ann, "192.0.2.8", f"{hand}/bots") == 4


def test_keys_are_limited_and_none_is_forgotten_and_play_goes_on(tmp_path):
    limits = "player_refusals_per_hour = 3\naddress_refusals_per_hour = 5\nplayer_keys_per_day = 12"
    with Server(tmp_path / "games.db", config=f"[limits]\n{limits}", rate_limits=True) as server:

        def status(player, key, path="/v1/me/relief", body=None):
            return player.send(
                "POST", path, body, headers={"Idempotency-Key": str(key)}
            ).status_code

        ann, bo = server.sign_up(), server.sign_up()
        assert [status(ann, key) for key in range(5)] == [409, 409, 409, 429, 429]
        assert [status(bo, key) for key in range(3)] == [409, 409, 429]
        with closing(sqlite3.connect(server.database)) as database:
            assert database.execute("SELECT count(*) FROM showhand_receipts").fetchone() == (5,)
        moves = f"/v1/hands/{ann.post('/v1/tables')['hand']}/moves"
        assert status(ann, 0) == 409
        assert [status(ann, key, moves, {"move": "ready"}) for key in range(3, 10)] == [200] * 6 + [
            429
        ]
        assert (status(ann, 0), status(ann, 3, moves, {"move": "ready"})) == (409, 200)


def test_the_default_limits_on_keys_are_far_from_heavy_play(time):
    limiter, players = Limiter(Limits(), enforced=True), [f"player {n}" for n in range(20)]
    for tick in range(12 * 3600 // 5):  # a move every five seconds for twelve hours
        time[0] += 5
        for player in players:
            limiter.keys.spend(player, "office")
            if tick % 10 == 0:
                limiter.refusals.spend(player, "office")
    assert limiter.keys.allows(players[0], "office")


def test_one_address_cannot_use_up_a_groups_codes(thrifty):
    with bot_beside(thrifty) as bot:
        path = f"/v1/tables/{Group(thrifty, bot).table}/logins"
    assert [successes(thrifty.stranger, f"192.0.2.{n}", path) for n in (9, 10)] == [2, 2]


def test_the_access_log_has_the_route_and_never_the_url(strict):
    ann = Client(strict, **sign_up(strict, "192.0.2.5").json())
    ann.send("GET", f"/v1/hands/{ann.token}?token={ann.token}", headers=behind("192.0.2.5"))
    entry = json.loads(strict.log.splitlines()[-1])
    wanted = {"route": "/v1/hands/{hand}", "status": 404, "player": ann.id, "address": "192.0.2.5"}
    assert wanted.items() <= entry.items()
    assert ann.token not in strict.log


def test_the_default_limits_admit_an_office_of_200(time):
    limiter, players = Limiter(Limits(), enforced=True), [f"player {n}" for n in range(200)]
    with ExitStack() as streams:
        for player in players:  # all arrive within half a minute, each with two devices
            time[0] += 30 / len(players)
            for _ in range(8):
                limiter.strangers.spend("office")
            limiter.sign_ups.spend("office")
            for _ in range(2):
                streams.enter_context(limiter.stream(player, "office"))
        for _ in range(60):
            time[0] += 1
            for player in players * 5:
                limiter.players.spend(player)
        assert limiter.streams == 400


def test_a_rate_allows_its_burst_and_then_its_pace(time):
    rate = Rate("requests", 4, 2)
    for _ in range(4):
        rate.spend("ann")
    with pytest.raises(Denied) as refused:
        rate.spend("ann")
    time[0] += refused.value.wait
    rate.spend("ann")
    assert refused.value.wait == 0.5


def test_the_total_of_streams_holds_even_without_rate_limits():
    limiter = Limiter(Limits(streams=2, player_streams=1), enforced=False)
    with limiter.stream("ann", "a"), limiter.stream("ann", "a"), pytest.raises(Denied) as refused:
        limiter.stream("bo", "b").__enter__()
    assert (refused.value.status, limiter.streams) == (503, 0)


def test_an_ipv6_customer_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("192.0.2.2")


def test_one_players_reviews_are_limited_and_anothers_are_not(thrifty):
    ann, bo = (Client(thrifty, **sign_up(thrifty, "192.0.2.77").json()) for _ in range(2))
    answers = [refusal(ann.send("GET", "/v1/hands/none/review")) for _ in range(45)]
    assert answers[:30] == [(404, "not_found")] * 30 and (429, "rate_limited") in answers
    assert refusal(bo.send("GET", "/v1/hands/none/review")) == (404, "not_found")
