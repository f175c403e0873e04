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
  const back = { ...linkTo(lobbyPath()), "aria-label": say("web.lobby") };
  const bar = [el("a.button.bare", back, icon("back")), el("h1", heading), languagePicker()];
  showScreen(el("main.sheet", el("header.bar", bar), content));
}
