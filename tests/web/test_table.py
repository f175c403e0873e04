from playwright.sync_api import expect

from tests.http.serving import deal, until
from tests.web.playing import button, cards_of, catch_up, heads_up, person_at, stored


def moves_on(page):
    return [
        " ".join(text.lower().split()) for text in page.locator("button.move").all_inner_texts()
    ]


def test_only_the_listed_moves_are_offered_and_each_has_its_price(server, visit):
    page, opener, other, table = heads_up(server, visit)
    assert moves_on(page) == ["fold", "check", "raise 1"]
    button(page, "Raise more").click()
    button(page, "Raise 2").click()
    expect(page.locator("button.move")).to_have_count(0)

    other.move(table["hand"], "raise", amount=1)
    catch_up(page, opener.view(table["hand"]))
    assert moves_on(page) == ["fold", "call 1", "raise 1 2 in all"]
    assert page.get_by_role("slider").get_attribute("max") == "2"


def test_a_move_whose_answer_is_lost_is_sent_again_under_the_same_key(server, visit):
    page, opener, _, table = heads_up(server, visit, tolerate=("net::ERR_",))
    version = opener.view(table["hand"])["version"]
    sent = []

    def lose_the_first_answer(route):
        sent.append((route.request.headers["idempotency-key"], route.request.post_data_json))
        answer = route.fetch()
        return route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    page.route("**/moves", lose_the_first_answer)
    with page.expect_response("**/moves") as repeat:
        button(page, "Raise 1").click()
    assert repeat.value.status == 200
    assert sent == [(sent[0][0], {"move": "raise", "amount": 1, "version": version})] * 2
    assert len(opener.view(table["hand"])["actions"]) == 1


def test_an_answer_that_arrives_after_newer_news_is_ignored(server, visit):
    page, opener, other, table = heads_up(server, visit)
    held = []
    page.route("**/moves", lambda route: held.append((route, route.fetch())))
    button(page, "Check").click()
    expect(page.get_by_role("heading", name="Waiting for")).to_be_visible()
    other.move(table["hand"], "raise", amount=3)
    expect(button(page, "Call 3")).to_be_visible()

    until(lambda: page.evaluate("true") and held)
    route, answer = held[0]
    with page.expect_event("requestfinished"):
        route.fulfill(response=answer)
    page.evaluate("new Promise((done) => setTimeout(done, 100))")
    assert "call 3" in moves_on(page)
    catch_up(page, opener.view(table["hand"]))


def test_a_phone_that_lost_its_network_catches_up_by_itself(server, visit):
    page, opener, other, table = heads_up(server, visit, tolerate=("net::ERR_",))
    page.context.set_offline(True)
    expect(page.get_by_text("Offline. Reconnecting…")).to_be_visible()
    opener.move(table["hand"], "check")
    other.move(table["hand"], "raise", amount=4)
    page.context.set_offline(False)
    expect(button(page, "Call 4")).to_be_visible()
    expect(page.get_by_text("Offline. Reconnecting…")).to_be_hidden()


def test_the_clock_goes_by_the_server_when_the_phone_is_a_day_out(server, visit):
    page, *_ = heads_up(server, visit)
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 864e5; }")
    page.reload()
    assert 200 < int(page.get_by_role("timer").inner_text().split()[0]) <= 300


def test_the_front_page_goes_back_to_a_hand_in_play(server, visit):
    page, _, _, table = heads_up(server, visit)
    page.goto(server.url)
    expect(page).to_have_url(f"{server.url}/table/{table['id']}")
    expect(button(page, "Fold")).to_be_visible()
    assert stored(page, f"seal.{table['hand']}") is None  # it was not seen before the deal


def test_leaving_a_hand_asks_first_and_then_folds(server, visit):
    page, _, other, table = heads_up(server, visit)
    button(page, "Leave the table").click()
    button(page, "Stay").click()
    assert other.view(table["hand"])["status"] == "playing"
    button(page, "Leave the table").click()
    button(page.get_by_role("dialog"), "Leave the table").click()
    expect(button(page, "Play with friends")).to_be_visible()
    assert other.view(table["hand"])["status"] == "finished"


def test_a_latecomer_watches_and_then_gets_a_seat_in_the_next_hand(server, visit):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    table = deal(ann, bob)
    page = visit(f"{server.url}/table/{table['id']}")
    page.get_by_label("Your name").fill("Cy")
    button(page, "Wait for a seat").click()
    expect(page.get_by_text("You are in the queue")).to_be_visible()
    assert [cards_of(page, person.id)[0] for person in (ann, bob)] == [None, None]

    (ann if ann.view(table["hand"])["options"] else bob).move(table["hand"], "fold")
    expect(page.locator(".prompt")).to_contain_text("everyone else folded")
    button(page, "Next hand").click()
    expect(page.locator(".seat.own")).to_contain_text("Cy")
    view = (cy := person_at(server, page)).view(cy.get("/v1/me")["hand"])
    assert view["seats"][view["seat"]]["ready"]


def test_a_turn_can_be_heard_and_taken_by_keyboard(server, visit):
    page, opener, _, table = heads_up(server, visit)
    expect(page.get_by_role("log")).to_contain_text("Your turn")
    hole = page.locator(".seat.own").get_by_role("img", name="hidden from the others")
    expect(hole).to_have_attribute("data-card", cards_of(page, opener.id)[0])
    page.get_by_role("slider").press("End")
    while page.evaluate("!document.activeElement.matches('button.raise')"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("bet 5.")
    expect(page.get_by_role("region", name="Your moves")).to_be_focused()
    assert opener.view(table["hand"])["bet"] == 5


def test_cards_move_unless_stillness_is_asked_for(server, visit):
    page, opener, other, table = heads_up(server, visit)
    page.evaluate("window.moved = 0; Element.prototype.animate = () => moved++; null")
    opener.move(table["hand"], "check")
    catch_up(page, other.move(table["hand"], "check"))
    assert page.evaluate("moved") == 0

    page.emulate_media(reduced_motion="no-preference")
    opener.move(table["hand"], "keep")
    catch_up(page, other.move(table["hand"], "keep"))
    assert page.evaluate("moved") == 2
