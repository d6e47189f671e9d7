// The text log and the input line.

import { byId, element } from "./dom.js";

const MOST_BLOCKS = 1500;
const MOST_HISTORY = 200;
const log = byId("log");
const input = byId("line");
const history = [];
let position = 0;
let pinned = true;

function add(block) {
  log.append(block);
  while (log.childElementCount > MOST_BLOCKS) log.firstElementChild.remove();
  if (pinned) log.scrollTop = log.scrollHeight;
}

export function showText(blocks) {
  for (const { rows, spoken } of blocks) {
    const spans = rows.flatMap((row, index) => [
      index ? "\n" : "",
      ...row.map(([text, style]) => (style ? element("span", { class: style }, text) : text)),
    ]);
    add(element("div", { role: spoken && "img", "aria-label": spoken }, ...spans));
  }
}

export function echo(line) {
  pinned = true;
  add(element("div", { class: "echo", "aria-hidden": "true" }, `> ${line}`));
}

export function showPrompt(prompt) {
  byId("prompt").textContent = prompt?.text.trim() ?? "Befehl:";
  const type = prompt?.secret ? "password" : "text";
  // Half a password must not become readable when the field changes.
  if (input.type === "password" && type === "text") input.value = "";
  input.type = type;
  if (prompt) add(element("div", {}, prompt.text));
}

// How many characters fit on a line of the log.
export function columns() {
  const probe = element("span", { "aria-hidden": "true" }, "x".repeat(50));
  log.append(probe);
  const width = probe.getBoundingClientRect().width / 50;
  probe.remove();
  return Math.floor((log.clientWidth - 2 * parseFloat(getComputedStyle(log).paddingLeft)) / width);
}

export function listen(send, resized) {
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value;
    const secret = input.type === "password";
    if (!send(line, secret)) return;
    if (!secret && line && line !== history.at(-1)) history.push(line);
    if (history.length > MOST_HISTORY) history.shift();
    position = history.length;
    input.value = "";
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || input.type === "password") return;
    event.preventDefault();
    position = Math.min(Math.max(position + step, 0), history.length);
    input.value = history[position] ?? "";
  });
  let height = log.clientHeight;
  log.addEventListener("scroll", () => {
    // Only the reader unpins the log, not the table growing beside it.
    if (height === log.clientHeight) pinned = log.scrollHeight - log.scrollTop - height < 40;
  });
  new ResizeObserver(() => {
    height = log.clientHeight;
    if (pinned) log.scrollTop = log.scrollHeight;
    resized();
  }).observe(log);
  if (matchMedia("(pointer: fine)").matches) input.focus();
}

export function ring() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 0.15);
}
