from playwright.sync_api import expect

from tests.http.serving import play_out, until
from tests.web.playing import button, cards_of, finished, person_at, play_until, stored


def test_a_visitor_picks_a_level_and_plays_computers_that_are_marked(server, visit):
    page = visit(server.url)
    button(page, "Play the computer").click()
    assert stored(page, "token") is None  # not without a name
    page.get_by_text("no swaps").click()
    page.get_by_label("The computer's level").select_option("hard")
    page.get_by_label("Your name").fill("  Solo　")
    page.keyboard.press("Enter")

    button(page, "Fair deal").click()
    page.get_by_label("Own cut").fill("typed meanwhile")
    button(page, "Close").click()
    page.get_by_label("The computer's level").select_option("easy")
    button(page, "Add computer").dblclick()
    expect(page.locator(".seat")).to_have_count(4)
    button(page, "Remove Panda").click()
    marks = ["You · 1000 chips", "Bot 1 · hard", "Bot 3 · easy"]
    expect(page.locator(".seat .detail")).to_have_text(marks)
    expect(page.locator(".seat .name")).to_have_text(["Solo", "Foxy", "Tiger"])
    expect(page.locator(".avatar svg")).to_have_count(2)
    button(page, "Fair deal").click()
    expect(page.get_by_label("Own cut")).to_have_value("typed meanwhile")

    me = person_at(server, page)
    hand = me.get("/v1/me")["hand"]
    button(page, "Cut and play").click()
    until(lambda: me.view(hand)["card"])
    view = play_until(finished, hand, (page, me))
    assert view["venue"]["room"] == "quick"
    assert view["seats"][view["seat"]]["name"] == "Solo"

    button(page, "Lobby").click()
    button(page, "History").click()
    expect(page.get_by_role("link", name="Replay")).to_have_attribute("href", f"/replay/{hand}")
    button(page, "Leaders").click()
    page.get_by_label("Period").select_option(label="All time, with computers")
    expect(page.locator(".rows .own")).to_contain_text("Solo")


def test_a_public_room_groups_its_players_and_can_be_watched(server, visit):
    ann, bob = server.sign_up("Public Ann"), server.sign_up("Public Bob")
    page = visit(server.url, token=ann.token)
    button(page, "Join the public room").click()
    expect(page.get_by_text("Finding you a table")).to_be_visible()
    bob.post("/v1/rooms/classic/players")
    button(page, "Ready").click()
    hand = bob.get("/v1/me")["hand"]
    bob.move(hand, "ready")

    watcher = visit(server.url)
    button(watcher, "Watch").click()
    watcher.locator("li", has_text="Public Ann").get_by_role("link", name="Watch").click()
    expect(watcher.locator(".seat .card")).to_have_count(4)
    assert [cards_of(watcher, person.id)[0] for person in (ann, bob)] == [None, None]
    expect(watcher.locator(".dock button")).to_have_count(0)

    play_out(hand, ann, bob)
    expect(watcher.get_by_role("heading", name="won the pot of 200")).to_be_visible()
    button(page, "Next hand").click()
    button(page, "Cancel").click()
    expect(button(page, "Join the public room")).to_be_visible()
    assert ann.get("/v1/me")["pool"] is None


def test_a_public_table_gets_a_cut_from_a_player_who_does_nothing(server, visit):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    for person in (ann, bob):
        person.post("/v1/rooms/classic/players")
    hand = until(lambda: ann.get("/v1/me")["hand"])
    page = visit(server.url, token=ann.token)
    expect(button(page, "Ready")).to_be_visible()
    page.clock.install()
    page.reload()
    expect(button(page, "Ready")).to_be_visible()
    button(page, "Fair deal").click()
    page.get_by_label("Own cut").fill("half-ty")
    page.clock.fast_forward(300_000)
    button(page, "Close").click()
    expect(page.get_by_role("heading", name="Waiting for Bob")).to_be_visible()
    cuts = [event["cut"] for event in ann.get(f"/v1/hands/{hand}/events") if "cut" in event]
    assert cuts == [stored(page, f"cut.{hand}")] != ["half-ty"]


def test_a_private_link_carries_a_player_to_another_device_until_it_is_revoked(server, visit):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    phone = visit(server.url, token=ann.token)
    button(phone, "Account").click()
    button(phone, "Another device").click()
    link = phone.get_by_label("Your private link").input_value()

    laptop = visit(server.url, token=bob.token, tolerate=("401",))
    asked = []
    laptop.on("request", lambda request: asked.append(request.url))
    expect(laptop.locator(".wallet")).to_contain_text("Bob")
    laptop.goto(link)
    assert bob.token in laptop.get_by_label("Your private link").input_value()
    button(laptop, "Switch").click()
    expect(laptop.locator(".wallet")).to_contain_text("Ann")
    assert not any(ann.token in url for url in [*asked, laptop.url])

    button(phone, "Sign out my other devices").click()
    expect(phone.get_by_text("the old link no longer works")).to_be_visible()
    expect(laptop.get_by_text("You were signed out here")).to_be_visible()
    assert person_at(server, phone).id == ann.id


def test_a_refusal_is_explained_in_the_chosen_language(server, visit):
    page = visit(server.url, token=server.sign_up("Ann").token, tolerate=("409",))
    button(page, "Check in").click()
    expect(page.locator(".wallet")).to_contain_text("1200 chips")
    page.get_by_label("Language").select_option("zh-Hant")
    expect(button(page, "簽到")).to_be_visible()
    page.reload()
    button(page, "簽到").click()
    expect(page.get_by_role("alert")).to_have_text("你今天已經簽到過了。")
    expect(page.locator(".lesson")).to_contain_text("底牌")


def test_a_link_to_nothing_says_so(server, visit):
    for path in ("table/nothing", "watch/nothing", "tournament/nothing", "no/such/page"):
        page = visit(f"{server.url}/{path}", tolerate=("404",))
        expect(page.get_by_role("heading")).to_have_text("There is nothing here. Check the link.")
