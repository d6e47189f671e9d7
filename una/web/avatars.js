// A face for every name: an animal for a person, a machine for a bot. The name alone decides, so
// everyone sees the same face and nothing is stored. All is drawn on a grid of 64 by 64.

import { h, svg } from "./dom.js";

/** @typedef {"calm" | "glad" | "sad" | "asleep"} Mood */
/** @typedef {[fill: string, path: string]} Patch */

const INK = "#2b1c17";
const CREAM = "#fff6e6";
const PINK = "#f5a3a8";
const GROUNDS = "#7fd1e8 #ffd86b #b9a3f5 #9be08f #ffab91 #f7a8d2 #8fb4ff #6fdcc3".split(" ");
const SHIRTS = "#d8433b #2563c9 #1f8a54 #7a45c7 #e8862a #30394a #c93582".split(" ");
const METALS = "#c3ced9 #e8b866 #9fd3c7 #d9a9b6 #a9b4ee".split(" ");
const LIGHTS = "#6ff5ff #9dff8a #ffe36b #ffa8e8".split(" ");

/** @param {number} x @param {number} y @param {number} wide @param {number} tall */
const oval = (x, y, wide, tall = wide) =>
  `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0z`;
/** Two ovals, as far to the left of the middle as to the right. @type {typeof oval} */
const pair = (apart, y, wide, tall) =>
  oval(32 - apart, y, wide, tall) + oval(32 + apart, y, wide, tall);

const HEAD = oval(32, 35, 21, 19);
const POINTED_EARS = "M12 30 11 8l17 10zM52 30l1-22-17 10z";
const INSIDE_POINTED = "M15 23l-.5-9 8 5zM49 23l.5-9-8 5z";
const MUZZLE = oval(32, 44, 10, 8);
const NOSE = oval(32, 39.5, 3.2, 2.3);
const BEAK = "M27.5 37h9L32 43z";

/** Fills, and their paths in the same order. @param {string} fills @param {string[]} paths @returns {Patch[]} */
const painted = (fills, ...paths) => fills.split(" ").map((fill, index) => [fill, paths[index]]);

/** Fox, bear, cat, panda, hare, pig, frog, dog, lion, mouse, penguin, owl. */
const ANIMALS = [
  painted(
    `#ee7d2c ${INK} #ee7d2c ${CREAM} ${INK}`,
    POINTED_EARS,
    INSIDE_POINTED,
    HEAD,
    "M11 36q13-2 21 6 8-8 21-6a21 18 0 0 1-42 0z",
    NOSE,
  ),
  painted(
    `#a56c3f #e6bd8f #a56c3f #f0d2ab ${INK}`,
    pair(16, 18, 8),
    pair(16, 18, 4),
    HEAD,
    MUZZLE,
    NOSE,
  ),
  painted(
    `#98a1ad ${PINK} #98a1ad #68717e ${CREAM} #e8737f`,
    POINTED_EARS,
    INSIDE_POINTED,
    HEAD,
    "M30 16h4l-2 9zM23 18l4-1.5-1 7zM41 18l-4-1.5 1 7z",
    MUZZLE,
    "M28.5 38h7L32 42z",
  ),
  painted(`${INK} #fff #8d8794 ${INK}`, pair(16, 18, 7.5), HEAD, pair(9, 33, 6.5, 7.5), NOSE),
  painted(
    `#f6ede2 ${PINK} #f6ede2 #fbcfcf #e8737f`,
    pair(9, 11, 6, 14),
    pair(9, 11, 2.8, 10),
    HEAD,
    pair(14, 41, 4, 3),
    NOSE,
  ),
  painted(
    "#e9808f #f8b4b8 #e9808f #9c3d50",
    "M11 28 9 13l17 5zM53 28l2-15-17 5z",
    HEAD,
    oval(32, 39, 7, 4.6),
    pair(2.6, 39, 1.2, 1.8),
  ),
  painted(
    `#58b649 #58b649 ${CREAM} #d3efa2 #2f7a2c`,
    pair(10, 28, 10.5, 12),
    oval(32, 41, 24, 14),
    pair(9, 31, 6.5, 7),
    oval(32, 49, 15, 6),
    pair(2.5, 40, 1),
  ),
  painted(
    `#e9c48e #c48d4e #744524 ${CREAM} ${INK}`,
    HEAD,
    oval(41, 31, 7, 8),
    pair(21, 31, 6.5, 14),
    MUZZLE,
    oval(32, 39.5, 4, 2.8),
  ),
  painted(
    `#b85a1e #f5be4f #f5be4f ${CREAM} #7a3a14`,
    "M32 7l8 4 9 0 3 8 7 6-2 9 2 9-7 6-3 8H15l-3-8-7-6 2-9-2-9 7-6 3-8 9 0z",
    pair(14, 20, 5),
    oval(32, 36, 18, 17),
    MUZZLE,
    "M28 38h8l-4 4.5z",
  ),
  painted(
    `#b7aebb ${PINK} #b7aebb #e8737f`,
    pair(18, 19, 12),
    pair(18, 19, 7.5),
    oval(32, 37, 19, 17),
    NOSE,
  ),
  painted(
    "#2f3b52 #fff #fff #f79a1e",
    oval(32, 34, 21, 21),
    pair(8, 35, 9.5, 12),
    oval(32, 45, 14, 9),
    BEAK,
  ),
  painted(
    `#8a6a9e #8a6a9e ${CREAM} #c9b2d6 #f79a1e`,
    "M12 28 9 10l18 8zM52 28l3-18-18 8z",
    HEAD,
    pair(9, 32, 9),
    oval(32, 48, 10, 6),
    BEAK,
  ),
];

