// Line drawings on a 24 by 24 grid. Those named by a character stand in for it on cards, since
// fonts draw these characters too differently. A bar parts paths that are coloured apart.

import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  "⊘": "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M18 6 6 18",
  "⇄": "M4 8h16l-5-5M20 16H4l5 5",
  "⇆": "M3 4h6v9H3zM15 11h6v9h-6zM13 6h6l-2-2.5M11 18H5l2 2.5",
  "⇅": "M8 20V4L3 9M16 4v16l5-5",
  "❖": "M11 11H0Q0 0 11 0z|M13 11V0q11 0 11 11z|M13 13h11q0 11-11 11z|M11 13v11Q0 24 0 13z",
  "⇊": "M7 3v17l-4-5m4 5 4-5M17 3v17l-4-5m4 5 4-5",
  "⇉": "M3 7h17l-5-4m5 4-5 4M3 17h17l-5-4m5 4-5 4",
  "↻": "M20 13a8 8 0 1 1-3-7l3 3M20 3v6h-6",
  "↷": "M3 18C3 5 18 4 20 15M14 12l6 4 3-7",
  "✗": "M5 5l14 14M19 5 5 19",
  "▯": "M4 2h16v20H4z",
  "★": "M12 3l2.6 6.2 6.7.5-5.1 4.4 1.6 6.6-5.8-3.6-5.8 3.6 1.6-6.6-5.1-4.4 6.7-.5z",
  tick: "M4 13l5 6L20 5",
  bolt: "M14 2 5 14h6l-1 8 9-12h-6z",
  chain: "M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1",
  gift: "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C4 8 8-1 12 8c4-9 8 0 0 0",
  draw: "M6 3h12v18H6zM12 9v6M9 12h6",
  onward: "M5 6l6 6-6 6M13 6l6 6-6 6",
  lens: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M15 15l6 6",
  horn: "M3 9h5l9-5v15l-9-5H3zM7 14l1 6h3l-1-5M20 9q2 2.5 0 5",
  hand: "M8 13V5.5a1.5 1.5 0 0 1 3 0V11 3.5a1.5 1.5 0 0 1 3 0V11 5a1.5 1.5 0 0 1 3 0v7-3.5a1.5 1.5 0 0 1 3 0V15q0 7-7 7-4 0-6-3.5L3.5 13q1.5-2 4.5 1.5",
  mask: "M2 7q5-2 10 1 5-3 10-1 0 10-6 10-2 0-4-2-2 2-4 2-6 0-6-10M6 11l3 1M18 11l-3 1",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  text: "M4 7l5 5-5 5M12 17h8",
  plus: "M12 5v14M5 12h14",
  cards: "M10 4h10v15H10zM7 6 3 7.5 7 20",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5 20 4M16 8l3 3",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-8 14-8 14 0M16 4.5c3 1 3 5 0 6M19 14.5c2 1 3 3 3 5.5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  door: "M14 4H5v16h9M10 12h11M17 8l4 4-4 4",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v6M12 7.5v.01",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  flag: "M5 21V4h13l-3 4 3 4H5",
  mute: "M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",
  save: "M12 3v12l-5-5m5 5 5-5M4 20h16",
  crown: "M4 19 3 7l5 4 4-7 4 7 5-4-1 12z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  play: "M7 4l13 8-13 8z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  chart: "M5 20v-7M12 20V4M19 20V9",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  letter: "M3 5h18v14H3zM3 6l9 7 9-7",
};

/** @param {string} name */
export const hasIcon = (name) => Object.hasOwn(PATHS, name);

/** @param {string} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true", "data-icon": name },
    ...PATHS[name].split("|").map((d) => svg("path", { d })),
  );
