// Signing in to a chat group as a television does: the page shows a code, and its owner sends it
// in the group. The code is stored, since a chat app closes its browser to let them type.

import { get, post } from "../common/api.js";
import { pause, serverNow } from "../common/connection.js";
import { el } from "../common/dom.js";
import { knows, say } from "../common/i18n.js";
import { recall, remember } from "../common/storage.js";
import { currentGroup, keepReason, keepToken, reasonSignedOut, tokenOf } from "../common/tokens.js";
import { countdown } from "../page/clock.js";
import { copyBox } from "../page/copying.js";
import { openDialog } from "../page/dialogs.js";
import { attempt, command, toast } from "../page/feedback.js";
import { showScreen } from "../page/frames.js";
import { clubPath, linkTo, refresh } from "../page/router.js";
import { me } from "./me.js";

const POLL_MS = 1500;
const SECONDS_TO_SEND = 60; // a code with less time left is not shown again

const waiting = () => JSON.parse(recall(`login.${currentGroup()}`));

const keep = (login) => remember(`login.${currentGroup()}`, login && JSON.stringify(login));

let watched = null; // the signal of the screen that is looking out for the code's use

/** Whether this is a group's page, in a browser that is not signed in to that group. */
export const isOutsider = () => Boolean(currentGroup()) && !me.player;

/** The way in, under the reason why this browser was signed out, if it was. */
export function loginButton(signal) {
  const onclick = command(() => showLogin(signal));
  const why = `web.login.why.${reasonSignedOut()}`;
  return [
    knows(why) && el("p.warning", { role: "alert" }, say(why)),
    el("button.primary", { onclick }, say("web.login.button")),
  ];
}

/** In place of a screen that only members may see. */
export function showDoor(signal) {
  const home = el("a.button", linkTo(clubPath(null)), say("web.group.none"));
  showScreen(el("main.interlude", el("h1", say("web.group.outsider")), loginButton(signal), home));
}

async function showLogin(signal) {
  const fresh = waiting()?.expires_at > serverNow() + SECONDS_TO_SEND;
  if (!fresh) keep(await post(`/v1/clubs/${currentGroup()}/logins`, undefined, { token: null }));
  const dialog = openDialog(
    say("web.login.heading"),
    el(
      "p",
      countdown("web.login.help", () => waiting()?.expires_at, signal),
    ),
    copyBox(waiting().message, say("web.login.message")),
    el("p", say("web.login.link_instead")),
    el("p.warning", say("web.login.warning")),
    el("p.muted", say("web.login.waiting")),
  );
  dialog.classList.add("login");
  lookOut(signal);
}

/** Go on with a sign-in to the current group that an earlier page began. */
export async function resumeLogin(signal) {
  if (waiting() && !(await settle(signal))) lookOut(signal);
}

function lookOut(signal) {
  if (watched === signal) return;
  watched = signal;
  attempt(async () => {
    do await pause(POLL_MS, signal);
    while (!(await settle(signal)));
    refresh();
  });
}

/** Whether the wait is over, because the code has been used, spent or has expired. */
async function settle(signal) {
  const login = waiting();
  if (!login) return true;
  const expired = serverNow() > login.expires_at;
  let reason = null;
  const member = await get("/v1/me", { token: login.token, signal }).catch((error) => {
    if (error.status !== 401) throw error;
    reason = error.reason;
  });
  if (!member && !reason && !expired) return false;
  keep(null);
  keepReason(reason);
  if (member) {
    keepToken(currentGroup(), login.token);
    toast(say("web.login.done", member));
  } else if (!reason && !tokenOf()) toast(say("web.login.expired"));
  return true;
}
