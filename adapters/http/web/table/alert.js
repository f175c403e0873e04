// Calling the player to their turn: a chime, a buzz, the tab's title, and a line in any dialog.

import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { put } from "../common/dom.js";
import { isOwnTurn } from "../common/status.js";
import { recall, remember } from "../common/storage.js";
import { iconButton } from "../page/dialogs.js";

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.14;
const BUZZ_MS = [120, 60, 120];

const isOn = () => recall("alerts") !== "off";

// A browser lets a page make sounds, and vibrate, only once it has been touched.
let audio = null;
addEventListener("click", () => (audio ??= new AudioContext()).resume(), { capture: true });

export class TurnAlert {
  #turn = null;

  constructor(signal) {
    signal.addEventListener("abort", () => document.body.classList.remove("own-turn"));
  }

  set(view) {
    const turn = isOwnTurn(view) ? `${view.id} ${view.asked}` : null;
    document.title = (turn ? `● ${say("web.table.your_turn")} · ` : "") + say("web.title");
    document.body.classList.toggle("own-turn", Boolean(turn));
    if (turn && turn !== this.#turn) ring();
    this.#turn = turn;
  }
}

export function alertSwitch() {
  const button = iconButton("sound", say("web.table.alerts"), () => {
    remember("alerts", isOn() ? "off" : null);
    dress();
    ring();
  });
  function dress() {
    put(button, icon(isOn() ? "sound" : "silence")).setAttribute("aria-pressed", isOn());
  }

  dress();
  return button;
}

function ring() {
  if (!audio || !isOn()) return;
  navigator.vibrate?.(BUZZ_MS);
  NOTES_HZ.forEach((frequency, at) => {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
}
