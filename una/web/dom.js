// Building elements. Text only ever goes in as text nodes, so nothing becomes markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Attributes | Child} Content An element is given its attributes, if any, and children. */

/** What each button and form does. @type {WeakMap<Node, (element: HTMLElement) => unknown>} */
export const deeds = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An open sheet lies above all else. @param {string} id */
export const sheetOr = (id) => byId(byId("sheet").hasAttribute("open") ? "sheet" : id);

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Content} content @returns {content is Attributes} */
const isAttributes = (content) => content?.constructor === Object;

/** @template {Element} E @param {E} node @param {Content[]} contents */
function furnish(node, contents) {
  for (const content of contents) {
    if (isAttributes(content)) {
      for (const [name, value] of Object.entries(content)) {
        if (value || value === 0) node.setAttribute(name, String(value));
      }
    } else if (content) node.append(content);
  }
  return node;
}

/** `tag.first.second` also sets classes. @param {string} tag @param {Content[]} contents */
export function h(tag, ...contents) {
  const [name, ...classes] = tag.split(".");
  const node = furnish(document.createElement(name), contents);
  if (classes.length) node.classList.add(...classes);
  return node;
}

/** @param {string} tag @param {Content[]} contents */
export const svg = (tag, ...contents) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), contents);

/** The names whose value is true. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @param {HTMLElement} node @param {(element: HTMLElement) => unknown} deed */
export function does(node, deed) {
  deeds.set(node, deed);
  return node;
}

/**
 * A button is known by its key, and keeps its element, and so the focus, only under the same key.
 * @param {string} key @param {(element: HTMLElement) => unknown} deed @param {Content[]} contents
 */
export const button = (key, deed, ...contents) =>
  does(h("button", { type: "button", "data-key": key }, ...contents), deed);

/** @param {Node} node */
const keyOf = (node) =>
  node instanceof Element ? `${node.nodeName} ${node.id} ${node.getAttribute("data-key")}` : "";

/** @param {Node} old @param {Node} next */
function update(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    // Styles are set by measuring, after drawing.
    if (name !== "style" && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // Once it has been moved, a slider no longer follows its attribute.
  if (old instanceof HTMLInputElement && old.type === "range") old.value = old.defaultValue;
  const deed = deeds.get(next);
  if (deed) deeds.set(old, deed);
  morph(old, [...next.childNodes]);
}

/** Make a container's children like these, keeping the elements that stay. @param {Element} container @param {Child[]} children */
export function morph(container, children) {
  const spare = [...container.childNodes];
  const wanted = /** @type {(Node | string)[]} */ (children.filter(Boolean)).map((child) => {
    const next = typeof child === "string" ? new Text(child) : child;
    const key = keyOf(next);
    const index = spare.findIndex((old) => keyOf(old) === key);
    if (index < 0) return next;
    const [old] = spare.splice(index, 1);
    update(old, next);
    return old;
  });
  for (const old of spare) old.remove();
  wanted.forEach((child, index) => {
    const there = container.childNodes[index] ?? null;
    if (there !== child) container.insertBefore(child, there);
  });
}
