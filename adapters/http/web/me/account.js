// The dialog for one's own name, devices and signing out.

import { orNull, remove, replace } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { forgetToken, tokenOf } from "../common/tokens.js";
import { confirmed, openDialog } from "../page/dialogs.js";
import { command } from "../page/feedback.js";
import { go, linkTo, recordPath } from "../page/router.js";
import { keyLink, showKey, spareToken } from "./key.js";
import { me } from "./me.js";
import { nameField, nameIn } from "./sign_up.js";

export function showAccount() {
  const { group } = me.site;
  const then = (work) => command(() => (dialog.close(), work()));
  const dialog = openDialog(
    say("web.account.heading"),
    group ? el("p", say("web.account.member", { ...group, ...me.player })) : renaming(then),
    el("a.button", linkTo(recordPath(me.player.id)), say("web.record.own")),
    !group && el("button", { onclick: then(showKey) }, say("web.key.heading")),
    el("button", { onclick: then(signOut) }, say("web.account.sign_out")),
  );
}

function renaming(then) {
  const field = nameField(`name of ${me.player.id}`, me.player.name);
  const onsubmit = (event) => {
    event.preventDefault();
    const name = nameIn(field);
    if (name) then(() => replace("/v1/me/name", { name }))(event);
  };
  return el("form.row", { onsubmit }, field, el("button.primary", say("web.account.rename")));
}

async function signOut() {
  const token = tokenOf();
  // A web player has no password, so they are first given a link to come back by.
  const spare = me.site.group ? null : await spareToken();
  if (spare && !(await agreesToLeave(spare))) return;
  forgetToken();
  go("/", { replace: true });
  if (spare !== token) await revoke(token);
}

function agreesToLeave(spare) {
  const heading = say("web.account.sign_out");
  const warning = [el("p", say("web.account.sign_out_warning")), keyLink(spare)];
  return confirmed(heading, warning, { yes: heading, no: say("web.cancel") });
}

const revoke = (token) => remove("/v1/me/tokens/current", { token }).catch(orNull(401));
