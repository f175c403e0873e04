import re

from tests.http.serving import Client, deal, next_move, play_out, refusal, until


def open_streams(server):
    return float(re.findall(r"\nshowhand_http_streams (\S+)", server.metrics)[0])


def test_a_stream_tells_what_the_list_tells_and_ends_with_the_hand(ann, bo):
    hand = deal(ann, bo)["hand"]
    path = f"/v1/hands/{hand}/events"
    with ann.stream(path) as events:
        end = play_out(hand, ann, bo)
        ids, told = zip(*events, strict=True)
    assert list(ids) == [event["version"] for event in told] == list(range(1, end["version"] + 1))
    assert list(told) == ann.get(path) != bo.get(path)
    assert ann.get(path, after=5) == list(told[5:])


def test_last_event_id_wins_over_the_query(ann):
    hand = ann.post("/v1/tables")["hand"]
    path = f"/v1/hands/{hand}/events?after=0"
    with ann.stream(path, {"Last-Event-ID": "1"}) as events:
        assert next(events)[0] == 2
    answer = ann.send("GET", path, headers={"Last-Event-ID": "one"})
    assert refusal(answer) == (400, "invalid_input")


def test_an_update_brings_its_events_and_the_view_after_them(ann, bo):
    hand = deal(ann, bo)["hand"]
    version = ann.view(hand)["version"]
    with ann.stream(f"/v1/hands/{hand}/updates?after={version}") as updates:
        next_move(hand, ann, bo)
        id, update = next(updates)
    assert (id, update["view"]) == (version + 1, ann.view(hand))
    assert [notice["type"] for notice in update["notices"]] == ["acted"]


def test_a_stream_tells_a_revoked_token_nothing_more(server, ann, bo):
    phone = Client(server, **ann.post("/v1/me/tokens"))
    hand = deal(ann, bo)["hand"]
    with phone.stream(f"/v1/hands/{hand}/updates") as updates:
        next(updates)
        phone.delete("/v1/me/tokens/current")
        next_move(hand, ann, bo)
        assert list(updates) == []


def test_a_client_that_hangs_up_frees_its_stream(server, ann):
    until(lambda: open_streams(server) == 0)
    with ann.stream(f"/v1/hands/{ann.post('/v1/tables')['hand']}/events"):
        assert open_streams(server) == 1
    until(lambda: open_streams(server) == 0)
