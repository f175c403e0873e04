"""Who a browser plays as, across its tabs and devices."""

from playwright.sync_api import expect

from tests.http.serving import deal, refusal
from tests.web.playing import button, catch_up, heads_up, person_at, second_tab


def test_two_tabs_sign_in_rename_and_sign_out_together(server, visit):
    one = visit(server.url, tolerate=("401",))
    two = second_tab(one)
    one.get_by_label("Your name").fill("Ann")
    button(one, "Play with friends").click()
    expect(button(two, "Back to your table")).to_be_visible()
    ann = person_at(server, one)

    button(two, "Account").click()
    two.get_by_label("Your name").fill("Anna")
    button(two, "Rename").click()
    expect(two.locator(".wallet")).to_contain_text("Anna")

    button(two, "Account").click()
    button(two, "Another device").click()
    link = two.get_by_label("Your private link").input_value()
    button(two, "Close").click()
    button(two, "Account").click()
    button(two, "Sign out").click()
    expect(two.get_by_label("Your private link")).to_have_value(link)
    button(two.get_by_role("dialog"), "Sign out").click()
    expect(button(one, "Sit down")).to_be_visible()
    expect(two.get_by_label("Your name")).to_be_visible()
    assert refusal(ann.send("GET", "/v1/me")) == (401, "bad_token")

    two.goto(f"{link}.")
    expect(two.locator(".wallet")).to_contain_text("Anna")
    expect(button(one, "Ready")).to_be_visible()


def test_a_signed_out_device_offers_no_dead_link_and_signs_in_again_without_alarm(server, visit):
    ann = server.sign_up("Ann")
    spare = ann.post("/v1/me/tokens")["token"]
    page = visit(server.url, token=ann.token, tolerate=("401",))
    button(page, "Account").click()
    button(page, "Another device").click()
    expect(page.get_by_label("Your private link")).to_be_visible()
    ann.delete("/v1/me/tokens/current")
    expect(page.get_by_text("You were signed out here")).to_be_visible()
    expect(page.get_by_label("Your private link")).to_have_count(0)

    stale = visit(f"{server.url}/#key={spare}", token=ann.token, tolerate=("401",))
    expect(stale.locator(".wallet")).to_contain_text("Ann")
    expect(stale.get_by_role("alert")).to_be_empty()


def test_changing_language_keeps_what_was_typed(server, visit):
    page = visit(server.url)
    page.get_by_label("Your name").fill("阿明")
    page.get_by_label("Language").select_option("zh-Hans")
    expect(page.get_by_label("你的名字")).to_have_value("阿明")
    button(page, "和朋友玩").click()
    button(page, "公平发牌").click()
    page.get_by_label("自己切牌").fill("好运")
    button(page, "关闭").click()
    button(page, "规则").click()
    page.get_by_label("语言").select_option("en")
    button(page, "Fair deal").click()
    expect(page.get_by_label("Own cut")).to_have_value("好运")


def test_like_names_are_told_apart_and_the_story_says_you(server, visit):
    me, *others = people = [server.sign_up(name) for name in ("Cy", "Ann", "Аnn ", "You")]
    table = deal(*people)
    page = visit(f"{server.url}/table/{table['id']}", token=me.token)
    catch_up(page, me.view(table["hand"]))
    marks = sorted(f"#{one.id[-3:]}" for one in others)
    assert sorted(page.locator(".seat .mark").all_text_contents()) == marks
    story = page.locator(".story").text_content()
    assert "You sat down." in story and f"Ann#{others[0].id[-3:]} sat down." in story


SENSES = """
window.alerts = [];
navigator.vibrate = () => alerts.push("buzz");
OscillatorNode.prototype.start = () => alerts.push("tone");
OscillatorNode.prototype.stop = () => {};
"""


def test_a_turn_rings_buzzes_and_shows_in_the_title_unless_switched_off(server, visit):
    page, second, first, table = heads_up(server, visit, first=False)
    hand = table["hand"]
    page.evaluate(f"() => {{ {SENSES} }}")
    page.locator("h1").click()
    expect(page).to_have_title("Show Hand")
    catch_up(page, first.move(hand, "raise", amount=1))
    expect(page).to_have_title("● Your turn · Show Hand")
    assert set(page.evaluate("alerts.splice(0)")) == {"buzz", "tone"}

    button(page, "Sound and vibration").click()
    second.move(hand, "raise", amount=1)
    catch_up(page, first.move(hand, "raise", amount=1))
    expect(page).to_have_title("● Your turn · Show Hand")
    assert page.evaluate("alerts") == []
