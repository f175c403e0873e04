from playwright.sync_api import expect

from tests.http.serving import Server, until
from tests.web.browsers import DESKTOP, plain
from tests.web.conftest import CONFIG
from tests.web.playing import (
    button,
    cards_of,
    catch_up,
    finished,
    person_at,
    play_until,
    stored,
    take_turn,
)

OUTAGE = ("net::ERR_",)


def test_two_friends_finish_a_hand_with_a_swap_through_a_reload_and_a_kill(visit, tmp_path):
    with Server(tmp_path / "games.db", config=CONFIG, rate_limits=True) as server:
        anns = visit(plain(server.url), tolerate=OUTAGE, reduced_motion="no-preference")
        assert not anns.evaluate("isSecureContext")
        anns.get_by_label("Your name").fill("Ann")
        button(anns, "Play with friends").click()
        button(anns, "Invite").click()
        link = anns.get_by_role("textbox", name="Invite").input_value()
        button(anns, "Close").click()

        bobs = visit(link, size=DESKTOP, tolerate=OUTAGE)
        bobs.get_by_label("Your name").fill("Bob")
        button(bobs, "Sit down").click()
        ann, bob = person_at(server, anns), person_at(server, bobs)
        players = (anns, ann), (bobs, bob)
        hand = ann.get("/v1/me")["hand"]

        seal = ann.view(hand)["seal"]
        expect(anns.locator("main")).not_to_contain_text(seal[:8])
        button(anns, "Fair deal").click()
        expect(anns.get_by_label("The sealed deck")).to_have_value(seal)
        button(anns, "Copy").click()
        expect(anns.get_by_text("Copied.")).to_be_visible()
        assert stored(anns, f"seal.{hand}") == seal
        anns.get_by_label("Own cut").fill("好运 luck")
        button(anns, "Cut and play").click()
        button(bobs, "Ready").click()

        until(lambda: ann.view(hand)["status"] == "playing")
        view = play_until(lambda view: view["swapping"], hand, *players)
        before = view["seats"][view["seat"]]
        catch_up(anns, view)
        exposed = anns.locator("button.swap .card").first
        expect(exposed).to_have_attribute("data-card", before["hole"])
        take_turn(anns, ann, hand, "Swap")
        take_turn(bobs, bob, hand, "Keep")

        anns.reload()
        for page, person in players:
            catch_up(page, person.view(hand))
        assert cards_of(anns, ann.id) == [before["drawn"], *before["up"], before["hole"]]
        assert cards_of(bobs, ann.id) == [None, *before["up"], before["hole"]]

        mover = anns if ann.view(hand)["options"] else bobs
        server.kill()
        for page, _ in players:
            expect(page.get_by_text("Offline. Reconnecting…")).to_be_visible()
        button(mover, "Check").click()
        server.start()
        for page, _ in players:
            expect(page.get_by_text("Offline. Reconnecting…")).to_be_hidden()
        until(lambda: [act for act in ann.view(hand)["actions"] if act["round"] == 2])

        view = play_until(finished, hand, *players)
        winner = view["seats"][view["result"]["winner"]]
        won, lost = (anns, bobs) if winner["player"] == ann.id else (bobs, anns)
        expect(won.get_by_role("heading", name="You won the pot of 200")).to_be_visible()
        lost.reload()
        expect(lost.get_by_role("heading", name=f"{winner['name']} won the pot")).to_be_visible()
        expect(lost.locator(".prompt")).to_contain_text("beats")
        expect(lost.get_by_role("link", name="Replay")).to_have_attribute("href", f"/replay/{hand}")

        events = ann.get(f"/v1/hands/{hand}/events")
        (cuts,) = [event["cuts"] for event in events if event["type"] == "started"]
        assert cuts == {ann.id: "好运 luck", bob.id: stored(bobs, f"cut.{hand}")}
        assert len(cuts[bob.id]) == 32

        button(won, "Next hand").click()
        expect(won.get_by_role("heading", name="Waiting for")).to_be_visible()
        assert None not in cards_of(lost, winner["player"])
        button(lost, "Next hand").click()
        for page, _ in players:
            expect(page.get_by_role("heading", name="Hand 2")).to_be_visible()
            expect(page.locator(".seat .card")).to_have_count(4)
            page.close()
