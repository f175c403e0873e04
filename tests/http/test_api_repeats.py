from concurrent.futures import ThreadPoolExecutor

from tests.http.serving import Client, deal, next_move, play_out, refusal


def keyed(player, key, path, body=None):
    return player.send("POST", path, body, headers={"Idempotency-Key": key})


def test_every_post_of_a_player_gives_its_first_answer_again(server, ann, bo, admin):
    play_out(played := deal(ann, bo)["hand"], ann, bo)
    table, tournament = bo.post("/v1/tables"), admin.post("/v1/admin/tournaments")["id"]
    hand = f"/v1/hands/{table['hand']}"
    requests = [
        ("/v1/me/check-in", None),
        ("/v1/me/relief", None),
        ("/v1/me/tokens", None),
        ("/v1/players", {"name": "Twin"}),
        ("/v1/tables", {"room": "quick"}),
        ("/v1/rooms/classic/players", None),
        (f"/v1/tables/{table['id']}/players", None),
        (f"{hand}/bots", None),
        (f"{hand}/moves", {"move": "ready"}),
        (f"{hand}/orders", {"order": "keep_dealing"}),
        ("/v1/me/leave", None),
        ("/v1/lessons", None),
        (f"/v1/hands/{played}/retries", {"decision": 0}),
        ("/v1/daily/hands", None),
        (f"/v1/tournaments/{tournament}/players", None),
    ]
    paths = server.stranger.get("/openapi.json")["paths"]
    ours = [it for it in paths if "admin" not in it and not it.endswith(("/logins", "/updates"))]
    assert len(requests) == sum("post" in paths[path] for path in ours)

    def send(n, request):  # a retry would replace Ann's lesson
        return keyed(bo if requests[n][0] == "/v1/lessons" else ann, str(n), *request)

    first = [send(*one) for one in enumerate(requests)]
    assert [answer.is_success for answer in first].count(False) == 1  # relief
    state = ann.get("/v1/me"), ann.get("/v1/me/tokens"), bo.get(hand)
    for n, request in enumerate(requests):
        again = send(n, request)
        assert again.status_code == first[n].status_code
        if request[0].endswith("/orders"):  # a view of the past shows no order
            assert again.json() == first[n].json() | {"dealing": [], "next_seal": None}
        else:
            assert again.content == first[n].content
        assert refusal(send(n, requests[n - 1])) == (422, "request_reused")
    assert state == (ann.get("/v1/me"), ann.get("/v1/me/tokens"), bo.get(hand))


def test_a_move_refused_out_of_turn_stays_refused_when_its_turn_comes(ann, bo):
    hand = deal(ann, bo)["hand"]
    second = bo if ann.view(hand)["options"] else ann
    path = f"/v1/hands/{hand}/moves"
    assert refusal(keyed(second, "k", path, {"move": "fold"})) == (409, "not_your_turn")
    next_move(hand, ann, bo)
    assert refusal(keyed(second, "k", path, {"move": "fold"})) == (409, "not_your_turn")
    assert refusal(keyed(second, "k", path, {"move": "check"})) == (422, "request_reused")


def test_repeats_that_arrive_together_have_one_effect(ann):
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: keyed(ann, "k", "/v1/tables").json(), range(8)))
    assert answers == [answers[0]] * 8
    assert ann.get("/v1/me")["hand"] == answers[0]["hand"]


def test_players_do_not_share_keys(ann, bo):
    assert keyed(ann, "k", "/v1/tables").json() != keyed(bo, "k", "/v1/tables").json()


def test_a_repeat_does_not_bring_a_revoked_token_back(server, ann):
    other = Client(server, **keyed(ann, "k", "/v1/me/tokens").json())
    other.delete("/v1/me/tokens/current")
    keyed(ann, "k", "/v1/me/tokens")
    assert refusal(other.send("GET", "/v1/me")) == (401, "bad_token")
