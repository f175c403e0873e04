"""The day's deal and honours."""

import re

import pytest

from tests.http.conftest import ADMIN_TOKEN
from tests.http.serving import Client, Server, refusal, steady_move
from tests.http.test_api_coaching import own_turn

CARD = re.compile(r'"[89TJQKA][shcd]"|[♠♥♣♦]\s?[\dJQKA]|[\dJQKA][♠♥♣♦]')


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """No other hand is played on it, so any card in an answer is one of the day's."""
    database = tmp_path_factory.mktemp("daily") / "games.db"
    with Server(database, SHOWHAND_ADMIN_TOKEN=ADMIN_TOKEN) as server:
        yield server


def play(player, hands=5):
    views = []
    for _ in range(hands):
        hand = player.post("/v1/daily/hands")["hand"]
        while not (view := own_turn(player, hand))["result"]:
            player.move(hand, **steady_move(view["options"]))
        views.append(view)
    return views


def story(view):
    cards = [(seat["hole"], seat["up"]) for seat in view["seats"]]
    return view["seal"], cards, view["actions"], view["result"]


def test_no_route_shows_a_card_to_anybody_who_has_not_played(server, ann, bo, admin):
    (finished,), begun = play(ann, 1), ann.view(ann.post("/v1/daily/hands")["hand"])
    assert CARD.search(ann.send("GET", f"/v1/hands/{begun['id']}").text)
    paths = server.stranger.get("/openapi.json")["paths"]
    calls = [
        (method.upper(), path)
        for path, methods in paths.items()
        for method in methods
        if (method == "get" or re.search("{hand}|{table}", path)) and path != "/v1/me/updates"
    ]
    assert len(calls) > 40
    for view in (finished, begun):
        ids = {"hand": view["id"], "player": ann.id, **view["venue"]}
        for who in (bo, server.stranger, admin):
            for method, path in calls:
                filled = re.sub(r"{(\w+)}", lambda name, ids=ids: ids.get(name[1]) or "0", path)
                body = {"retries": {"decision": 0}, "moves": {"move": "fold"}}
                answer = who.send(method, filled, body.get(path.split("/")[-1]))
                assert answer.status_code < 500 and not CARD.search(answer.text), (method, path)
    assert refusal(bo.send("GET", "/v1/daily/expert")) == (409, "deal_unplayed")
    assert not CARD.search(server.log)


def test_two_who_play_alike_get_the_same_through_a_kill(server, ann, bo):
    first, second = play(ann), play(bo, 2)
    hand = bo.post("/v1/daily/hands")["hand"]
    bo.move(hand, **steady_move(own_turn(bo, hand)["options"]))
    server.restart()
    if bo.view(hand)["result"]:  # the computers folded to that move
        second.append(bo.view(hand))
    else:
        assert bo.post("/v1/daily/hands")["hand"] == hand
    second += play(bo, 5 - len(second))
    assert list(map(story, first)) == list(map(story, second))

    today, score = bo.get("/v1/daily"), sum(one["result"]["net"][one["seat"]] for one in first)
    assert (today["hands"], today["played"], today["score"]) == (5, 5, score)
    for board in (today["standings"], bo.get("/v1/daily/week")["items"]):
        lines = {(one["player"], one["score"], one["rank"]) for one in board}
        assert lines == {(ann.id, score, 1), (bo.id, score, 1)}
    assert bo.get("/v1/daily/week", limit=1)["next"] == 1
    assert [one["nets"] for one in server.stranger.get("/v1/daily")["standings"]] == [[], []]
    assert len(bo.get("/v1/daily/expert")["nets"]) == 5 and bo.get("/v1/daily/last") is None
    assert refusal(bo.send("POST", "/v1/daily/hands")) == (409, "deal_played")
    assert refusal(Client(server).send("POST", "/v1/daily/hands")) == (401, "token_needed")


def test_honours_are_of_the_callers_club_and_odd_ids_have_none(server, ann):
    assert server.stranger.get(f"/v1/players/{ann.id}/honours") == {"items": [], "next": None}
    assert ann.get("/v1/honours", players=f"{ann.id},,bot-1,\0") == {}
    assert refusal(ann.send("GET", "/v1/players/nobody/honours"))[0] == 404
