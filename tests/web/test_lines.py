"""The page on a slow line, on one that drops, and behind a tunnel that holds streams back."""

from playwright.sync_api import expect

from tests.http.serving import play_out, until
from tests.web.playing import button, heads_up, stored, tournament_of
from tests.web.proxy import Proxy

OUTAGE = ("net::ERR_",)


def test_a_hand_is_played_behind_a_proxy_that_holds_a_get_stream_back(server, visit):
    with Proxy(server.port, holds=["GET"]) as tunnel:
        page, _, other, table = heads_up(server, visit, at=tunnel.url)
        button(page, "Check").click()
        until(lambda: other.view(table["hand"])["options"])
        other.move(table["hand"], "raise", amount=3)
        expect(button(page, "Call 3")).to_be_visible()
        expect(page.locator("#offline")).to_be_empty()
        page.close()


def test_on_a_slow_line_an_entrant_in_the_replay_cuts_in_time_and_is_taken_on(server, visit, admin):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    id = tournament_of(admin, ann, bob, room="quick")  # with the usual five seconds to cut
    with Proxy(server.port) as line:
        page = visit(f"{line.url}/tournament/{id}", token=ann.token)
        first = until(lambda: ann.get("/v1/me")["hand"])
        for person in (ann, bob):
            person.send("POST", f"/v1/hands/{first}/moves", {"move": "ready"})
        expect(page.locator(".seat .card")).to_have_count(4)
        line.delay = 0.15
        (ann if ann.view(first)["options"] else bob).move(first, "fold")
        page.get_by_role("link", name="Replay").click()
        page.wait_for_url(f"**/replay/{first}")

        second = until(lambda: ann.get("/v1/me")["hand"])
        bob.move(second, "ready")
        expect(page.locator("h1")).to_contain_text(f"Hand {ann.view(second)['number']} ·")
        expect(page.locator(".seat .card")).to_have_count(4)
        [cuts] = [it["cuts"] for it in ann.get(f"/v1/hands/{second}/events") if "cuts" in it]
        assert cuts == {ann.id: stored(page, f"cut.{second}")}

        line.delay = 0
        play_out(second, ann, bob)
        admin.post(f"/v1/admin/tournaments/{id}/cancel")
        page.goto(f"{line.url}/replay/{second}")
        expect(page.locator(".verdict strong")).to_have_text("The deal was fair.")
        page.close()


def test_a_dropped_connection_does_not_end_the_wait_for_a_public_table(server, visit):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    with Proxy(server.port) as line:
        page = visit(line.url, token=ann.token, tolerate=OUTAGE)
        button(page, "Join the public room").click()
        expect(page.get_by_text("1 waiting")).to_be_visible()
        with page.expect_response("**/rooms/classic/players"):
            line.drop()
        bob.post("/v1/rooms/classic/players")
        expect(button(page, "Ready")).to_be_visible()
        page.close()
