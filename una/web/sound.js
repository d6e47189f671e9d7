// Every sound is a few tones made on the spot. Safari lets sound start only within a gesture, so
// each gesture keeps it ready.

import { on } from "./mud.js";
import { state } from "./state.js";

/** @typedef {[start: number, seconds: number, hz: number, glidesTo?: number]} Tone */

/** One after the other. @param {number} apart @param {number} seconds @param {number[]} pitches @returns {Tone[]} */
const run = (apart, seconds, ...pitches) => pitches.map((hz, at) => [at * apart, seconds, hz]);

/** @type {Record<string, [wave: OscillatorType, loudness: number, tones: Tone[]]>} */
const SOUNDS = {
  bell: ["sine", 0.12, run(0.12, 0.4, 660, 880)],
  lay: ["triangle", 0.2, [[0, 0.07, 420, 110]]],
  draw: ["triangle", 0.08, [[0, 0.1, 240, 620]]],
  deal: ["triangle", 0.1, run(0.06, 0.05, 260, 290, 270, 310, 280, 330, 300)],
  tick: ["square", 0.04, [[0, 0.05, 1250]]],
  alarm: ["square", 0.09, run(0.07, 0.12, 990, 1320, 990, 1320)],
  call: ["triangle", 0.2, run(0.13, 0.35, 784, 1175)],
  catch: ["sawtooth", 0.08, run(0.14, 0.2, 330, 233)],
  skip: ["square", 0.06, [[0, 0.25, 520, 150]]],
  debt: ["sawtooth", 0.08, run(0.08, 0.22, 147, 175, 220)],
  hit: ["triangle", 0.3, [[0, 0.35, 170, 55]]],
  turn: [
    "sine",
    0.16,
    [
      [0, 0.18, 330, 880],
      [0.16, 0.24, 880, 330],
    ],
  ],
  turnover: [
    "triangle",
    0.16,
    [
      [0, 0.5, 1200, 140],
      [0.1, 0.5, 140, 600],
    ],
  ],
  swap: [
    "sine",
    0.12,
    [
      [0, 0.3, 400, 800],
      [0, 0.3, 800, 400],
    ],
  ],
  wish: ["sine", 0.08, run(0.05, 0.25, 1047, 1319, 1568)],
  out: ["sawtooth", 0.06, run(0.18, 0.3, 294, 277, 220)],
  word: ["triangle", 0.14, run(0.08, 0.16, 587, 784)],
  lost: ["triangle", 0.14, run(0.18, 0.45, 523, 440, 349)],
  round: ["triangle", 0.2, run(0.11, 0.5, 523, 659, 784, 1047)],
  match: ["triangle", 0.2, run(0.14, 0.7, 523, 523, 659, 784, 659, 784, 1047, 1319, 1568)],
};

/** @type {AudioContext | null} */
let audio = null;

function wake() {
  if (!state.me?.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {string} name */
export function sound(name) {
  if (audio?.state !== "running" || !state.me?.sound) return;
  const [type, loudness, tones] = SOUNDS[name] ?? SOUNDS.word;
  for (const [after, seconds, frequency, glidesTo] of tones) {
    const start = audio.currentTime + after;
    const [tone, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    const end = start + seconds;
    tone.frequency.setValueAtTime(frequency, start);
    if (glidesTo) tone.frequency.exponentialRampToValueAtTime(glidesTo, end);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
on("bell", () => sound("bell"));
