"""What a player is told of themselves, and what they can change."""

from tests.http.serving import deal, next_move, refusal, until


def awaited_first(hand, *players):
    return sorted(players, key=lambda player: not player.view(hand)["options"])


def test_the_stream_of_me_tells_of_chips_and_seats_from_anywhere(ann, admin):
    with ann.stream("/v1/me/updates") as changes:
        assert next(changes)[1] == ann.get("/v1/me")
        admin.post(f"/v1/admin/players/{ann.id}/grants", chips=5, key=f"for {ann.id}")
        assert next(changes)[1]["chips"] == 1005
        hand = ann.post("/v1/tables")["hand"]
        assert next(changes)[1]["hand"] == hand
        ann.delete("/v1/me/tokens/current")
        assert list(changes) == []


def test_a_wait_ends_with_its_stream_only_if_that_was_asked_for(ann):
    ann.post("/v1/rooms/classic/players")
    with ann.stream("/v1/me/updates") as changes:
        next(changes)
    with ann.stream("/v1/me/updates?waiting=true") as changes:
        assert next(changes)[1]["pool"] == "classic"
    until(lambda: ann.get("/v1/me")["pool"] is None)


def test_cancelling_a_wait_never_gives_up_a_seat(ann, bo):
    ann.post("/v1/rooms/quick/players")
    ann.delete("/v1/rooms/quick/players")
    assert ann.get("/v1/me")["pool"] is None
    for player in (ann, bo):
        player.post("/v1/rooms/quick/players")
    hand = until(lambda: ann.get("/v1/me")["hand"])
    assert refusal(ann.send("DELETE", "/v1/rooms/quick/players")) == (409, "in_play")
    assert not any(seat["left"] for seat in ann.view(hand)["seats"])


def test_a_player_renames_themselves(ann):
    assert ann.send("PUT", "/v1/me/name", {"name": "Anna"}).json()["name"] == "Anna"
    assert refusal(ann.send("PUT", "/v1/me/name", {"name": " "})) == (400, "invalid_input")
    assert ann.get("/v1/me")["name"] == "Anna"


def test_gifts_say_what_is_due_for_a_room(ann, admin):
    admin.post(f"/v1/admin/players/{ann.id}/grants", chips=-901, key=f"from {ann.id}")
    gifts = ann.get("/v1/me/gifts", room="classic")
    assert (gifts["check_in"], gifts["relief"]) == (200, 401)
    ann.post("/v1/me/check-in")
    gifts = ann.get("/v1/me/gifts", room="classic")
    assert (gifts["check_in"], gifts["relief"]) == (0, 0)


def test_a_void_hand_is_in_the_history_of_those_who_ask(ann, bo, admin):
    hand = deal(ann, bo)["hand"]
    admin.post(f"/v1/admin/hands/{hand}/void")
    assert ann.get("/v1/me/history")["items"] == []
    [line] = ann.get("/v1/me/history", void=True)["items"]
    assert (line["hand"], line["void"], line["net"]) == (hand, True, 0)


def test_an_early_move_is_held_in_secret_until_its_turn_or_taken_back(server, ann, bo):
    hand = deal(ann, bo)["hand"]
    first, second = awaited_first(hand, ann, bo)
    before = first.view(hand), server.stranger.view(hand)
    assert second.view(hand)["early"] == {"fold": True, "check": True}
    assert second.move(hand, "fold", early=True)["held"]["kind"] == "fold"
    assert (first.view(hand), server.stranger.view(hand)) == before
    assert second.delete(f"/v1/hands/{hand}/moves")["held"] is None
    second.move(hand, "check", early=True)
    assert [act["move"] for act in next_move(hand, ann, bo)["actions"]] == ["check", "check"]


def test_a_wrong_move_is_answered_with_the_valid_ones(ann, bo):
    hand = deal(ann, bo)["hand"]
    first, _ = awaited_first(hand, ann, bo)
    path = f"/v1/hands/{hand}/moves"
    illegal, unknown = (first.send("POST", path, {"move": move}) for move in ("call", "bet"))
    assert illegal.json()["detail"].endswith("You can: check / raise 1-5 / fold")
    assert all(move in unknown.json()["detail"] for move in ("fold", "raise", "allin", "ready"))
