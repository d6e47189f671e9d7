// What the server offers, as buttons, and what comes of pressing one.

import { inTurn } from "./crowd.js";
import { button, classes, h } from "./dom.js";
import { formView } from "./forms.js";
import { hasIcon, icon } from "./icons.js";
import { ask, Offline, on, plainLines, read, tap } from "./mud.js";
import { note } from "./notes.js";
import { closeSheet, closeSheets, confirmFirst, openSheet, topSheet } from "./sheets.js";
import { changed, currentTable, state } from "./state.js";

const LONGEST_NOTE = 180;

/** @type {(parts: Part[]) => Child[]} */
let partsView = () => [];

/** Parts hold buttons, and buttons open parts. @param {typeof partsView} view */
export function drawPartsWith(view) {
  partsView = view;
}

/** @param {Hint} hint */
export const hintView = ({ text, offers }) =>
  h("div.hint", text && h("p", text), actionList(offers));

/** @param {Block[]} blocks @returns {Hint} */
const asHint = (blocks) => ({
  text: plainLines(blocks).join("\n"),
  offers: blocks.flatMap((block) => block.hint?.offers ?? []),
});

/** Send lines until one is refused, and say why. @param {string[]} lines */
export async function send(lines) {
  let outcome = null;
  for (const line of lines) {
    outcome = await tap(line);
    if (outcome.refused) {
      note(hintView(asHint(outcome.answer)), "refusal");
      return null;
    }
  }
  return outcome;
}

/** @param {unknown} error */
export function sayIfOffline(error) {
  if (!(error instanceof Offline)) throw error;
  note("Keine Verbindung. Das ist vielleicht nicht angekommen.", "refusal");
}

/** @param {Part | { is: "Reading", line: string }} part @returns {Promise<Part[]>} */
async function readOut(part) {
  if (part.is === "Box")
    return [{ ...part, parts: (await Promise.all(part.parts.map(readOut))).flat() }];
  if (part.is !== "Reading") return [part];
  return (await read(part.line)).map((block) => ({ is: "Text", ...block }));
}

/** @param {string[]} address a sheet's name and its arguments @param {boolean} [instead] @param {() => Action[]} [more] to stand after its first part */
async function openNamed(address, instead, more) {
  /** @type {Sheet} */
  const sheet = {
    title: "",
    address,
    draw: () => [],
    async refresh() {
      /** @type {DescribedSheet | false} */
      const described = await ask("Page.Sheet", address);
      if (!described) return;
      const { title, tall } = described;
      const parts = (await Promise.all(described.parts.map(readOut))).flat();
      const draw = () => {
        const views = partsView(parts);
        const actions = more?.().map((action) => ({ ...action, closes: true }));
        views.splice(1, 0, actions && actionList(actions));
        return views;
      };
      Object.assign(sheet, { title, tall, draw });
      changed();
    },
  };
  await sheet.refresh?.();
  if (!state.me) return;
  if (instead || String(topSheet()?.address) === String(address)) closeSheet();
  openSheet(sheet);
  // Reading may have cleared a badge.
  await refreshMe();
}

export async function refreshMe() {
  const me = await ask("Page.Me");
  if (me && state.me) state.me = me;
  changed();
}

/** @param {string} name @param {() => Action[]} [atSeat] what can be done at their seat */
export const openPerson = (name, atSeat) =>
  openNamed(["person", name], false, atSeat).catch(sayIfOffline);

/** Show what a line brought, unless the page shows it anyway. @param {string} title @param {Outcome} outcome */
async function showOutcome(title, { answer, opens }) {
  if (opens) return openNamed(opens);
  const hint = asHint(answer);
  if (answer.length > 2 || hint.text.length > LONGEST_NOTE || answer.some(({ cells }) => cells)) {
    const parts = answer.filter((block) => plainLines([block])[0] !== title);
    openSheet({ title, draw: () => partsView(parts.map((block) => ({ is: "Text", ...block }))) });
  } else if (hint.text || hint.offers.length) {
    // After the sheet that was closed has gone.
    queueMicrotask(() => note(hintView(hint)));
  }
  await topSheet()?.refresh?.();
}

