// The player's own part in a tournament.

import { replace } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { me } from "../me/me.js";
import { command } from "../page/feedback.js";

const WHY_CALLED_OFF = {
  too_few_players: "web.tournament.too_few",
  missed: "web.tournament.missed",
};

export const ownPlacing = ({ standings }) => standings.find((it) => it.player === me.player?.id);

/** Whether they are being folded at once, and can still come back. */
export function isSilentIn(tournament) {
  const placing = ownPlacing(tournament);
  const stillIn = tournament.status === "playing" && me.player?.tournament === tournament.id;
  return Boolean(stillIn && placing?.silent && !placing.place && !placing.forfeit);
}

export const comeBack = () => replace("/v1/me/presence");

export const comeBackButton = () =>
  el("button.primary", { onclick: command(comeBack) }, say("web.tournament.come_back"));

/** How it has ended for them, in a sentence. Null while they are in it, or if they never were. */
export function fateIn(tournament) {
  const placing = ownPlacing(tournament);
  if (tournament.status === "cancelled") {
    const why = WHY_CALLED_OFF[tournament.ending];
    return say(why ?? "web.tournament.called_off");
  }
  if (!placing) return null;
  if (me.player.banned && !placing.prize) return say("refusal.banned");
  if (placing.forfeit) return say("web.tournament.forfeit");
  if (!placing.place) return null;
  return say(placing.prize ? "web.tournament.placed_with_prize" : "web.tournament.placed", placing);
}
