"""Real Chromium, as fixtures. A folder's conftest.py imports `browser` and `visit` from here."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import need

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
# Browsers trust 127.0.0.1 as they do https. Under this name it is a plain http:// address.
PLAIN_HOST = "showhand.test"
PATIENCE_MS = 30_000

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def plain(url):
    """The same server, at an address where `crypto.subtle` and the clipboard are withheld."""
    return url.replace("127.0.0.1", PLAIN_HOST)


# Not for the session: Playwright holds this thread's event loop, which async tests need back.
@pytest.fixture(scope="module")
def browser():
    path = need(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser):
    """`visit(url)` is a new person's page. Any error in its console fails the test.

    Chromium itself logs each failed request; `tolerate` lists parts of those that the test causes.
    `script` runs before the page's own.
    """
    contexts, errors = [], []

    def open_page(url, *, size=PHONE, locale="en", token=None, tolerate=(), script="", **options):
        def heard(message):
            expected = message.text.startswith("Failed to load resource") and any(
                part in message.text for part in tolerate
            )
            if message.type == "error" and not expected:
                errors.append(f"{message.text} at {message.location['url']}")

        if token:
            item = {"name": "showhand.token", "value": token}
            origin = "/".join(url.split("/")[:3])
            options["storage_state"] = {"origins": [{"origin": origin, "localStorage": [item]}]}
        options.setdefault("reduced_motion", "reduce")
        contexts.append(browser.new_context(viewport=size, locale=locale, **options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].on("console", heard)
        contexts[-1].on("weberror", lambda fault: errors.append(fault.error.stack))
        if script:
            contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == [], errors
