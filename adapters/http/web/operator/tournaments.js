// Holding a tournament: its terms, computers to fill it, and starting or cancelling it.

import { entrants, isRunning, title, when } from "../club/tournament.js";
import { get, post } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showLevel, showRoom } from "../common/wording.js";
import { select } from "../page/choices.js";
import { entry } from "../page/lists.js";
import { act, actButton, labelled, numberField } from "./parts.js";

const PLACES = [1, 2, 3];
const REPEATS = { "": "web.operator.once", daily: "web.operator.daily", weekly: "web.operator.weekly" };

export async function drawTournaments(club, levels, signal) {
  const path = `/v1/admin/tournaments?club=${club.id}`;
  const { items } = await get(path, { signal });
  const rows = items.map((one) =>
    el(
      "li.stacked",
      entry(title(one), `${when(one)} · ${entrants(one)}`),
      isRunning(one) && controls(one, levels),
    ),
  );
  return [el("ol.rows", rows), el("h2", say("web.operator.new_tournament")), terms(path, club)];
}

function controls({ id, status }, levels) {
  const does = (what, body) => post(`/v1/admin/tournaments/${id}/${what}`, body);
  const warning = say("web.operator.cancel_warning");
  const cancel = actButton(say("web.operator.cancel"), () => does("cancel"), warning);
  if (status !== "open") return [cancel];
  const level = picker("web.home.level", levels, showLevel);
  const count = numberField(1, { min: 1, max: 200, "aria-label": say("web.operator.how_many") });
  const fill = () => does("bots", { bots: Array(count.valueAsNumber).fill(level.value) });
  const startWarning = say("web.operator.start_warning");
  return [
    el("form.row", { onsubmit: act(fill) }, count, level, el("button", say("web.operator.fill"))),
    el("div.row", actButton(say("web.operator.start"), () => does("start"), startWarning), cancel),
  ];
}

function terms(path, { settings }) {
  const room = picker("web.home.room", Object.keys(settings.rooms), showRoom, settings.default_room);
  const repeat = picker("web.operator.repeat", Object.keys(REPEATS), (it) => say(REPEATS[it]));
  const start = el("input", { type: "datetime-local" });
  const minutes = numberField(5, { min: 0.5, step: "any" });
  const prizes = PLACES.map(() => numberField("", { min: 0, required: false }));
  repeat.addEventListener("change", () => start.toggleAttribute("required", repeat.value !== ""));

  function open() {
    const amounts = prizes.map(({ valueAsNumber }) => valueAsNumber || 0);
    while (amounts.at(-1) === 0) amounts.pop();
    return post(path, {
      room: room.value,
      prizes: amounts,
      level_seconds: 60 * minutes.valueAsNumber,
      starts_at: start.value ? new Date(start.value) / 1000 : null,
      repeat: repeat.value || null,
    });
  }

  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return el(
    "form.fields",
    { onsubmit: act(open) },
    labelled(say("web.home.room"), room),
    labelled(say("web.operator.starts", { zone }), start, "wide"),
    labelled(say("web.operator.repeat"), repeat),
    labelled(say("web.operator.level_minutes"), minutes),
    PLACES.map((place, at) => labelled(say("web.operator.prize", { place }), prizes[at])),
    el("button.primary", say("web.operator.open")),
  );
}

const picker = (label, values, show, chosen) =>
  select(
    say(label),
    values.map((one) => [one, show(one)]),
    chosen,
  );
