// One screen at a time. Each gets a signal that aborts when the next takes its place.

import { currentGroup, groups } from "../common/tokens.js";

let show;
let current = new AbortController();

export function route(showScreen) {
  show = showScreen;
  addEventListener("popstate", refresh);
  // A page restored by Back has lost its streams, and would show what was true when it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  addEventListener("pagehide", () => current.abort());
  refresh();
}

/** With `replace`, Back does not return to the screen that is being left. */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  refresh();
}

/** Start the present screen afresh. */
export function refresh() {
  current.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  current = new AbortController();
  show(current.signal);
}

/** The attributes of a link to another screen, which loads no new page. */
export function linkTo(href) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
  };
  return { href, onclick };
}

export const clubPath = (group = currentGroup()) => `/club/${group ?? "web"}`;

/** The front page is the lobby last used, so a browser with several names the one it means. */
export function lobbyPath() {
  const [group, held] = [currentGroup(), Object.keys(groups())];
  return (group ? held.includes(group) : held.length) ? clubPath() : "/";
}

export const tablePath = ({ venue }) => `/table/${venue.table}`;

export const recordPath = (player) => `${clubPath()}/player/${player}`;
