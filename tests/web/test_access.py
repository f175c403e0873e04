"""Every screen passes axe-core, and can be used by keyboard and from a phone's home screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.playing import button
from tests.web.tour import tour

# With `preload`, axe fetches the style sheets again, from addresses that it gets wrong.
OPTIONS = {"resultTypes": ["violations"], "preload": False}


@pytest.mark.timeout(600)  # two dozen screens
def test_axe_finds_no_serious_fault_on_any_screen(server, visit, admin, group):
    faults = [
        (name, fault["id"], [node["target"] for node in fault["nodes"]])
        for name, page in tour(server, visit, admin, group)
        for fault in Axe().run(page, options=OPTIONS).response["violations"]
        if fault["impact"] in ("serious", "critical")
    ]
    assert faults == []


def test_removing_a_computer_by_keyboard_keeps_the_focus_at_the_table(server, visit):
    ann = server.sign_up("Ann")
    table = ann.post("/v1/tables")
    for _ in range(2):
        ann.post(f"/v1/hands/{table['hand']}/bots")
    page = visit(f"{server.url}/table/{table['id']}", token=ann.token)
    button(page, "Remove Foxy").press("Enter")
    expect(button(page, "Remove Panda")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".felt")).to_be_focused()


def test_the_site_can_be_added_to_a_home_screen(server, visit):
    page = visit(server.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == [] and '"standalone"' in manifest["data"]
    icons = server.http.get(manifest["url"]).json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(server.http.get(icon["src"]).content.startswith(b"\x89PNG") for icon in icons)
