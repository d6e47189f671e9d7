// Real forms, for password managers, that answer the MUD's own dialogues question by question.

import { does, h } from "./dom.js";
import { ask, connection, Offline, on, plainLines, reopen, tap } from "./mud.js";
import { note } from "./notes.js";
import { changed, state } from "./state.js";

const AT_THE_DOOR = "who";
/** @type {{ title: string, text: string } | null} */
let complaint = null;
let busy = false;

/** Send a line, and return once the server has dealt with it. @param {string} line */
async function answer(line) {
  connection.send("line", line);
  await ask("Page.Me");
}

const openQuestion = () => (state.question?.key === AT_THE_DOOR ? null : state.question);

async function giveUp() {
  while (openQuestion()) await answer("");
}

/** @param {Form} form @param {FormData} values @returns {Promise<{ done: boolean, said: string }>} */
async function converse(form, values) {
  const unused = new Set(form.fields.map((field) => field.key).filter(Boolean));
  const typed = (/** @type {string} */ key) => String(values.get(key || "argument") ?? "").trim();
  let said = "";
  const stop = on("text", (blocks) => {
    said = plainLines(blocks).join(" ");
  });
  try {
    await reopen();
    await ask("Page.Me");
    await giveUp();
    said = "";
    const line = `${form.line} ${typed("")}`.trim();
    if (state.me && !unused.size) {
      const refusal = await tap(line);
      return { done: !refusal, said: refusal ?? said };
    }
    await answer(line);
    for (let asked = openQuestion(); asked && unused.delete(asked.key); asked = openQuestion()) {
      said = "";
      await answer(typed(asked.key));
    }
    const outcome = { done: !state.question, said };
    await giveUp();
    return outcome;
  } catch (error) {
    if (!(error instanceof Offline)) throw error;
    const turnedAway = state.link === "closed" && said;
    return { done: false, said: turnedAway || "Keine Verbindung. Versuch es gleich noch einmal." };
  } finally {
    stop();
  }
}

/** @param {Form} form @param {HTMLElement} element @param {() => void} close */
async function submit(form, element, close) {
  if (busy) return;
  const wasInside = state.me !== null;
  [busy, complaint] = [true, null];
  changed();
  const values = new FormData(/** @type {HTMLFormElement} */ (element));
  const { done, said } = await converse(form, values);
  busy = false;
  if (!done && (state.me || !wasInside)) {
    complaint = { title: form.title, text: said || "Das hat nicht geklappt." };
  } else if (wasInside) {
    close();
    if (said && !form.leads) queueMicrotask(() => note(said));
  }
  changed();
}

/** @param {Form["fields"][number]} field @param {number} index */
function fieldView({ key, label, kind, optional, hint }, index) {
  const secret = kind.endsWith("password");
  const input = h("input", {
    id: `field-${index}`,
    name: key || "argument",
    type: secret ? "password" : "text",
    autocomplete: kind,
    autocapitalize: secret || kind === "off" ? "off" : "words",
    autocorrect: "off",
    spellcheck: "false",
    required: !optional,
    "aria-describedby": hint && `hint-${index}`,
  });
  return h(
    "div.field",
    {},
    h("label", { for: input.id }, label),
    input,
    hint && h("small", { id: `hint-${index}` }, hint),
  );
}

/** @param {Form} form @param {() => void} close */
export function formView(form, close) {
  return does(
    h(
      "form",
      { "data-key": form.title, "aria-label": form.title, method: "post" },
      form.text && h("p", {}, form.text),
      ...form.fields.map(fieldView),
      h("p.complaint", { role: "alert" }, complaint?.title === form.title && complaint.text),
      h("button.primary", { type: "submit", "aria-disabled": busy }, form.submit),
    ),
    (element) => submit(form, element, close),
  );
}

on("Room.Info", () => {
  complaint = null;
});
