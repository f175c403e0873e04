import json

from tests.cli.running import showhand
from tests.http.serving import deal, next_move, play_out, refusal, steady_move, until


def pages(client, path, limit):
    page = {"next": 0}
    while page["next"] is not None:
        page = client.get(path, limit=limit, cursor=page["next"])
        assert len(page["items"]) <= limit
        yield from page["items"]


def test_a_hand_moves_chips_from_loser_to_winner_and_the_table_goes_on(ann, bo):
    me = ann.get("/v1/me")
    assert (me["name"], me["chips"], me["in_play"], me["hand"]) == ("Ann", 1000, 0, None)
    table = deal(ann, bo)
    me = ann.get("/v1/me")
    assert (me["chips"], me["in_play"], me["hand"]) == (900, 100, table["hand"])

    end = play_out(table["hand"], ann, bo)
    assert end["status"] == "finished"
    assert ann.get("/v1/me")["chips"] == 1000 + end["result"]["net"][end["seat"]]
    assert sorted(one.get("/v1/me")["chips"] for one in (ann, bo)) == [900, 1100]
    following = ann.view(ann.get(f"/v1/tables/{table['id']}")["hand"])
    assert (following["status"], following["options"]) == ("gathering", {"ready": True})
    assert {seat["player"] for seat in following["seats"]} == {ann.id, bo.id}


def test_a_refusal_has_a_code_its_facts_and_the_readers_language(ann, bo):
    hand = deal(ann, bo)["hand"]
    view = ann.view(hand)
    mover, other = (ann, bo) if view["options"] else (bo, ann)
    path = f"/v1/hands/{hand}/moves"
    assert refusal(other.send("POST", path, {"move": "check"})) == (409, "not_your_turn")
    assert refusal(mover.send("POST", path, {"move": "check", "version": 1})) == (409, "stale")

    body = {"move": "raise", "amount": 6}
    english = mover.send("POST", path, body).json()
    chinese = mover.send("POST", path, body, headers={"Accept-Language": "fr, zh-TW;q=0.8"}).json()
    assert (english["code"], english["facts"]["most"]) == ("bad_amount", 5)
    assert english["detail"].isascii() and not chinese["detail"].isascii()
    assert ann.view(hand) == view


def test_an_earlier_version_is_the_view_as_it_was(ann, bo):
    hand = deal(ann, bo)["hand"]
    then = ann.view(hand)
    next_move(hand, ann, bo)
    assert ann.get(f"/v1/hands/{hand}", version=then["version"]) == then != ann.view(hand)


def test_an_export_waits_for_the_end_and_then_verifies(server, ann, bo):
    hand = deal(ann, bo)["hand"]
    path = f"/v1/hands/{hand}/export"
    assert refusal(ann.send("GET", path)) == (409, "hand_unfinished")
    play_out(hand, ann, bo)
    assert (ann.get(path)["viewer"], server.stranger.get(path)["viewer"]) == (ann.id, None)
    assert showhand("verify", "-", stdin=json.dumps(ann.get(path))).status == 0


def test_a_pool_seats_those_who_wait_at_a_table_that_anybody_may_watch(server, ann, bo):
    def waiting():
        return {room["name"]: room["waiting"] for room in ann.get("/v1/rooms")["items"]}["quick"]

    ann.post("/v1/rooms/quick/players")
    assert (waiting(), ann.get("/v1/me")["pool"]) == (1, "quick")
    ann.post("/v1/me/leave")
    assert waiting() == 0
    private = server.sign_up().post("/v1/tables")["hand"]
    for player in (ann, bo):
        player.post("/v1/rooms/quick/players")
    hand = until(lambda: ann.get("/v1/me")["hand"])
    listed = [view["id"] for view in pages(server.stranger, "/v1/tables", 1)]
    assert hand in listed and private not in listed


