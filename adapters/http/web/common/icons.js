// Line icons on a grid of 24. They are decoration: whatever holds one also has words.

import { svg } from "./dom.js";

const PATHS = {
  again: "M4 11V9a3 3 0 013-3h12M16 3l3 3-3 3M20 13v2a3 3 0 01-3 3H5M8 21l-3-3 3-3",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  first: "M6 5v14M18 5l-8 7 8 7z",
  friends: "M9 11a3 3 0 100-7 3 3 0 000 7M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9 10c0-4 6-4 6 0 0 2-3 2-3 4M12 17v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  last: "M18 5v14M6 5l8 7-8 7z",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  link: "M10 14l4-4M11 7l2-2a4 4 0 016 6l-2 2M13 17l-2 2a4 4 0 01-6-6l2-2",
  log: "M5 6h14M5 12h14M5 18h9",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M8 5l11 7-11 7z",
  seal: "M6 11h12v9H6zM8 11V8a4 4 0 018 0v3",
  silence: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9c2 2 2 4 0 6M19 6c3 4 3 8 0 12",
};

export function icon(name) {
  const frame = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg.icon", frame, svg("path", { d: PATHS[name] }));
}
