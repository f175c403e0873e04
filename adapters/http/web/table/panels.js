// What the dock holds at each moment of a hand.
//
// A panel is `{words, key, controls, tools}`: a headline and a line of detail, a list that changes
// when the controls must, a function that draws them, and any small buttons for beside the headline.

import { comeBackButton, fateIn, isSilentIn } from "../club/placing.js";
import { el } from "../common/dom.js";
import { listing, say } from "../common/i18n.js";
import { namer } from "../common/names.js";
import { isOver, isOwnTurn, isStillIn, startsByItself } from "../common/status.js";
import { withSuits } from "../common/suits.js";
import { me } from "../me/me.js";
import { mishapIn } from "../me/mishaps.js";
import { bettingControls, earlyControls, swapControls } from "./betting.js";
import { endingPanel } from "./ending.js";
import { departures, gatheringControls, joining } from "./gathering.js";
import { orderPanel, ordersButton } from "./orders.js";
import { isQueued } from "./own_seat.js";

const RECENT_LINES = 4;

export function panelFor(scene) {
  const { hand, tournament, coach } = scene;
  const { view } = hand;
  const panel = basicPanel(scene);
  if (isOver(view)) return panel;
  const news = (tournament && fateIn(tournament)) || mishapIn(hand);
  const guided = view.venue.practice?.kind === "lesson";
  const tools = !guided && [
    view.hints && isOwnTurn(view) && coach.hintButton(view),
    isStillIn(view) && !view.order && ordersButton(hand),
  ];
  const told = news && panel.key[0] !== "silent";
  return { ...panel, tools, words: told ? [panel.words[0], el("strong.news", news)] : panel.words };
}

function basicPanel(scene) {
  const { hand, lines, tournament } = scene;
  const { view } = hand;
  const latest = withSuits(lines.at(-1) ?? "");
  if (view.options.keep) {
    const words = [say("web.swap.question")];
    return { words, key: ["swap", view.card], controls: () => swapControls(hand) };
  }
  if (view.options.fold) {
    const words = [say("web.table.your_turn"), latest];
    return { words, key: ["bet", view.asked, view.options], controls: () => bettingControls(hand) };
  }
  if (tournament && isSilentIn(tournament)) {
    const words = [say("web.tournament.silent"), say("web.tournament.silent_help")];
    return { words, key: ["silent"], controls: comeBackButton };
  }
  if (isOver(view)) return endingPanel(scene);
  if (view.seat === null) return onlooker(scene, latest);
  if (view.status === "gathering") {
    const words = [gatheringPrompt(view), departures(hand) || latest];
    return { words, key: ["gather", view.options], controls: () => gatheringControls(hand) };
  }
  if (view.order) return orderPanel(hand, latest);
  if (view.early.fold) {
    const key = ["early", view.priced, view.held];
    return { words: [awaited(view), latest], key, controls: () => earlyControls(hand) };
  }
  return waiting(awaited(view), lines);
}

function onlooker(scene, latest) {
  const { hand, lines, invited, lost } = scene;
  if (isQueued(hand.view)) return waiting(say("web.table.queued"), lines);
  if (!invited || startsByItself(hand.view)) return waiting(say("web.table.watching"), lines);
  const { headline, key, controls } = joining(hand.view, scene);
  const words = lost
    ? [
        say("web.table.no_seat"),
        say(me.player?.banned ? "refusal.banned" : lost, { name: say("you") }),
      ]
    : [headline, latest];
  return { words, key, controls };
}

function waiting(headline, lines) {
  const recent = lines.slice(-RECENT_LINES).map((line) => el("li", withSuits(line)));
  const controls = () => el("ol.recent", { "aria-hidden": "true" }, recent);
  return { words: [headline], key: ["wait", lines.length], controls };
}

function gatheringPrompt(view) {
  if (view.seats.length === 1) return say("web.gather.alone");
  if (!view.options.ready) return awaited(view);
  return say(startsByItself(view) ? "web.gather.drawn" : "web.gather.ready");
}

function awaited(view) {
  const seats = view.seats.filter(({ player }) => view.to_act.includes(player));
  const names = seats.map((seat) => namer(view)(seat, { first: false }));
  return say("web.table.waiting", { names: listing(names) });
}
