// What goes round the simpler screens.

import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { languagePicker } from "./choices.js";
import { linkTo, lobbyPath } from "./router.js";

export function showScreen(node) {
  put(document.getElementById("screen"), node).focus({ preventScroll: true });
}

/** A screen with one thing to say, and the way to the lobby. */
export function showMessage(message) {
  const home = el("a.button.primary", linkTo(lobbyPath()), say("web.lobby"));
  showScreen(el("main.interlude", el("h1", message), home));
}

/** A column of things to read, under a bar with the way back. */
export function showSheet(heading, ...content) {
  showScreen(el("main.sheet", sheetBar(heading), content));
}

export function sheetBar(heading) {
  const back = { ...linkTo(lobbyPath()), "aria-label": say("web.lobby") };
  return el(
    "header.bar",
    el("a.button.bare", back, icon("back")),
    el("h1", heading),
    languagePicker(),
  );
}

/** The strips push the page down, so a screen that fills the window must know their height. */
export function makeRoomForStrips() {
  const strips = document.getElementById("strips");
  const measure = () => document.body.style.setProperty("--strips", `${strips.offsetHeight}px`);
  new ResizeObserver(measure).observe(strips);
}