/** @param {number} x */
const lens = (x) => `${oval(x, 33, 8)}M${x - 6.2} 33a6.2 6.2 0 1 1 12.4 0 6.2 6.2 0 1 1-12.4 0z`;

/** What tells two of a kind apart: nothing, glasses, a cap, a bow, a woolly hat, headphones, a scarf, a top hat, a flower. @type {((colour: string) => Patch[])[]} */
const FINERY = [
  () => [],
  (colour) => painted(colour, `${lens(23)}${lens(41)}M30 31v2h4v-2z`),
  (colour) =>
    painted(`${colour} #0004`, "M16 22q1-13 16-13t16 13h8q1 4-4 4H16z", "M16 22h40q1 4-4 4H16z"),
  (colour) =>
    painted(`${colour} ${CREAM}`, "M42 18l-9-9-2 13zM42 18l12-3-5 12z", oval(42, 18, 2.6)),
  (colour) =>
    painted(`${colour} ${CREAM}`, "M16 21q1-13 16-13t16 13z", `M14 19h36v6H14z${oval(32, 7, 4)}`),
  (colour) =>
    painted(`${INK} ${colour}`, "M9 34q0-23 23-23t23 23h-3q0-19-20-19T12 34z", pair(22, 37, 5, 8)),
  (colour) =>
    painted(
      `${CREAM} ${colour}`,
      "M14 49q18 10 36 0v7q-18 10-36 0z",
      "M22 52.5l5 1.2v7l-5-1.2zM37 53.7l5-1.2v7l-5 1.2z",
    ),
  (colour) => painted(`${INK} ${colour}`, "M22 3h20l-1 14h8v4H15v-4h8z", "M22.7 13h18.6l-.3 4H23z"),
  () =>
    painted(
      "#fff #f7b52c",
      oval(19, 15, 3.5) +
        oval(24, 19, 3.5) +
        oval(22, 24, 3.5) +
        oval(16, 24, 3.5) +
        oval(14, 19, 3.5),
      oval(19, 20, 3),
    ),
];

const AERIALS = [
  `M31 18V9h2v9z${oval(32, 8, 3.5)}`,
  `M22 18l-4-8 2-1 5 9zM42 18l4-8-2-1-5 9z${pair(13, 9, 3)}`,
  "M24 18a8 8 0 0 1 16 0z",
];
const CASES = [
  "M18 17h28q6 0 6 6v25q0 6-6 6H18q-6 0-6-6V23q0-6 6-6z",
  "M12 36q0-19 20-19t20 19v12q0 6-6 6H18q-6 0-6-6z",
];
const SCREEN = "M22 26h20q5 0 5 5v14q0 5-5 5H22q-5 0-5-5V31q0-5 5-5z";

/** Eyes where they are lines, and the mouth. @type {Record<Mood, string>} */
const FEATURES = {
  calm: "M28 45q4 3.5 8 0",
  glad: "M20 34q3-5 6 0M38 34q3-5 6 0M27 44.5q5 7 10 0z",
  sad: "M20 28l5-2M44 28l-5-2M28 48q4-4 8 0",
  asleep: "M20 33q3 3 6 0M38 33q3 3 6 0M30 46h4",
};

/** A chooser that always chooses alike for one name. @param {string} name */
function chooser(name) {
  let mixed = 2166136261;
  for (const letter of name) mixed = Math.imul(mixed ^ (letter.codePointAt(0) ?? 0), 16777619);
  return /** @template T @param {T[]} among */ (among) => {
    mixed = Math.imul(mixed ^ (mixed >>> 15), 2246822507);
    return among[(mixed >>> 8) % among.length];
  };
}

/** `Gast-Anna` and `Bot-Berta` without their first part. @param {string} name */
export const shortName = (name) => name.replace(/^(Gast|Bot)-/, "");

/** Short, unless that would make two of this company alike. @param {string} name @param {string[]} company */
export const nameAmong = (name, company) =>
  company.some((other) => other !== name && shortName(other) === shortName(name))
    ? name
    : shortName(name);

/**
 * It is `--avatar` wide, and silent to screen readers: a name belongs beside it.
 * @param {string} name @param {{ mood?: Mood, bot?: boolean }} how
 */
export function avatar(name, { mood = "calm", bot = name.startsWith("Bot-") } = {}) {
  const choose = chooser(shortName(name));
  const [ground, shirt, animal] = [choose(GROUNDS), choose(SHIRTS), choose(ANIMALS)];
  const [metal, ink] = [choose(METALS), bot ? choose(LIGHTS) : INK];
  const machine = painted(
    `${shirt} ${metal} #1c2533`,
    choose(AERIALS) + pair(21, 37, 4, 7),
    choose(CASES),
    SCREEN,
  );
  const eyes = painted(`${ink} #fff`, pair(9, 33, 2.8, 3.4), oval(24, 32, 1) + oval(42, 32, 1));
  const patches = [
    ...painted(`${bot ? "#46566e" : ground} ${shirt}`, "M0 0h64v64H0z", oval(32, 66, 21, 15)),
    ...(bot ? machine : animal),
    ...(mood === "calm" || mood === "sad" ? eyes : []),
    ...(bot ? [] : choose(FINERY)(choose(SHIRTS))),
  ];
  return h(
    "span.avatar",
    { "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: "0 0 64 64" },
      ...patches.map(([fill, d]) => svg("path", { fill, d })),
      svg("path", { class: "features", stroke: ink, d: FEATURES[mood] }),
    ),
  );
}
