"""Standing orders, the guided hand, hints, and the review with its second try."""

from playwright.sync_api import expect

from tests.http.serving import next_move, until
from tests.web.playing import button, catch_up, finished, heads_up, person_at, stored


def test_an_order_plays_the_hand_until_it_is_cancelled_and_keep_dealing_cuts(server, visit):
    page, second, first, table = heads_up(server, visit, first=False)
    hand = table["hand"]
    page.clock.install()
    page.reload()
    button(page, "Auto").click()
    button(page, "Check or fold").click()
    button(page, "Cancel").click()
    expect(button(page, "Early check")).to_be_visible()
    assert second.view(hand)["order"] is None

    button(page, "Auto").click()
    button(page, "Keep dealing").click()
    expect(button(page, "Keep dealing")).to_have_attribute("aria-pressed", "true")
    button(page, "Call down").click()
    expect(page.locator(".headline")).to_have_text("Call down")
    while next_move(hand, first):
        pass
    assert first.view(hand)["result"]["verdict"]

    expect(page.locator(".prompt")).to_contain_text("Your next hand will open by itself.")
    following = first.get("/v1/me")["hand"]
    first.move(following, "ready")
    page.clock.run_for(7000)
    expect(page.locator(".seat .card")).to_have_count(4)
    [cuts] = [it["cuts"] for it in first.get(f"/v1/hands/{following}/events") if "cuts" in it]
    assert cuts == {second.id: stored(page, f"cut.{following}")}


def test_a_newcomer_is_guided_through_a_hand_that_costs_nothing(server, visit):
    page = visit(server.url)
    page.get_by_label("Your name").fill("Novice")
    button(page, "New here").click()
    expect(page.locator("h1")).to_have_text("Tutorial")
    me, hand = person_at(server, page), page.url.split("/")[-1]
    page.reload()
    while not finished(view := me.view(hand)):
        if view["options"] and len(view["to_act"]) == 1:
            step = me.get(f"/v1/hands/{hand}/guide")["paragraphs"]
            expect(page.locator(".coach p")).to_have_count(len(step))
            expect(page.locator(".coach")).to_contain_text(step[-1][:12])
            next_move(hand, me)
    expect(page.locator(".prompt")).to_contain_text("It was practice")
    expect(button(page, "Leave the table")).to_have_count(0)
    button(page.locator(".dock"), "Lobby").click()
    expect(page.locator(".wallet")).to_contain_text("1000 chips")


def test_a_hint_is_offered_against_computers_alone(server, visit):
    page, ann, *_ = heads_up(server, visit)
    expect(button(page, "Check")).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)
    ann.post("/v1/me/leave")
    table = ann.post("/v1/tables")
    ann.post(f"/v1/hands/{table['hand']}/bots")
    ann.move(table["hand"], "ready")
    page.goto(f"{server.url}/table/{table['id']}")
    button(page, "Hint").click()
    expect(page.locator(".coach")).to_contain_text("The expert's move:")
    button(page, "Fold").click()
    expect(page.locator(".coach")).to_be_hidden()


def test_the_review_marks_a_mistake_on_its_graph_and_lets_it_be_tried_again(server, visit):
    page, me, other, table = heads_up(server, visit)
    hand = table["hand"]
    while "allin" not in me.view(hand)["options"]:
        next_move(hand, me, other)
    catch_up(page, me.move(hand, "fold"))
    review = me.get(f"/v1/hands/{hand}/review")
    last = review["decisions"][-1]
    review["decisions"][-1] = {**last, "grade": "mistake", "loss": 4.5}  # whatever the cards were
    review["costliest"] = len(review["decisions"]) - 1
    page.route("**/review", lambda route: route.fulfill(json=review))

    page.get_by_role("link", name="Replay").click()
    points = page.locator(".point")
    expect(points).to_have_count(len(review["decisions"]))
    expect(points.last).to_have_text("!")
    heights = points.evaluate_all("points => points.map(it => 1 - parseFloat(it.style.top) / 100)")
    assert all(
        abs(y - it["chance"]) < 0.01 for y, it in zip(heights, review["decisions"], strict=True)
    )
    expect(page.locator(".decision")).to_contain_text(
        "Card 4, fold: a mistake that cost about 4.5."
    )
    button(page, "Show it").click()
    expect(page.locator(".seat.own.to-act .card")).to_have_count(4)

    button(page, "Try it again").click()
    expect(page.locator("h1")).to_have_text("Second try")
    expect(page.locator(".seat.own .card")).to_have_count(4)
    button(page, "Fold").click()
    button(page, "Back to the review").click()
    expect(points.last).to_have_attribute("aria-pressed", "true")
    until(lambda: me.get("/v1/me")["chips"] == 998)
