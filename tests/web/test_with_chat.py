"""One hand in a group and in browsers at once, through a kill, on each chat platform."""

import json
import re

import pytest
from playwright.sync_api import expect

from showhand import OPERATOR
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_card
from tests.chat.fakes.discord import FakeDiscord
from tests.chat.fakes.onebot import FakeOneBot
from tests.chat.fakes.telegram import FakeTelegram
from tests.chat.scene import Scene, Stage
from tests.http.serving import until
from tests.web.playing import STAY_IN, button, cards_of, catch_up, code_on

ADDRESS = "https://cards.example.org"
CONFIG = f"""
[server]
public_url = "{ADDRESS}"
[rooms.quick]
turn_seconds = 600
swap_cards = [3]
"""
FAKES = {
    "onebot": FakeOneBot,
    "telegram": lambda: FakeTelegram(speed=100),
    "discord": lambda: FakeDiscord(speed=100),
}
# Keeps the body of every answer that the page gets, streams included.
EAVESDROP = """{
  window.heard = [];
  const fetchAsUsual = fetch;
  window.fetch = async (...request) => {
    const response = await fetchAsUsual(...request);
    const at = heard.push("") - 1;
    const text = response.clone().body?.pipeThrough(new TextDecoderStream());
    text?.pipeTo(new WritableStream({ write: (part) => void (heard[at] += part) })).catch(() => {});
    return response;
  };
}"""


@pytest.fixture(params=FAKES)
def scene(request, tmp_path):
    with (
        FAKES[request.param]() as fake,
        Stage(tmp_path / "games.db", {request.param: fake}, CONFIG) as stage,
    ):
        yield Scene(stage, request.param)
        assert fake.violations == []


def signed_in_page(scene, visit, person):
    """Each platform's own way in, from the word that asks for the link."""

    def open_link(link):
        here = link.replace(ADDRESS, scene.stage.server.url)
        return visit(here, tolerate=("401", "net::ERR_"), script=EAVESDROP)

    if isinstance(scene.fake, FakeDiscord):
        whisper = scene.ask(person, "web", hear="#link=")
        assert whisper.user == person.id
        page = open_link(re.search(rf"{ADDRESS}[^>]+", whisper.text)[0])
        button(page, "^Sign in$").click()
        return page
    if not isinstance(scene.fake, FakeTelegram):
        scene.fake.strangers.add(person.id)  # so no private message can reach them
    link = scene.ask(person, "web", hear=f"{ADDRESS}/table/")
    if isinstance(scene.fake, FakeTelegram):
        login_url = until(lambda: [post.login_url for post in scene.posts if post.login_url])[-1]
        return open_link(scene.fake.signed(login_url, person))
    page = open_link(link.text)
    scene.fake.say(scene.place, person, code_on(page))
    return page


def test_two_members_on_the_web_and_two_in_chat_finish_a_hand_beside_another(scene, visit):
    stage, archive = scene.stage, scene.stage.archive
    ming, hong, qiang, dora, wang, passer = scene.people
    scene.follow(scene.ask(wang, "open", "quick", hear="封印"))
    scene.command(passer, "join")
    until(lambda: len(scene.view.seats) == 2)
    scene.ask(wang, "start", hear="轮到")
    beside = scene.view

    scene.ask(ming, "open", "quick", hear="封印")
    hand = until(lambda: [view for view in archive.hands() if view.id != beside.id])[0].id
    scene.command(hong, "join")
    pages = {person: signed_in_page(scene, visit, person) for person in (qiang, dora)}
    for page in pages.values():
        button(page, "Sit down").click()
    for page in pages.values():
        button(page, "Ready").click()
    until(lambda: sum(seat.ready for seat in archive.view(hand).seats) == 3)
    private_so_far = {person: len(scene.told(person)) for person in pages}
    secrets = Secrets(scene, hand, beside, pages)
    scene.command(ming, "start")
    until(lambda: archive.view(hand).card)

    killed = False
    while not (view := secrets.check()).over:
        if view.round == 2 and not killed:
            stage.kill()
            stage.start()
            killed = True
        else:
            answer(scene, pages, view, folds=hong)

    assert killed and view.result.verdict
    for page in pages.values():
        expect(page.get_by_role("heading", name="won the pot")).to_be_visible()
    until(lambda: "赢得底池" in scene.posts[-1].text or "赢得底池" in scene.posts[-2].text)
    secrets.check()
    assert private_so_far == {person: len(scene.told(person)) for person in pages}
    untouched = archive.view(beside.id)
    assert (untouched.status, untouched.actions) == ("playing", ())


def answer(scene, pages, view, folds):
    """The first who is awaited stays in the hand, in their own way, unless they are `folds`."""
    archive, player = scene.stage.archive, view.to_act[0]
    [seat] = [seat for seat in view.seats if seat.player == player]
    [person] = [person for person in scene.people if person.name == seat.name]
    if page := pages.get(person):
        expect(button(page, STAY_IN).first).to_be_visible()
        assert cards_of(page, player)[0] == seat.hole
        button(page, STAY_IN).first.click()
    elif view.swapping:
        scene.fake.command(scene.place if scene.fake.has_buttons else None, person, "keep")
    else:
        scene.command(person, "fold" if person == folds else "check")

    def made():
        after = archive.view(view.id)
        return after.asked != view.asked or after.to_act != view.to_act

    until(made, f"the move of {person.name}")


class Secrets:
    """Checks all that the pages and the platform have been sent against what is hidden now."""

    def __init__(self, scene, hand, beside, pages):
        self.scene, self.hand, self.pages = scene, hand, pages
        # The other table has a deck of its own, and its cards may be named in the same group.
        self.elsewhere = {card for seat in beside.seats for card in (seat.hole, *seat.up)}

    def check(self):
        archive, sent = self.scene.stage.archive, list(self.scene.fake.sent)
        for page in self.pages.values():
            catch_up(page, {"version": archive.view(self.hand).version})
        heard = {one.name: "".join(page.evaluate("heard")) for one, page in self.pages.items()}
        users = {person.id: person.name for person in self.scene.people}
        view = archive.view(self.hand, OPERATOR)
        for seat, public in zip(view.seats, archive.view(self.hand).seats, strict=True):
            for card in {seat.hole, seat.drawn} - {public.hole, None}:
                knowing = [name for name, text in heard.items() if json.dumps(card) in text]
                assert knowing == ([seat.name] if seat.name in heard else [])
                told = {users.get(one.user) for one in sent if show_card(Say(), card) in one.text}
                assert card in self.elsewhere or told <= {seat.name} - heard.keys()
        return view
