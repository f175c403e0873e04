// Step, play and scrub. The server draws up each moment, so the page needs no rule of the game.

import { Problem } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { drawFelt } from "../common/felt.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { namer } from "../common/names.js";
import { narrate } from "../common/narration.js";
import { withSuits } from "../common/suits.js";
import { explain } from "../common/wording.js";

const STEP_MS = 1200;
// Safari allows a page few changes of address, and a scrub would use them up.
const ADDRESS_MS = 350;

/**
 * The table with its controls, the list of steps, and a function to `show` a version.
 * They stop working when `signal` aborts.
 */
export function drawStepper({ view, notices, viewAt }, signal) {
  const steps = notices
    .map((notice) => ({ version: notice.version, lines: narrate(notice, view, namer(view)) }))
    .filter(({ version, lines }) => lines.length || version === view.version);
  const last = steps.length - 1;
  let [at, playing, fetching] = [0, false, false];
  let stepTimer, addressTimer;

  const felt = el("div");
  const caption = el("p.caption", { "aria-live": "polite" });
  const counter = el("span.counter.muted");
  const oninput = () => seek(slider.valueAsNumber);
  const range = { type: "range", max: last, oninput, "aria-label": say("replay.scrub") };
  const slider = el("input", range);
  const actions = {
    first: () => seek(0),
    back: () => seek(at - 1),
    play: () => go(!playing && at === last ? 0 : at, !playing),
    next: () => seek(at + 1),
    last: () => seek(last),
  };
  const buttons = Object.entries(actions).map(([name, onclick]) =>
    dress(el(name === "play" ? "button.primary" : "button", { onclick }), name),
  );
  const entries = steps.map(({ lines }, step) =>
    el("button.bare", { onclick: () => pick(step) }, lines.map(drawLine)),
  );
  const list = el(
    "ol",
    entries.map((entry) => el("li", entry)),
  );

  /** On a phone the list is below the table, which must come back into sight. */
  function pick(step) {
    seek(step);
    felt.parentNode.scrollIntoView({ block: "nearest" });
  }

  function seek(step) {
    go(step, false);
    clearTimeout(addressTimer);
    const link = () =>
      signal.aborted || history.replaceState(history.state, "", `#${steps[at].version}`);
    addressTimer = setTimeout(link, ADDRESS_MS);
  }

  function go(step, play) {
    at = Math.max(0, Math.min(step, last));
    playing = play && at < last;
    clearTimeout(stepTimer);
    slider.value = at;
    dress(buttons[2], playing ? "pause" : "play");
    if (!fetching) show();
  }

  // One request at a time, and only for where a scrub has got to.
  async function show() {
    const step = at;
    fetching = true;
    const moment = await viewAt(steps[step].version).catch(showTrouble);
    fetching = false;
    if (signal.aborted || !moment) return;
    drawFelt(felt, moment);
    put(caption, steps[step].lines.slice(-1).map(drawLine));
    put(counter, `${step + 1} / ${steps.length}`);
    slider.setAttribute("aria-valuetext", caption.textContent);
    entries.forEach((entry, index) => entry.setAttribute("aria-current", index === step));
    list.scrollTop = entries[step].offsetTop - (list.clientHeight - entries[step].offsetHeight) / 2;
    if (step !== at) show();
    else if (playing) stepTimer = setTimeout(() => go(at + 1, true), STEP_MS);
  }

  function showTrouble(error) {
    if (!(error instanceof Problem)) throw error;
    playing = false;
    dress(buttons[2], "play");
    put(caption, el("span.loss", { role: "alert" }, explain(error)));
  }

  /** The version that the link names, or else the deal. */
  function linkedStep() {
    const dealt = notices.find(({ type }) => type === "dealt")?.version;
    return stepAt(Number(location.hash.slice(1)) || dealt || view.version);
  }

  function stepAt(version) {
    return steps.findLastIndex((step) => step.version <= version);
  }

  function onKey({ key, target, altKey, ctrlKey, metaKey }) {
    const action = { ArrowLeft: actions.back, ArrowRight: actions.next }[key];
    if (!(altKey || ctrlKey || metaKey || target.matches("input, select"))) action?.();
  }

  addEventListener("keydown", onKey, { signal });
  go(linkedStep(), false);
  return {
    stage: [felt, caption, el("div.scrub", slider, counter), el("div.transport", buttons)],
    log: el("section.steps", el("h2", say("replay.steps")), list),
    show: (version) => pick(stepAt(version)),
  };
}

const drawLine = (line) => el("span", withSuits(line));

function dress(button, name) {
  for (const label of ["title", "aria-label"]) button.setAttribute(label, say(`replay.${name}`));
  return put(button, icon(name));
}
