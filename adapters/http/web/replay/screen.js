// A hand to step through, the player's own review of it, and this browser's check of its deal.

import { get } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { isOver } from "../common/status.js";
import { sheetBar, showScreen } from "../page/frames.js";
import { drawReview } from "./review.js";
import { drawStepper } from "./stepper.js";
import { drawVerdict } from "./verdict.js";

export async function showReplay(id, signal) {
  const hand = await loadHand(`/v1/hands/${id}`, signal);
  const { stage, log, show } = drawStepper(hand, signal);
  const { summary, details } = drawVerdict(hand);
  const review = drawReview(hand, show, signal);
  const { number, venue } = hand.view;
  showScreen(
    el(
      "main.replay",
      sheetBar(say("replay.title", { number: venue.practice?.deal ?? number })),
      el(review ? "div.viewing.reviewed" : "div.viewing", summary, stage),
      el("div.reading", review, log, details),
    ),
  );
}

/** The hand as it stands, its notices, its export once it is over, and a view at any version. */
async function loadHand(path, signal) {
  const view = await get(path, { signal });
  const [notices, record] = await Promise.all([
    get(`${path}/events`, { signal }),
    isOver(view) ? get(`${path}/export`, { signal }) : null,
  ]);
  const views = new Map([[view.version, view]]);
  const viewAt = async (version) => {
    if (!views.has(version)) views.set(version, await get(`${path}?version=${version}`));
    return views.get(version);
  };
  return { view, notices: notices.slice(0, view.version), record, viewAt };
}
