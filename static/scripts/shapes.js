// The arrows and circles that the user draws on the board. In a game they last until the position
// changes. On the analysis board they belong to the position's annotation.

import { SQUARE, svg } from "./geometry.js";

/** @import { BoardView } from "./board.js" */

/** @typedef {{ from: string, to: string, color: string }} Shape A circle begins where it ends. */

const HEAD = 38;
const COLORS = ["green", "red", "blue", "yellow"];

/** @type {Shape[]} */
let shapes = [];

export function clearShapes() {
  shapes = [];
}

/** @param {Shape[]} drawn */
export function setShapes(drawn) {
  shapes = drawn;
}

/**
 * @param {string} text Shapes as PGN writes them, such as `Ge2e4, Rd5`.
 * @returns {Shape[]}
 */
export function readShapes(text) {
  const found = [...text.matchAll(/([GRBY]?)([a-z]\d+)([a-z]\d+)?/g)];
  return found.map(([, letter = "", from = "", to = from]) => {
    const color = COLORS.find((name) => name.startsWith(letter.toLowerCase())) ?? "";
    return { from, to, color };
  });
}

/** @returns {string} The shapes that are drawn, as PGN writes them. */
export function writeShapes() {
  const write = (/** @type {Shape} */ { from, to, color }) =>
    color.charAt(0).toUpperCase() + from + (to === from ? "" : to);
  return shapes.map(write).join(", ");
}

/**
 * Adds a shape, or removes it if it is there already.
 * @param {Shape} shape
 */
export function toggleShape(shape) {
  const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  shapes = shapes.filter((other) => other !== old);
  if (old?.color !== shape.color) shapes.push(shape);
}

/**
 * @param {BoardView} view
 * @param {Shape} [unfinished] The shape that is being drawn.
 */
export function drawShapes(view, unfinished) {
  const all = unfinished ? [...shapes, unfinished] : shapes;
  const isOnBoard = (/** @type {Shape} */ { from, to }) =>
    view.spots.has(from) && view.spots.has(to);
  view.shapes.replaceChildren(...all.filter(isOnBoard).map((shape) => figure(view, shape)));
}

/**
 * @param {BoardView} view
 * @param {Shape} shape
 * @returns {SVGElement}
 */
function figure({ geometry }, { from, to, color }) {
  const [[x, y], [toX, toY]] = [geometry.corner(from), geometry.corner(to)];
  const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const transform = `translate(${x + SQUARE / 2} ${y + SQUARE / 2}) rotate(${angle})`;
  if (from === to) return svg("circle", { class: `shape is-${color}`, r: 44, transform });
  const neck = Math.hypot(toX - x, toY - y) - HEAD;
  const d = `M20 -8H${neck}v-16l${HEAD} 24l${-HEAD} 24v-16H20z`;
  return svg("path", { class: `shape is-${color}`, d, transform });
}
