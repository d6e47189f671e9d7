// Real forms, for password managers, that answer the MUD's own dialogues question by question.

import { rememberDevice } from "./device.js";
import { does, h } from "./dom.js";
import { ask, connection, ignoreOffline, Offline, on, plainLines, reopen, tap } from "./mud.js";
import { changed, state } from "./state.js";

const AT_THE_DOOR = "who";
export const WAIT = "Einen Moment …";
const STAY = "stay";
const OFFLINE = "Keine Verbindung. Versuch es gleich noch einmal.";
/** @type {{ element: HTMLElement, text: string } | null} */
let complaint = null;
/** The title of the form that waits for its answer. @type {string | null} */
let busy = null;

/** Send a line, and return once the server has dealt with it. @param {string} line */
async function answer(line) {
  connection.send("line", line);
  await ask("Page.Me");
}

const openQuestion = () => (state.question?.key === AT_THE_DOOR ? null : state.question);

async function giveUp() {
  while (openQuestion()) await answer("");
}

const isPlaceholder = (/** @type {string} */ key) => /^[A-Z]+$/.test(key);

/** @param {Form} form @param {FormData} values @returns {Promise<Outcome>} */
async function converse(form, values) {
  const keys = form.fields.map((field) => field.key);
  const unused = new Set(keys.filter((key) => key && !isPlaceholder(key)));
  const typed = (/** @type {string} */ key) =>
    String(values.get(key || "argument") ?? "")
      .replace(/\s*\n\s*/g, " ")
      .trim();
  const words = form.line
    .split(" ")
    .map((word) => (word && keys.includes(word) && isPlaceholder(word) ? typed(word) : word));
  const line = [...words, typed("")].filter(Boolean).join(" ");
  /** @type {Block[]} */
  let said = [];
  let refused = false;
  const listening = [
    on("text", (blocks) => {
      said = blocks;
    }),
    on("Page.Refused", () => {
      refused = true;
    }),
  ];
  try {
    await reopen();
    if (state.me && !unused.size && !openQuestion()) return await tap(line);
    await ask("Page.Me");
    await giveUp();
    [said, refused] = [[], false];
    if (state.me && !unused.size) return await tap(line);
    await answer(line);
    for (let asked = openQuestion(); asked && unused.delete(asked.key); asked = openQuestion()) {
      said = [];
      await answer(typed(asked.key));
    }
    const outcome = { refused: refused || Boolean(state.question), answer: said };
    await giveUp();
    return outcome;
  } catch (error) {
    if (!(error instanceof Offline)) throw error;
    const turnedAway = state.link === "closed" && said.length > 0;
    return { refused: true, answer: turnedAway ? said : [{ rows: [[[OFFLINE, ""]]] }] };
  } finally {
    for (const stop of listening) stop();
  }
}

/** @param {Form} form @param {HTMLFormElement} element @param {(outcome: Outcome) => void} done */
async function submit(form, element, done) {
  if (busy !== null) return;
  const wasInside = state.me !== null;
  [busy, complaint] = [form.title, null];
  changed();
  const values = new FormData(element);
  const outcome = await converse(form, values);
  const mayChoose = form.fields.some(({ key }) => key === STAY);
  // A guest is remembered unasked.
  if (!outcome.refused && (mayChoose || !wasInside)) rememberDevice(!mayChoose || values.has(STAY));
  // The room takes one more round trip, in which the door must not seem to want another try.
  if (!outcome.refused && !state.me) await ask("Page.Me").catch(ignoreOffline);
  busy = null;
  if (outcome.refused && (state.me || !wasInside)) {
    const text = plainLines(outcome.answer).join(" ") || "Das hat nicht geklappt.";
    complaint = { element, text };
  } else if (wasInside && state.me) {
    element.reset();
    done(outcome);
  }
  changed();
}

/** @param {Field} field @param {string} id */
function fieldView({ key, label, kind = "off", optional, hint, value, choices, longest }, id) {
  const secret = kind.endsWith("password");
  const common = {
    id,
    name: key || "argument",
    required: !optional,
    "aria-describedby": hint && `${id}-hint`,
  };
  if (kind === "checkbox") {
    return h("label.check", h("input", { ...common, type: "checkbox" }), label);
  }
  const isTyped = kind === "number" || kind === "time";
  const input = choices
    ? h(
        "select",
        common,
        ...choices.map(([word, text]) =>
          h("option", { value: word, selected: word === value }, text),
        ),
      )
    : kind === "lines"
      ? h("textarea", { ...common, rows: 4, maxlength: longest }, value)
      : h("input", {
          ...common,
          value,
          maxlength: longest,
          type: secret ? "password" : isTyped ? kind : "text",
          autocomplete: isTyped ? "off" : kind,
          autocapitalize: secret || kind === "off" ? "off" : "words",
          autocorrect: "off",
          spellcheck: "false",
        });
  return h(
    "div.field",
    h("label", { for: id }, label),
    input,
    hint && h("small", { id: `${id}-hint` }, hint),
  );
}

/** @param {Form} form @param {(outcome: Outcome) => void} done */
export function formView(form, done) {
  const name = encodeURIComponent(form.title);
  const isRefused = complaint?.element.isConnected && complaint.element.dataset.key === form.title;
  return does(
    h(
      "form",
      { "data-key": form.title, "aria-label": form.title, method: "post" },
      form.text && h("p", form.text),
      ...form.fields.map((field, index) => fieldView(field, `${name}-${index}`)),
      h("p.complaint", { role: "alert" }, isRefused && complaint?.text),
      h(
        "button.primary",
        { type: "submit", "aria-disabled": busy !== null },
        busy === form.title ? WAIT : form.submit,
      ),
    ),
    (element) => submit(form, /** @type {HTMLFormElement} */ (element), done),
  );
}

on("Room.Info", () => {
  complaint = null;
});
