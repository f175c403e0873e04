// The operator's page: signing in with the admin token, and the screen that the address names.

import { get, orNull, Problem } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { keepAdminToken, OPERATOR, tokenOf, useGroup } from "../common/tokens.js";
import { explain } from "../common/wording.js";
import { command, toast } from "../page/feedback.js";
import { refresh } from "../page/router.js";
import { showClub } from "./club.js";
import { labelled, showPage } from "./parts.js";
import { showPlayer } from "./players.js";
import { showServer } from "./server.js";

export async function showOperator(site, signal) {
  useGroup(OPERATOR);
  document.title = `${say("web.operator.title")} · ${say("web.title")}`;
  if (!site.has_admin) return showHowToSetAToken();
  if (!tokenOf()) return showSignIn();
  const [, , kind, id] = location.pathname.split("/");
  try {
    if (kind === "club") await showClub(id, site, signal);
    else if (kind === "player") await showPlayer(id, signal);
    else await showServer(signal);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.status !== 401) return showPage(explain(error), "/admin");
    keepAdminToken(null);
    showSignIn();
  }
}

function showHowToSetAToken() {
  const steps = [
    el("p", say("web.operator.no_token")),
    el("code", "SHOWHAND_ADMIN_TOKEN=…"),
    el("p.muted", say("web.operator.no_token_plugins")),
  ];
  showPage(say("web.operator.title"), null, el("section", steps));
}

function showSignIn() {
  // The field has no name, so no browser could put the token in an address.
  const field = el("input", { type: "password", required: true, autocomplete: "current-password" });
  async function signIn() {
    const token = field.value.trim();
    const tryIt = () => get("/v1/admin/clubs?limit=1", { token }).catch(orNull(401, 403));
    if (!(/^[!-~]+$/.test(token) && (await tryIt()))) return toast(say("web.operator.wrong_token"));
    keepAdminToken(token);
    refresh();
  }

  const form = el(
    "form.fields",
    { onsubmit: command(signIn) },
    labelled(say("web.operator.token"), field, "wide"),
    el("button.primary", say("web.operator.sign_in")),
  );
  showPage(say("web.operator.title"), null, el("section", form));
}
