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
  if (!replace) keepInHistory({ scroll: scrollY });
  history[replace ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  refresh();
}

/** Start the present screen afresh. */
export function refresh() {
  current.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  current = new AbortController();
  const { signal } = current;
  show(signal).then(() => {
    // Back returns to the same place in a list.
    if (signal.aborted || !history.state?.scroll) return;
    scrollTo(0, history.state.scroll);
    keepInHistory({ scroll: 0 });
  });
}

/** Add to what the present screen finds in `history.state` after Back or a reload. */
export function keepInHistory(facts) {
  const state = { ...history.state, ...facts };
  if (JSON.stringify(state) !== JSON.stringify(history.state)) history.replaceState(state, "");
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
  return currentGroup() || Object.keys(groups()).length ? clubPath() : "/";
}

export const tablePath = ({ venue }) => `/table/${venue.table}`;

/** Whether the screen at `path` is the table of this view. */
export function isShowing({ id, venue }, path = location.pathname) {
  const [, kind, shown] = /^\/(\w*)\/?(\w*)/.exec(path);
  return (kind === "table" && shown === venue.table) || (kind === "watch" && shown === id);
}

export const practicePath = (hand) => `/practice/${hand}`;

export const dailyPath = () => `${clubPath()}/daily`;

export const recordPath = (player) => `${clubPath()}/player/${player}`;
