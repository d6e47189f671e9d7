// The page's own controls, which no action of the server stands behind.

import { button, h } from "./dom.js";
import { icon } from "./icons.js";

/** An icon alone. @param {string} name @param {string} label @param {() => unknown} deed */
export const roundButton = (name, label, deed) =>
  button(name, deed, { class: "round", "aria-label": label }, icon(name));

/** In the header. @param {string} name @param {string} label @param {() => unknown} deed @param {{ badge?: string | false, pressed?: boolean }} how */
export function toolButton(name, label, deed, { badge, pressed }) {
  const attributes = { class: "tool", "aria-pressed": pressed?.toString() };
  return button(name, deed, attributes, icon(name), label, badge && h("span.badge", badge));
}