def test_one_who_queues_is_not_seated_until_the_next_hand(server, ann, bo):
    table, cy = deal(ann, bo), server.sign_up("Cy")
    path = f"/v1/tables/{table['id']}/players"
    assert refusal(cy.send("POST", path)) == (409, "table_playing")
    cy.post(path, queue=True)
    me = cy.get("/v1/me")
    assert (me["hand"], me["queued_at"]) == (None, table["hand"])
    play_out(table["hand"], ann, bo)
    assert cy.get("/v1/me")["hand"] == cy.get(f"/v1/tables/{table['id']}")["hand"]


def test_a_visitor_alone_plays_a_computer(ann):
    hand = ann.post("/v1/tables")["hand"]
    path = f"/v1/hands/{hand}/bots"
    assert refusal(ann.send("POST", path, {"bot": "os:getcwd"})) == (404, "not_found")
    ann.post(path)
    assert [seat["bot"] for seat in ann.post(path, bot="hard")["seats"]] == [None, "easy", "hard"]
    assert [seat["bot"] for seat in ann.delete(f"{path}/bot-1")["seats"]] == [None, "hard"]
    ann.move(hand, "ready")

    def over():
        view = ann.view(hand)
        if view["options"]:
            ann.move(hand, **steady_move(view["options"]))
        return view["status"] == "finished"

    until(over)


def test_history_and_the_leaderboard_come_in_pages(ann, bo):
    table, hands = deal(ann, bo), []
    for _ in range(3):
        hands.append(ann.get(f"/v1/tables/{table['id']}")["hand"])
        if hands[1:]:
            ann.move(hands[-1], "ready"), bo.move(hands[-1], "ready")
        (ann if ann.view(hands[-1])["options"] else bo).move(hands[-1], "fold")
    assert [line["hand"] for line in pages(ann, "/v1/me/history", 2)] == hands[::-1]

    board = list(pages(ann, "/v1/leaderboard", 1))
    nets = [line["net"] for line in board]
    assert [line["rank"] for line in board] == [nets.index(net) + 1 for net in nets]
    assert nets == sorted(nets, reverse=True)
    assert len({line["id"] for line in board}) == len(board)
    assert [line["hands"] for line in board if line["id"] == ann.id] == [3]


def test_check_in_is_daily_and_relief_is_for_the_poor(ann, admin):
    assert ann.post("/v1/me/check-in") == {"chips": 200}
    assert refusal(ann.send("POST", "/v1/me/check-in")) == (409, "checked_in")
    assert refusal(ann.send("POST", "/v1/me/relief")) == (409, "relief_not_needed")
    admin.post(f"/v1/admin/players/{ann.id}/grants", chips=-1150, key=ann.id)
    assert ann.post("/v1/me/relief") == {"chips": 450}


def test_a_configured_room_has_its_own_rules_and_lesson(ann):
    assert refusal(ann.send("POST", "/v1/tables", {"room": "dear"})) == (409, "too_few_chips")
    classic, quick = (ann.get(f"/v1/rooms/{room}/lesson") for room in ("classic", "quick"))
    assert len(classic["paragraphs"]) > len(quick["paragraphs"])
    assert "底牌" in "".join(ann.get("/v1/rooms/quick/lesson", lang="zh-Hans")["paragraphs"])


def test_an_admin_grants_once_for_a_key_and_voids_a_hand(ann, bo, admin):
    hand = deal(ann, bo)["hand"]
    path, grant = f"/v1/admin/players/{ann.id}/grants", {"chips": 50, "key": hand}
    assert admin.post(path, **grant) == admin.post(path, **grant) == {"chips": 50}
    assert refusal(admin.send("POST", path, grant | {"chips": 51})) == (422, "request_reused")
    assert hand in [view["id"] for view in pages(admin, "/v1/admin/hands", 7)]
    assert admin.post(f"/v1/admin/hands/{hand}/void")["status"] == "void"
    assert admin.get(f"/v1/admin/players/{ann.id}")["chips"] == 1050


def test_a_body_of_null_is_no_body(ann):
    headers = {"Content-Type": "application/json"}
    assert ann.send("POST", "/v1/tables", headers=headers, content="null").status_code == 201
