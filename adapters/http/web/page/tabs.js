// A row of tabs over one panel.

import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { attempt } from "./feedback.js";
import { keepInHistory } from "./router.js";

/**
 * `pages` has a function for each label's key. It draws its page, and keeps that up until the
 * signal that it is given aborts. `redraw(keys)` draws the open page again if it is one of those.
 */
export async function tabbed(pages, signal) {
  const panel = el("div.tab-page");
  const keys = Object.keys(pages).filter((key) => pages[key]);
  const tabs = keys.map((key) =>
    el("button.bare", { value: key, onclick: () => choose(key) }, say(key)),
  );
  let shown = keys.includes(history.state?.tab) ? history.state.tab : keys[0];
  let open = new AbortController();

  const show = (key) =>
    attempt(async () => {
      open.abort();
      [shown, open] = [key, new AbortController()];
      keepInHistory({ tab: key });
      for (const tab of tabs) tab.setAttribute("aria-pressed", tab.value === key);
      put(panel, await pages[key](open.signal));
    });

  // On a phone the tabs may be at the foot of the screen, and a tap would seem to do nothing.
  const choose = async (key) => {
    await show(key);
    panel.parentNode.scrollIntoView({ block: "nearest" });
  };

  signal.addEventListener("abort", () => open.abort());
  await show(shown);
  signal.throwIfAborted();
  const redraw = (changed) => changed.includes(shown) && show(shown);
  return { node: el("section.tabs", el("nav", tabs), panel), redraw };
}
