"""Records, boards, seasons, tournaments and moderation, on a server of their own."""

import time

import pytest

from tests.http.conftest import ADMIN_TOKEN, CONFIG
from tests.http.serving import Server, deal, pass_chips, play_out, refusal, steady_move, until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("club") / "games.db"
    with Server(database, config=CONFIG, SHOWHAND_ADMIN_TOKEN=ADMIN_TOKEN) as server:
        yield server


def winner_and_loser(ann, bo):
    end = play_out(deal(ann, bo)["hand"], ann, bo)
    return (ann, bo) if end["result"]["winner"] == end["seat"] else (bo, ann)


def test_a_record_and_each_board_show_a_finished_hand(server, ann, bo):
    winner, loser = winner_and_loser(ann, bo)
    stats = server.stranger.get(f"/v1/players/{winner.id}/stats")
    assert (stats["hands"], stats["wins"], stats["net"], stats["graph"][-1]) == (1, 1, 100, 100)
    assert stats["won_from"]["player"] == loser.id
    for period in ("day", "week", "season", "all"):
        board = ann.get("/v1/leaderboard", period=period, limit=100)["items"]
        assert loser.get("/v1/me/standing", period=period) in board
        first = ann.get("/v1/leaderboard", period=period, limit=1)
        assert first == {"items": board[:1], "next": 1}
    assert board[0].keys() == ann.get("/v1/leaderboard")["items"][0].keys()
    assert refusal(ann.send("GET", "/v1/leaderboard?period=year")) == (400, "invalid_input")


def test_a_new_season_keeps_the_old_table_and_touches_no_wallet(ann, bo, admin):
    winner, _ = winner_and_loser(ann, bo)
    once = {"Idempotency-Key": "a new season"}
    ended, again = (admin.send("POST", "/v1/admin/seasons", headers=once).json() for _ in range(2))
    assert ended == again == ann.get("/v1/seasons")["items"][1]
    assert winner.id in [line["id"] for line in ended["standings"]]
    assert ann.get("/v1/leaderboard", period="season")["items"] == []
    assert (winner.get("/v1/me/standing"), winner.get("/v1/me")["chips"]) == (None, 1100)


def test_a_tournament_takes_its_players_from_hand_to_hand_and_pays_its_prize(ann, bo, admin):
    id = admin.post("/v1/admin/tournaments", prizes=[50], chips=200, level_seconds=1)["id"]
    path = f"/v1/tournaments/{id}"
    ann.post(f"{path}/players")
    assert refusal(ann.send("POST", f"{path}/players")) == (409, "already_entered")
    start = f"/v1/admin/tournaments/{id}/start"
    assert refusal(admin.send("POST", start)) == (409, "too_few_players")
    bo.post(f"{path}/players")
    assert [line["place"] for line in admin.post(start)["standings"]] == [None, None]

    def play():
        for player in (ann, bo):
            options = (hand := player.get("/v1/me")["hand"]) and player.view(hand)["options"]
            if options:
                move = {"move": "ready"} if "ready" in options else steady_move(options)
                player.send("POST", f"/v1/hands/{hand}/moves", move)
        return ann.get(path)["status"] == "finished"

    until(play)
    first, second = ann.get(path)["standings"]
    assert (first["place"], second["place"], first["chips"] + second["chips"]) == (1, 2, 400)
    wallets = {player.id: player.get("/v1/me")["chips"] for player in (ann, bo)}
    assert wallets == {first["player"]: 1050, second["player"]: 1000}
    assert ann.get(f"{path}/hands")["items"][0]["venue"]["tournament"] == id


def test_a_tournament_can_be_left_filled_and_cancelled(server, ann, admin):
    too_much = admin.send("POST", "/v1/admin/tournaments", {"prizes": [10**18]})
    assert refusal(too_much) == (400, "invalid_input")
    id = admin.post("/v1/admin/tournaments")["id"]
    players, running = f"/v1/tournaments/{id}/players", f"/v1/admin/tournaments/{id}"
    assert refusal(ann.send("DELETE", players)) == (409, "not_entered")
    ann.post(players)
    assert ann.get("/v1/me")["tournament"] == id
    assert ann.delete(players)["standings"] == []
    assert len(admin.post(f"{running}/bots", bots=["easy", "hard"])["standings"]) == 2
    assert admin.post(f"{running}/cancel")["status"] == "cancelled"
    assert refusal(ann.send("POST", players)) == (409, "tournament_over")
    assert server.stranger.get("/v1/tournaments")["items"][0]["id"] == id


def test_a_ban_in_mid_hand_loses_no_chips_and_each_act_is_listed(ann, bo, admin):
    hand = deal(ann, bo)["hand"]
    admin.post(f"/v1/admin/players/{ann.id}/ban")
    assert refusal(ann.send("POST", "/v1/me/check-in")) == (409, "banned")
    assert play_out(hand, bo)["status"] == "finished"
    assert ann.id not in bo.send("GET", "/v1/leaderboard?period=all&limit=100").text
    admin.post(f"/v1/admin/players/{ann.id}/unban")
    assert ann.get("/v1/me")["chips"] + bo.get("/v1/me")["chips"] == 2000
    admin.post(f"/v1/admin/players/{bo.id}/kick")
    assert bo.get("/v1/me")["hand"] is None
    acts = admin.get("/v1/admin/acts", limit=3)["items"]
    told = [(act["kind"], act["subject_name"]) for act in acts]
    assert told == [("kick", "阿波"), ("unban", "Ann"), ("ban", "Ann")]


def test_a_pair_that_passes_chips_is_listed_with_no_card(ann, bo, admin):
    admin.post(f"/v1/admin/players/{ann.id}/grants", chips=5000, key=ann.id)
    pass_chips(ann, bo, hands=12)
    pair = admin.get("/v1/admin/suspects")["items"][0]
    assert (pair["giver"], pair["taker"], pair["giver_name"]) == (ann.id, bo.id, "Ann")
    assert pair["hands"] == 12 and ann.view(pair["examples"][0])


def test_an_admin_makes_a_tournament_recur_and_stops_it(server, admin):
    asked = {"repeat": "weekly", "starts_at": time.time() + 3600}
    id = admin.post("/v1/admin/tournaments", **asked)["id"]

    def unfinished():
        found = server.stranger.get("/v1/tournaments", unfinished=True)["items"]
        return [one["id"] for one in found if one["repeat"] == "weekly"]

    assert unfinished() == [id]
    assert admin.post(f"/v1/admin/tournaments/{id}/cancel")["ending"] == "admin"
    assert unfinished() == []