/** @param {Form} form @param {boolean} [ownSheet] it stands alone in a sheet, which then closes */
export const describedForm = (form, ownSheet) =>
  formView(form, (outcome) => {
    if (ownSheet) closeSheet();
    showOutcome(form.title, outcome).then(refreshMe).catch(sayIfOffline);
  });

/** The form for what a line needs besides its own words, if any. @param {Action} action @returns {Form | undefined} */
function formOf({ label, lines = [], form, asks }) {
  if (!asks) return form ?? state.me?.forms.find(({ line }) => line === lines[0]);
  const fields = asks.map(([key, label]) => ({
    key,
    label,
    kind: key === "TEXT" ? "lines" : "off",
  }));
  return { title: label, line: lines[0], submit: "Abschicken", fields };
}

async function dealIfAlone() {
  const lobby = currentTable()?.lobby;
  const isAlone = lobby?.seats.every(({ name, you }) => you || name.startsWith("Bot-"));
  if (isAlone && lobby?.main?.lines) await send(lobby.main.lines);
}

/** @param {Action} action */
async function run(action) {
  const { label, lines = [], opens, on } = action;
  const form = formOf(action);
  if (form) {
    openSheet({ title: form.title, draw: () => [describedForm(form, true)] });
  } else if (opens) {
    await openNamed(opens, on !== undefined);
  } else if (on !== undefined) {
    if ((!on || action.switch) && !(await send(lines))) return;
    await Promise.all([topSheet()?.refresh?.(), refreshMe()]);
  } else if (lines.length) {
    if (action.closes) closeSheets();
    const outcome = await send(lines);
    if (outcome && action.deals) await dealIfAlone();
    else if (outcome && state.me) await showOutcome(action.title ?? label, outcome);
  } else {
    const alone = action.deals && (await ask("Page.Tavern"))?.alone;
    state.tables.delete(currentTable()?.id ?? "");
    changed();
    if (alone) await run(alone);
  }
}

/** @param {Action} action */
export async function perform(action) {
  const go = () => run(action).catch(sayIfOffline);
  if (action.confirm) confirmFirst(action.confirm, action.label, go);
  else await go();
}

/** @param {Action} action @param {import("./dom.js").Attributes} attributes @param {() => void} [first] */
export function actionButton(action, attributes = {}, first) {
  const { label, lines, detail, on, badge } = action;
  return button(
    `${label} ${on === undefined ? lines : ""}`,
    () => {
      first?.();
      perform(action);
    },
    {
      role: action.switch && "switch",
      [action.switch ? "aria-checked" : "aria-pressed"]: on !== undefined && String(on),
      ...attributes,
      class: `${classes({ primary: action.primary })} ${attributes.class ?? ""}`,
    },
    ...partsView(action.picture ? [{ is: "Drawn", ...action.picture }] : []),
    action.icon && hasIcon(action.icon) && icon(action.icon),
    h("span", label, detail && h("small", detail)),
    badge && h("span.badge", badge),
  );
}

/** Short actions stand side by side, those with more to say one beneath the other. @param {Action[]} actions */
export function actionList(actions) {
  const asRows = actions.some((action) => action.detail || action.icon || action.switch);
  const buttons = actions.map((action) => actionButton(action));
  return actions.length > 0 && h(asRows ? "div.rows" : "div.chips", ...buttons);
}

/** @param {Group} group */
export const groupView = ({ title, text, actions, strip, tabs }) =>
  h(
    "div.group",
    { role: "group", "aria-label": title, "data-key": title, class: classes({ strip }) },
    title && h("h3", title),
    text && h("p", text),
    tabs ? h("div.tabs", ...actions.map((action) => actionButton(action))) : actionList(actions),
  );

const refreshSheet = () => topSheet()?.refresh?.().catch(sayIfOffline);

on("frame", (/** @type {[string, any][]} */ messages) => {
  const sheet = topSheet();
  const outdates = (/** @type {[string, any]} */ [name, which]) =>
    name === "token" || (name === "Page.Stale" && (!which || which === sheet?.address?.[0]));
  if (messages.some(outdates)) inTurn(messages, refreshSheet);
});
