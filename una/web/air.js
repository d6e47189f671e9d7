// What shows above the page for a moment, is no part of it, and takes no taps.

import { byId } from "./dom.js";

const EDGE_PX = 10;

/** Where less motion is wanted nothing flies, and moments stand still. */
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector */
export const rectOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** @param {number} seat */
export const seatRect = (seat) => rectOf(`#seat-${seat} .bust`);

/** Centred on a point until `ms` are over. @param {HTMLElement} element @param {number} x @param {number} y @param {number} [ms] */
export function float(element, x, y, ms, layer = byId("air")) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  layer.append(element);
  if (ms) setTimeout(() => element.remove(), ms);
  return element;
}

/** Shift what floats at `x` off the window's edges. @param {HTMLElement} element @param {number} x @returns {number} its new centre */
export function keepInside(element, x) {
  const half = element.offsetWidth / 2 + EDGE_PX;
  const inside = Math.min(Math.max(x, half), innerWidth - half);
  element.style.left = `${inside}px`;
  return inside;
}

/** @param {DOMRect} rect @returns {[number, number]} */
export const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
