"""Debian's Firefox, driven by WebDriver BiDi. Playwright needs commands that an ESR lacks."""

import json
import os
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.http.serving import PATIENCE, until
from tests.web.browsers import PHONE

# So that Firefox asks nobody but the server under test.
OFFLINE = 'user_pref("network.proxy.type", 0); user_pref("network.dns.disabled", true);'
MIDDLE = """(() => {
  const node = document.querySelector(%s);
  if (!node || node.closest("[aria-disabled]")) return null;
  node.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
})()"""


@contextmanager
def firefox_tab(program, profile):
    (profile / "user.js").write_text(OFFLINE)
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env={**os.environ, "HOME": str(profile)}, **quiet) as process:
        try:
            note = profile / "WebDriverBiDiServer.json"
            port = json.loads(until(lambda: note.exists() and note.read_text()))["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", open_timeout=PATIENCE) as socket:
                yield Tab(socket)
        finally:
            process.kill()


class Tab:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.errors = []
        self._call("session.new", capabilities={})
        self._id = self._call("browsingContext.create", type="tab")["context"]
        self._call("session.subscribe", events=["log.entryAdded"], contexts=[self._id])
        self._call("browsingContext.setViewport", context=self._id, viewport=PHONE)

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._id, url=url, wait="complete")

    def evaluate(self, expression):
        target, script = {"context": self._id}, f"JSON.stringify({expression} ?? null)"
        answer = self._call("script.evaluate", expression=script, target=target, awaitPromise=False)
        return json.loads(answer["result"]["value"])

    def text(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})?.textContent")

    def click(self, selector):
        middle = until(lambda: self.evaluate(MIDDLE % json.dumps(selector)), selector)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", **middle}, *press])

    def type(self, text):
        self._act("key", [{"type": k, "value": key} for key in text for k in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._id, actions=[source])

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]
