"""The guided hand, hints, reviews, retries and standing orders."""

import showhand
from tests.http.serving import deal, play_out, refusal, steady_move, until


def own_turn(player, hand):
    return until(lambda: (v := player.view(hand)) and (v["options"] or v["result"]) and v)


def test_a_review_is_that_of_the_callers_export_and_leads_to_a_retry(ann, bo):
    hand = deal(ann, bo, room="quick")["hand"]
    play_out(hand, ann, bo)
    review = ann.get(f"/v1/hands/{hand}/review")
    assert review == showhand.review(ann.get(f"/v1/hands/{hand}/export"))
    made = ann.send("POST", f"/v1/hands/{hand}/retries", {"decision": 1})
    again = made.json()["hand"]
    assert (made.status_code, ann.get("/v1/me")["practice"]) == (201, again)
    assert ann.get(f"/v1/hands/{again}/hint")["chance"] == review["decisions"][1]["chance"]
    ann.move(again, "fold")
    assert ann.get(f"/v1/hands/{again}/review")["decisions"][-1]["move"] == "fold"
    assert ann.get("/v1/me")["practice"] is None
    past_the_end = ann.send("POST", f"/v1/hands/{hand}/retries", {"decision": 99})
    assert refusal(past_the_end) == (400, "invalid_input")


def test_a_hand_that_has_no_review_or_hint_says_why(server, ann, bo, admin):
    hand = deal(ann, bo)["hand"]

    def answers(who):
        review = refusal(who.send("GET", f"/v1/hands/{hand}/review"))
        assert refusal(who.send("POST", f"/v1/hands/{hand}/retries", {"decision": 0})) == review
        return review[1], refusal(who.send("GET", f"/v1/hands/{hand}/hint"))[1]

    assert answers(ann) == answers(bo) == ("hand_unfinished", "no_hints")
    assert answers(server.sign_up()) == ("not_your_hand", "not_seated")
    assert answers(server.stranger) == ("token_needed", "token_needed")
    admin.post(f"/v1/admin/hands/{hand}/void")
    assert answers(ann)[0] == "hand_void"


def test_the_guide_speaks_at_each_step_of_the_lesson(ann):
    hand, steps, made = ann.post("/v1/lessons")["hand"], [], []
    while True:
        view = own_turn(ann, hand)
        steps.append(" ".join(ann.get(f"/v1/hands/{hand}/guide", lang="zh-Hans")["paragraphs"]))
        made.append(view["category"])
        if view["result"]:
            break
        ann.move(hand, **steady_move(view["options"]))
    assert all(steps) and "K♣ 是你的底牌" in steps[0] and "葫芦最大" in steps[-1]
    assert list(dict.fromkeys(made)) == ["pair", "two_pair", "full_house"]


def test_no_route_shows_a_practice_hand_to_anybody_else(server, ann, bo, admin):
    hand = ann.post("/v1/lessons")["hand"]
    before, tried = own_turn(ann, hand), 0
    names = {"hand": hand, "table": before["venue"]["table"], "bot": "bot-1"}
    bodies = {"moves": {"move": "fold"}, "orders": {"order": "auto"}, "retries": {"decision": 0}}
    for path, methods in ann.get("/openapi.json")["paths"].items():
        for method in methods if "{hand}" in path or "{table}" in path else ():
            body = bodies.get(path.split("/")[-1]) if method == "post" else None
            for other in (server.stranger, bo, admin):
                answer = other.send(method, path.format(**names), body)
                assert answer.status_code in (401, 403, 404), (method, path, answer.text)
                tried += 1
    assert tried > 50 and ann.view(hand) == before
    assert ann.get(f"/v1/hands/{hand}/lesson") and ann.get(f"/v1/tables/{names['table']}")
    for path in ("/v1/admin/hands", "/v1/tables", f"/v1/admin/players/{ann.id}"):
        assert hand not in admin.send("GET", path).text


def test_standing_orders_are_given_shown_and_taken_back(ann, bo):
    hand = deal(ann, bo, room="quick")["hand"]
    orders = f"/v1/hands/{hand}/orders"
    seal = ann.post(orders, order="keep_dealing")["next_seal"]
    assert ann.post(orders, order="keep_dealing", cut="mine", seal=seal)["dealing"] == [ann.id]
    assert ann.post(orders, order="call_down")["order"] == "call_down"
    left = ann.delete(f"{orders}?order=keep_dealing")
    assert (left["order"], left["dealing"], bo.view(hand)["order"]) == ("call_down", [], None)
    assert refusal(bo.send("POST", orders, {"order": "win"})) == (400, "invalid_input")
    assert bo.post(orders, order="call_down")["result"]
