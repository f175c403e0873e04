// The strip above the felt: which hand this is, and the ways out of it.

import { levelOf } from "../club/tournament.js";
import { post } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { isOver, usesWallets } from "../common/status.js";
import { showRoom } from "../common/wording.js";
import { me } from "../me/me.js";
import { languagePicker } from "../page/choices.js";
import { confirmed, iconButton, openDialog } from "../page/dialogs.js";
import { command } from "../page/feedback.js";
import { go, lobbyPath } from "../page/router.js";
import { drawRules } from "../page/rules.js";
import { soundSwitch } from "../page/sounds.js";
import { hasPlace } from "./own_seat.js";

const PRACTICE = {
  lesson: "web.practice.lesson",
  retry: "web.practice.retry",
  daily: "web.practice.daily",
};

export class Bar {
  #heading = el("h1");
  #place = el("p");
  #leave = iconButton(
    "leave",
    say("web.table.leave"),
    command(() => leave(this.#latest)),
  );
  #shown = null;
  #latest = null;

  constructor(log) {
    const rules = async () =>
      openDialog(
        say("web.rules"),
        await drawRules(`/v1/hands/${this.#shown.id}`),
        languagePicker(),
      );
    const back = () => {
      const { tournament } = this.#shown.venue;
      go(tournament ? `/tournament/${tournament}` : lobbyPath());
    };
    this.back = iconButton("back", say("web.lobby"), back);
    this.node = el(
      "header.bar",
      this.back,
      el("div.titles", this.#heading, this.#place),
      soundSwitch(),
      el(
        "span.narrow-only",
        iconButton("log", say("web.table.log"), () => log.open()),
      ),
      iconButton("help", say("web.rules"), command(rules)),
      this.#leave,
    );
  }

  /** `latest` is the table's present hand, which may be past the one on show. */
  draw(shown, latest, tournament) {
    const { number, venue } = shown;
    [this.#shown, this.#latest] = [shown, latest];
    this.#heading.textContent = venue.practice
      ? say(PRACTICE[venue.practice.kind])
      : say("web.table.heading", { number, room: showRoom(venue.room) });
    this.#place.textContent = tournament ? levelOf({ ...tournament, ...shown }) : placeOf(venue);
    if (tournament) this.back.title = this.back.ariaLabel = say("web.tournament.standings");
    this.#leave.hidden = !hasPlace(latest) || isOver(latest) || !usesWallets(latest);
  }
}

function placeOf(venue) {
  if (venue.practice?.deal) return say("web.daily.number", venue.practice);
  if (venue.kind !== "chat") return "";
  return [say("web.group.table", venue), me.site.group?.title].filter(Boolean).join(" · ");
}

async function leave({ status, seats, seat, venue }) {
  const staked = seat !== null && !seats[seat].folded && (status === "playing" || venue.public);
  const heading = say("web.table.leave");
  const warning = el("p", say("web.table.leave_warning"));
  const answers = { yes: heading, no: say("web.table.stay") };
  if (staked && !(await confirmed(heading, warning, answers))) return;
  await post("/v1/me/leave");
  go(lobbyPath());
}
