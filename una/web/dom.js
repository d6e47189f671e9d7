// Building elements. Text only ever goes in as text nodes, so nothing becomes markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

// A button that types a line; main.js listens for all of them.
export function lineButton(label, line, attributes = {}) {
  return element("button", { type: "button", "data-line": line, ...attributes }, label);
}

// Replace a container's children. Unchanged ones stay, so a click or the focus is not lost.
export function fill(container, children) {
  const spare = [...container.children];
  const focused = spare.indexOf(document.activeElement);
  const wanted = children.map((child) => {
    const index = spare.findIndex((old) => old.isEqualNode(child));
    return index < 0 ? child : spare.splice(index, 1)[0];
  });
  spare.forEach((old) => old.remove());
  wanted.forEach((child, index) => {
    if (container.children[index] !== child) container.insertBefore(child, container.children[index] ?? null);
  });
  if (focused >= 0 && !container.contains(document.activeElement)) {
    (wanted[Math.min(focused, wanted.length - 1)] ?? byId("log")).focus();
  }
}
