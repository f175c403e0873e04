import re
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tests.http.serving import Client, deal, next_move, play_out, refusal, until

WAYS_IN = (
    "/v1/players",
    "/v1/tables/x/logins",
    "/v1/clubs/x/logins",
    "/v1/logins",
    "/v1/clubs/x/logins",
    "/v1/hands/x/updates",
)


def operations(server):
    for path, methods in server.stranger.get("/openapi.json")["paths"].items():
        for method, operation in methods.items():
            if path.startswith("/v1/"):
                yield method, re.sub(r"{\w+}", "x", path), operation["security"]


def test_a_bad_token_is_refused_on_every_route_public_or_not(server, ann, bo):
    borrowed = f"{bo.id}.{ann.token.partition('.')[2]}"
    for method, path, _ in operations(server):
        assert refusal(Client(server, token=borrowed).send(method, path)) == (401, "bad_token")
    for header in (b"", b"Bearer", b"Basic " + ann.token.encode(), b"Bearer \xff", ann.token):
        answer = server.http.get("/v1/rooms", headers={"Authorization": header})
        assert refusal(answer) == (401, "bad_token")
        assert answer.headers["www-authenticate"] == "Bearer"


def test_only_reading_and_the_ways_in_need_no_token(server, ann, admin):
    for method, path, security in operations(server):
        if path.startswith("/v1/admin/"):
            assert refusal(server.stranger.send(method, path)) == (401, "token_needed")
            assert refusal(ann.send(method, path)) == (403, "not_admin")
        elif path.startswith("/v1/me/") or (method != "get" and path not in WAYS_IN):
            for nobody in (server.stranger, admin):
                assert refusal(nobody.send(method, path)) == (401, "token_needed")
            assert security == [{"player": []}]


def test_no_route_shows_a_hidden_card_to_anybody_else(server, ann, bo, admin):
    hand = deal(ann, bo)["hand"]
    while not (view := ann.view(hand))["swapping"]:
        next_move(hand, ann, bo)
    hidden = [f'"{view["seats"][view["seat"]][card]}"' for card in ("hole", "drawn")]
    base = f"/v1/hands/{hand}"
    paths = [base, f"{base}/events", f"{base}/export", f"{base}?version={view['version']}"]
    assert all(card in ann.send("GET", path).text for card in hidden for path in paths[:2])

    others = [bo, server.sign_up(), server.stranger, admin]
    paths += ["/v1/me", f"/v1/admin/players/{ann.id}", f"{base}?viewer={ann.id}"]
    seen = [one.send("GET", path).text for one in others for path in paths]
    listed = admin.get("/v1/admin/hands", cursor=view["number"] - 1, limit=1)["items"]
    assert [(seat["hole"], seat["drawn"]) for seat in listed[0]["seats"]] == [(None, None)] * 2
    seen.append(admin.send("POST", f"/v1/admin/hands/{hand}/void").text)
    seen += [one.send("GET", base + end).text for one in others for end in ("/updates", "/export")]
    assert not [card for card in hidden for text in seen if card in text]


def test_a_hands_id_leads_to_no_seat(server, ann, bo, group):
    table = deal(ann, bo)
    play_out(table["hand"], ann, bo)
    group.bot.void(group.hand)
    for id, hand, insider in [
        (table["id"], table["hand"], bo),
        (group.table, group.hand, group.signed_in("Mei")),
    ]:
        assert insider.view(hand)["venue"]["table"] == id
        ends = ("", "?version=1", "/events", "/updates", "/export", "/lesson")
        for one in (server.stranger, server.sign_up()):
            answers = [one.send("GET", f"/v1/hands/{hand}{end}") for end in ends]
            answers += [
                one.send("DELETE", f"/v1/hands/{hand}/moves"),
                one.send("GET", "/v1/tables"),
            ]
            assert answers[0].is_success and not [it for it in answers if id in it.text]
            assert not one.send("POST", f"/v1/tables/{hand}/players").is_success


def test_an_error_is_in_the_readers_language(server):
    answer = server.stranger.send("GET", "/v1/me", headers={"Accept-Language": "zh-TW"})
    assert "權杖" in answer.json()["detail"]


def test_an_outsider_cannot_act_in_a_hand(server, ann, bo):
    hand = ann.post("/v1/tables")["hand"]
    before = ann.post(f"/v1/hands/{hand}/bots")
    for method, path, body in [
        ("POST", "moves", {"move": "ready"}),
        ("POST", "bots", None),
        ("DELETE", "bots/bot-1", None),
    ]:
        assert refusal(bo.send(method, f"/v1/hands/{hand}/{path}", body)) == (409, "not_seated")
    assert ann.view(hand) == before


def test_a_token_is_neither_stored_nor_logged(server, ann):
    server.stranger.send("GET", f"/v1/hands/{ann.token}?token={ann.token}")
    with closing(sqlite3.connect(f"file:{server.database}?mode=ro", uri=True)) as database:
        stored = "\n".join(database.iterdump())
    assert ann.id in stored
    assert ann.token.partition(".")[2] not in stored + server.log + server.metrics


def test_a_second_device_is_the_same_player_until_its_token_is_revoked(server, ann, bo):
    phone = Client(server, **ann.post("/v1/me/tokens"))
    assert phone.get("/v1/me") == ann.get("/v1/me")
    [other] = [token["id"] for token in ann.get("/v1/me/tokens")["items"] if not token["current"]]
    assert refusal(bo.send("DELETE", f"/v1/me/tokens/{other}")) == (404, "not_found")
    ann.delete(f"/v1/me/tokens/{other}")
    assert refusal(phone.send("GET", "/v1/me")) == (401, "bad_token")
    assert ann.get("/v1/me")["id"] == ann.id


