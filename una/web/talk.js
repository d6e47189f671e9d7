// The chat and the MUD's full text, each with its input: a drawer, or a column on a wide screen.

import { actionButton, hintView, openPerson, sayIfOffline, send } from "./actions.js";
import { avatar } from "./avatars.js";
import { toolButton } from "./controls.js";
import { button, byId, does, h, morph } from "./dom.js";
import { recall, remember } from "./memory.js";
import { connection, on, reopen } from "./mud.js";
import { note } from "./notes.js";
import { keepInView } from "./notices.js";
import { spans } from "./reading.js";
import { closeOnBack } from "./sheets.js";
import { changed, currentTable, isInRound, state } from "./state.js";

const MOST_BLOCKS = 1500;
const MOST_HISTORY = 200;
const KEPT_OVER_RELOAD = 100;
const wide = matchMedia("(min-width: 1000px)");
const line = /** @type {HTMLInputElement} */ (byId("line"));
const speech = /** @type {HTMLInputElement} */ (byId("speech"));
/** @type {"chat" | "text" | null} */
let chosen = null;
let unread = 0;
let columns = 0;

const shown = () => chosen ?? (wide.matches && state.me ? "chat" : null);
export const isTextShown = () => shown() === "text";

/** A list that stays at its end unless the reader has scrolled up. @param {HTMLElement} list */
function follower(list) {
  let [pinned, height] = [true, 0];
  const follow = () => pinned && list.scrollTo(0, list.scrollHeight);
  list.addEventListener("scroll", () => {
    if (height === list.clientHeight) pinned = list.scrollHeight - list.scrollTop - height < 40;
  });
  new ResizeObserver(() => {
    height = list.clientHeight;
    follow();
  }).observe(list);
  return (/** @type {HTMLElement[]} */ items, toEnd = false) => {
    pinned ||= toEnd;
    list.append(...items);
    while (list.childElementCount > MOST_BLOCKS) list.firstElementChild?.remove();
    follow();
  };
}

const addText = follower(byId("log"));
const addChat = follower(byId("chat-log"));

/** @param {Said} said @param {boolean} own */
function bubble([kind, speaker, text, offers], own) {
  const about = { class: "speaker", "aria-label": `Mehr zu ${speaker}` };
  const view = hintView({ text, offers });
  if (speaker && text.startsWith(speaker)) {
    view.firstElementChild?.replaceChildren(h("b", speaker), text.slice(speaker.length));
  }
  return h(
    "div.said",
    { class: own ? "own" : `by-${kind}` },
    speaker && !own && button(speaker, () => openPerson(speaker), about, avatar(speaker)),
    view,
  );
}

/** The next person at this screen sees nothing of the last one. */
export function forgetTalk() {
  byId("log").replaceChildren();
  byId("chat-log").replaceChildren();
  history.splice(0, history.length, "");
  [position, unread, line.value, speech.value] = [0, 0, "", ""];
}

function reportWidth() {
  // The ruler is there even while the drawer is shut.
  const letter = byId("ruler").getBoundingClientRect().width / 10;
  const now = Math.floor(((byId("talk").clientWidth || innerWidth) - 32) / letter);
  if (now !== columns && connection.send("width", now)) columns = now;
}

/** @param {"chat" | "text" | null} part */
export function show(part) {
  chosen = part;
  if (part === "chat") unread = 0;
  drawTalk();
  changed();
}

export function inputForTyping() {
  if (!chosen) show("text");
  return isTextShown() ? line : speech;
}

export function talkButtons() {
  /** @param {"chat" | "text"} part @param {string} label @param {string | false} [badge] */
  const toggle = (part, label, badge) => {
    const deed = () => show(chosen === part ? null : part);
    return toolButton(part, label, deed, { badge, pressed: shown() === part });
  };
  const badge = unread > 0 && shown() !== "chat" && String(unread);
  return [state.me && toggle("chat", "Chat", badge), toggle("text", "Text")];
}

export function drawTalk() {
  if (chosen === "chat" && !state.me) chosen = null;
  byId("talk").hidden = !shown();
  byId("text").hidden = shown() !== "text";
  byId("chat").hidden = shown() !== "chat";
  morph(byId("phrases"), state.me?.phrases.map((phrase) => actionButton(phrase)) ?? []);
}

/** @param {Question | null} question */
function showQuestion(question) {
  state.question = question;
  byId("prompt").textContent = question?.text.trim() ?? "Befehl:";
  const type = question?.secret ? "password" : "text";
  // Half a password must not become readable when the field changes.
  if (line.type === "password" && type === "text") line.value = "";
  line.type = type;
}

/** The last entry is the line being typed. */
const history = [""];
let position = 0;

async function sendLine() {
  const [typed, secret] = [line.value, line.type === "password"];
  await reopen();
  connection.send("line", typed);
  const echo = `${state.question?.text ?? "> "}${secret ? "" : typed}`;
  addText([h("div.echo", { "aria-hidden": "true" }, echo)], true);
  if (!secret && typed && typed !== history.at(-2)) history.splice(-1, 0, typed);
  if (history.length > MOST_HISTORY) history.shift();
  position = history.length - 1;
  line.value = "";
}

async function sendSpeech() {
  const typed = speech.value;
  if (!typed.trim() || !(await send([`${state.me?.say} ${typed}`]))) return;
  if (speech.value.startsWith(typed)) speech.value = speech.value.slice(typed.length);
}

does(byId("entry"), () => sendLine().catch(sayIfOffline));
does(byId("chat-entry"), () => sendSpeech().catch(sayIfOffline));
line.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || line.type === "password") return;
  event.preventDefault();
  if (position === history.length - 1) history[position] = line.value;
  position = Math.min(Math.max(position + step, 0), history.length - 1);
  line.value = history[position];
});
closeOnBack({ isOpen: () => chosen !== null && !wide.matches, close: () => show(null) });
wide.addEventListener("change", changed);
addEventListener("resize", reportWidth);

on("venue", () => {
  columns = 0;
  showQuestion(null);
  reportWidth();
});
on("prompt", showQuestion);
on("text", (/** @type {Block[]} */ blocks) =>
  addText(
    blocks.map(({ rows, spoken }) =>
      h("div", { role: spoken && "img", "aria-label": spoken }, ...spans(rows)),
    ),
  ),
);
on("Page.Said", (/** @type {Said} */ said) => {
  const [kind, speaker, text, offers] = said;
  const [own, playing] = [speaker === state.me?.name, currentTable()?.phase === "playing"];
  // A player's emote may be a bluff, so it stands among the moves and nowhere else.
  if (kind === "emote" && isInRound(currentTable(), speaker)) return;
  const waits = offers.some((offer) => offer.primary);
  if (waits) keepInView({ text, offers });
  addChat([bubble(said, own)], own);
  remember("chat", [...(recall("chat") ?? []), [said, own]].slice(-KEPT_OVER_RELOAD));
  if (own && kind !== "say" && kind !== "emote" && shown() !== "chat") note(text);
  if (own || (waits && !playing)) return;
  if (kind === "notice" || waits) return note(hintView({ text, offers }));
  if (shown() === "chat") return;
  unread += 1;
  // Over the felt, a bystander's emote could pass for a move.
  if (!shown() && kind !== "shout" && !(kind === "emote" && playing)) note(text, "speech");
});

for (const [said, own] of recall("chat") ?? []) addChat([bubble(said, own)]);
