"""A stray tap, Back or a closed page must not cost chips."""

from playwright.sync_api import expect

from tests.http.serving import deal, next_move, until
from tests.web.playing import button, catch_up, heads_up, set_chips, stop_the_clock


def test_a_second_tap_does_not_answer_the_next_decision(server, visit):
    people = [server.sign_up("Ann"), server.sign_up("Bob")]
    table = deal(*people)
    hand = table["hand"]
    while not people[0].view(hand)["swapping"]:
        next_move(hand, *people)
    pages = {one: visit(f"{server.url}/table/{table['id']}", token=one.token) for one in people}
    for page in pages.values():
        stop_the_clock(page)
        expect(button(page, "Swap")).to_be_visible()
        page.clock.run_for(1000)
    for page in pages.values():
        button(page, "Swap").click()
    view = until(lambda: not (view := people[0].view(hand))["swapping"] and view)
    [page] = [pages[one] for one in people if one.id in view["to_act"]]
    catch_up(page, view)
    fold = page.locator("button.fold").bounding_box()
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))

    for pause in (400, 400, 400):
        page.clock.run_for(pause)
        page.mouse.click(fold["x"] + 20, fold["y"] + 20)
    # Taps that go on are meant, so the lock does not outlast them.
    page.clock.run_for(400)
    check = page.locator("button.check").bounding_box()
    page.mouse.click(check["x"] + 20, check["y"] + 20)
    expect(page.get_by_role("heading", name="Waiting for")).to_be_visible()
    assert [request.post_data_json["move"] for request in sent] == ["check"]


def test_back_or_a_closed_page_ends_the_wait(server, visit):
    ann = server.sign_up("Ann")
    page = visit(server.url, token=ann.token)
    for leave in (page.go_back, page.context.close):
        button(page, "Join the public room").click()
        expect(page.get_by_text("Finding you a table")).to_be_visible()
        assert ann.get("/v1/me")["pool"] == "classic"
        leave()
        until(lambda: ann.get("/v1/me")["pool"] is None)


def test_cancelling_just_as_one_is_seated_says_that_it_was_too_late(server, visit):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    page = visit(server.url, token=ann.token, tolerate=("409",))
    button(page, "Join the public room").click()

    def seat_them_first(route):
        bob.post("/v1/rooms/classic/players")
        until(lambda: ann.get("/v1/me")["hand"])
        route.continue_()

    expect(button(page, "Cancel")).to_be_visible()
    page.route("**/rooms/classic/players", seat_them_first)
    button(page, "Cancel").click()
    expect(page.get_by_text("Too late to cancel")).to_be_visible()
    expect(button(page, "Ready")).to_be_visible()


def test_a_player_with_no_top_up_left_is_offered_the_check_in_at_the_table_too(
    server, visit, admin
):
    ann = server.sign_up("Ann")
    for _ in range(3):
        set_chips(admin, ann, 10)
        ann.post("/v1/me/relief")
    set_chips(admin, ann, 10)
    lobby = visit(server.url, token=ann.token)
    expect(button(lobby, r"Check in \+200")).to_be_visible()
    expect(button(lobby, "Top up")).to_have_count(0)

    table = server.sign_up("Bob").post("/v1/tables")
    page = visit(f"{server.url}/table/{table['id']}", token=ann.token)
    expect(page.locator(".dock")).to_contain_text("It takes 100 chips to sit down, and you have 10")
    button(page, "Check in").click()
    expect(button(page, "Sit down")).to_be_visible()
    set_chips(admin, ann, 10)
    expect(page.locator(".dock")).to_contain_text("More are due at")


def test_playing_the_computer_asks_before_it_closes_a_table_that_waits(server, visit):
    ann = server.sign_up("Ann")
    waiting = ann.post("/v1/tables")["hand"]
    page = visit(server.url, token=ann.token)
    button(page, "Play the computer").click()
    button(page, "Stay").click()
    assert ann.view(waiting)["status"] == "gathering"
    button(page, "Play the computer").click()
    button(page, "Leave the table").click()
    expect(page.locator(".seat")).to_have_count(2)


def test_an_early_move_is_held_taken_back_and_dropped_if_the_price_changes(server, visit):
    page, second, first, table = heads_up(server, visit, first=False)
    hand = table["hand"]
    for move, held in [("fold", "true"), ("fold", "false"), ("check", "true")]:
        button(page, f"Early {move}").click()
        expect(button(page, f"Early {move}")).to_have_attribute("aria-pressed", held)
    assert second.view(hand)["held"]["kind"] == "check"
    first.move(hand, "raise", amount=2)
    expect(button(page, "Call 2")).to_be_visible()
    expect(page.locator(".prompt")).to_contain_text("A bet cancelled your early move.")
    assert len(second.view(hand)["actions"]) == 1