def test_tokens_are_limited_and_an_admin_can_revoke_them_all(ann, admin):
    for _ in range(19):
        ann.post("/v1/me/tokens")
    assert refusal(ann.send("POST", "/v1/me/tokens")) == (409, "too_many_tokens")
    admin.delete(f"/v1/admin/players/{ann.id}/tokens")
    assert refusal(ann.send("GET", "/v1/me")) == (401, "bad_token")


def test_requests_that_arrive_together_do_not_pass_the_limit_of_tokens(ann):
    with ThreadPoolExecutor(30) as pool:
        made = sum(pool.map(lambda _: ann.send("POST", "/v1/me/tokens").is_success, range(30)))
    assert (made, len(ann.get("/v1/me/tokens")["items"])) == (19, 20)


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "'); DROP TABLE--", "梭" * 32])
def test_a_name_stays_as_it_was_typed(server, name):
    assert server.sign_up(name).get("/v1/me")["name"] == name


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "missing required field `name`"),
        (b'{"name": ""}', "length >= 1"),
        (b'{"name": " "}', "blank"),
        (b'{"name": "%s"}' % (b"a" * 33), "length <= 32"),
        (b'{"name": "a\\u0000"}', "printable"),
        (b'{"name": "a\\u202e"}', "printable"),
        (b'{"name": "\\ud800"}', "printable|Unicode"),
        (b'{"name": 7}', "Expected `str`"),
        (b'{"nmae": "Ann"}', "unknown field 'nmae' .did you mean 'name'"),
        (b'{"name": "\xff"}', "UTF-8"),
        (b'{"name": ', "cut short"),
        (b"[" * 16000, "nested"),
        (b"null", "missing required field `name`"),
    ],
    ids=range(13),
)
def test_a_malformed_body_is_refused_with_its_cause(server, body, cause):
    answer = server.http.post("/v1/players", content=body)
    assert refusal(answer) == (400, "invalid_input")
    assert re.search(cause, answer.json()["detail"])


def test_a_body_may_begin_with_a_bom(server):
    assert server.http.post("/v1/players", content=b'\xef\xbb\xbf{"name": "A"}').status_code == 201


def test_a_move_is_read_strictly_and_its_cut_is_limited_in_bytes(ann):
    hand = ann.post("/v1/tables")["hand"]
    for body in [
        {"move": "跟"},
        {"move": "raise", "amount": "3"},
        {"move": "raise", "amount": True},
        {"move": "ready", "version": 1.5},
        {"move": "ready", "cut": "切" * 86},
        {"move": "ready", "cut": "\0"},
        {"move": "ready", "player": "another"},
    ]:
        assert refusal(ann.send("POST", f"/v1/hands/{hand}/moves", body)) == (400, "invalid_input")
    assert ann.move(hand, "ready", cut="切" * 85)["seats"][0]["ready"]


def test_a_body_over_16_kib_is_refused_however_it_is_sent(server):
    fits = b'{"name": "A"}'.ljust(16 * 1024)
    assert server.http.post("/v1/players", content=fits).status_code == 201
    for content in (fits + b" ", iter([fits, b" "])):
        assert refusal(server.http.post("/v1/players", content=content)) == (413, "too_large")


def test_an_oversized_request_is_refused_before_it_has_arrived(server):
    head = b"POST /v1/players HTTP/1.1\r\nHost: localhost\r\n"
    for rest, status in [(b"Content-Length: 999999999\r\n\r\n", 413), (b"A: " + b"a" * 70000, 400)]:
        with socket.create_connection(("127.0.0.1", server.port), 60) as line:
            line.sendall(head + rest)
            assert line.recv(12) == b"HTTP/1.1 %d" % status


@pytest.mark.parametrize(("size", "status"), [(65536, 200), (65537, 400), (100_000, 400)])
def test_a_head_that_arrives_in_one_piece_is_held_to_64_kib_too(server, size, status):
    head = b"GET /v1/site HTTP/1.1\r\nHost: localhost\r\nA: ".ljust(size - 4, b"a")
    with socket.create_connection(("127.0.0.1", server.port), 60) as line:
        line.sendall(head + b"\r\n\r\n")
        assert line.recv(12) == b"HTTP/1.1 %d" % status


def test_a_client_that_hangs_up_half_way_makes_no_player(server):
    with socket.create_connection(("127.0.0.1", server.port), 60) as line, suppress(OSError):
        line.sendall(b'POST /v1/players HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"name": "A"}')
    until(lambda: 'method="",route="",status="400"' in server.metrics)


@pytest.mark.parametrize("id", ["x", "%00", "%ED%A0%80", "0" * 18, "a" * 5000, "%2e%2e"], ids=len)
def test_an_unknown_id_is_not_found(ann, id):
    for path in ("hands/{}", "hands/{}/events", "hands/{}/updates", "tables/{}", "rooms/{}/lesson"):
        assert refusal(ann.send("GET", "/v1/" + path.format(id))) == (404, "not_found")
    for path in ("tables/{}/players", "rooms/{}/players", "hands/{}/bots"):
        assert refusal(ann.send("POST", "/v1/" + path.format(id))) == (404, "not_found")
    assert refusal(ann.send("POST", f"/v1/hands/{id}/moves", {"move": "fold"}))[0] == 404


def test_extra_slashes_do_not_slip_past_the_gate(server):
    answer = server.http.get(f"{server.url}//v1//rooms/", headers={"Authorization": "Bearer x"})
    assert refusal(answer) == (401, "bad_token")
