"""What a player does on the page, by the words that they see there."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.http.serving import Client, deal, until

STAY_IN = "Check|Call|Keep|All in"


def button(page, name):
    """The buttons whose names begin with the pattern `name`."""
    return page.get_by_role("button", name=re.compile(f"^({name})", re.IGNORECASE))


def stored(page, key):
    return page.evaluate("key => localStorage.getItem('showhand.' + key)", key)


def person_at(server, page):
    """Whoever the page plays as, to ask the server what it holds."""
    token = until(lambda: stored(page, "token"))
    return Client(server, Client(server, token=token).get("/v1/me")["id"], token)


def cards_of(page, player):
    """The cards in front of a player, with None for a back."""
    cards = page.locator(f'[data-player="{player}"] .card')
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card ?? null)")


def catch_up(page, view):
    expect(page.locator(".table")).to_have_attribute("data-version", str(view["version"]))


def take_turn(page, person, hand, name=STAY_IN):
    """Press a move's button once the page shows the present decision, and wait for its effect."""
    view = person.view(hand)
    catch_up(page, view)
    button(page, name).first.click()
    until(lambda: person.view(hand)["version"] > view["version"], "the move to be stored")


def play_until(done, hand, *players):
    """Each player is a page and its person. Returns the first one's view, once `done` with it."""
    while not done(view := players[0][1].view(hand)):
        for page, person in players:
            if person.id in view["to_act"]:
                take_turn(page, person, hand)
                break
    return view


def finished(view):
    return view["status"] == "finished"


def heads_up(server, visit, *, first=True, at=None, **options):
    """A hand just dealt: the page of whoever is `first` or not, they, the other, and the table."""
    people = [server.sign_up("Ann"), server.sign_up("Bob")]
    table = deal(*people)
    me, other = sorted(people, key=lambda one: bool(one.view(table["hand"])["options"]) != first)
    page = visit(f"{at or server.url}/table/{table['id']}", token=me.token, **options)
    catch_up(page, me.view(table["hand"]))
    return page, me, other, table


def tournament_of(admin, *people, **terms):
    """The id of a tournament that has just started."""
    id = admin.post("/v1/admin/tournaments", **terms)["id"]
    for person in people:
        person.post(f"/v1/tournaments/{id}/players")
    admin.post(f"/v1/admin/tournaments/{id}/start")
    return id


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def code_on(page):
    """Ask a group's table for a sign-in code, and give the message that the page says to send."""
    button(page, "In this group").click()
    return page.get_by_label("The message to send").input_value()


def set_chips(admin, person, chips):
    change = chips - person.get("/v1/me")["chips"]
    admin.post(f"/v1/admin/players/{person.id}/grants", chips=change, key=str(uuid4()))


def stop_the_clock(page):
    """Load the page again with its timers standing still, until the test runs them."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.reload()
