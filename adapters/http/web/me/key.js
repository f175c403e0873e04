// A link that signs a browser in. Its secret rides in the fragment, which browsers never send to a
// server. A web player's `#key=` is a token, and a member's `#link=` is traded for one, once.

import { get, orNull, post, remove } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { recall, remember } from "../common/storage.js";
import { keepToken, tokenOf } from "../common/tokens.js";
import { linkBox } from "../page/copying.js";
import { confirmed, openDialog } from "../page/dialogs.js";
import { attempt, command, toast } from "../page/feedback.js";

export async function showKey() {
  const link = el("div", keyLink(await spareToken()));
  const revoke = async () => {
    await replaceTokens();
    put(link, keyLink(await spareToken()), el("p", { role: "alert" }, say("web.key.revoked")));
  };
  const button = el("button", { onclick: command(revoke) }, say("web.key.revoke"));
  openDialog(say("web.key.heading"), el("p", say("web.key.help")), link, button);
}

/** The token for a link. It is not this browser's own, so the link outlives a sign-out here. */
export async function spareToken() {
  const kept = recall("spare");
  const [player, holder] = await Promise.all([get("/v1/me"), holderOf(kept)]);
  if (holder?.id !== player.id) remember("spare", await tokenOfOurOwn(tokenOf()));
  return recall("spare");
}

export const keyLink = (token) => linkBox(`/#key=${token}`, say("web.key.link"));

/** Take on the identity in the address, if there is one, asking before another is given up. */
export async function adoptKey() {
  // No token ends in a full stop, but the sentence that a link was copied from may.
  const [, kind, secret] = /^#(key|link)=([\w.-]*[\w-])/.exec(location.hash) ?? [];
  if (location.hash === "#login") toast(say("web.login.tap_failed"));
  // Until it is answered a link stays in the address, for a chat app's "open in browser".
  const token = kind === "link" ? await openLink(secret) : secret;
  if (kind || location.hash === "#login")
    history.replaceState(history.state, "", location.pathname);
  if (!token) return;
  const them = await holderOf(token);
  if (!them) return toast(say("web.problem.401"));
  const site = await get("/v1/site", { token });
  const group = site.group && site.club;
  const before = await holderOf(tokenOf(group));
  if (before && before.id !== them.id && !(await agreesToSwitch(before, them, group))) return;
  if (group) keepToken(group, token, site.group.title);
  else if (before?.id !== them.id) keepToken(null, await tokenOfOurOwn(token));
  remember("lobby", group);
  if (kind === "link") toast(say("web.login.done", them));
}

/** A preview or a scanner may run this page's scripts, so only a tap spends the link. */
async function openLink(link) {
  const answers = { yes: say("web.link.open"), no: say("web.cancel") };
  if (!(await confirmed(say("web.link.heading"), el("p", say("web.link.help")), answers))) return;
  return attempt(async () => (await post("/v1/logins", { link }, { token: null })).token);
}

const holderOf = (token) => token && get("/v1/me", { token }).catch(orNull(401));

function agreesToSwitch(before, them, group) {
  const warning = group
    ? el("p", say("web.key.switch_member", before))
    : [el("p", say("web.key.switch_warning", before)), keyLink(tokenOf(null))];
  const answers = { yes: say("web.key.go_on"), no: say("web.cancel") };
  return confirmed(say("web.key.switch", them), warning, answers);
}

/** A further token of the same player, so that one device can sign out and leave the other in. */
async function tokenOfOurOwn(token) {
  const made = await post("/v1/me/tokens", undefined, { token }).catch(orNull(409));
  return made?.token ?? token;
}

async function replaceTokens() {
  const { items } = await get("/v1/me/tokens");
  const revoke = ({ id }) => remove(`/v1/me/tokens/${id}`).catch(orNull(404));
  // The others go first, since a player may hold only so many.
  await Promise.all(items.filter(({ current }) => !current).map(revoke));
  remember("spare", null);
  keepToken(null, (await post("/v1/me/tokens")).token);
  await revoke(items.find(({ current }) => current));
}
