// The chime. Safari lets sound start only within a gesture, so each gesture keeps it ready.

import { on } from "./mud.js";

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.12;
/** @type {AudioContext | null} */
let audio = null;

function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function chime() {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/** @param {() => boolean} isWanted */
export function listenForBell(isWanted) {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => isWanted() && wake());
  on("bell", chime);
}
