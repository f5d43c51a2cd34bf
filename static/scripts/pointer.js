// Taps and drags that move pieces, and right clicks and long presses that draw on the board.

import { penColor, saveShapes } from "./annotations.js";
import { svg } from "./geometry.js";
import { attempt, pickUp, tap } from "./moves.js";
import { clearShapes, drawShapes, toggleShape, writeShapes } from "./shapes.js";
import { state } from "./state.js";

/** @import { BoardView } from "./board.js" */
/** @import { Shape } from "./shapes.js" */
/** @import { Piece } from "./state.js" */

/** How many pixels the pointer must travel before a press becomes a drag. */
const DRAG_THRESHOLD = 8;
const LONG_PRESS_MS = 500;
const SECONDARY_BUTTON = 2;
const PLACES = "#game [data-square], #game [data-origin]";

/**
 * The press that is under way. `ghost` is set during a drag, and `shape` while the user draws.
 * @type {{ x: number, y: number, square?: string, piece?: Piece, timer?: number,
 *   ghost?: SVGElement, shape?: Shape } | undefined}
 */
let press;

/** @param {() => BoardView} view */
export function enablePointer(view) {
  document.addEventListener("pointerdown", (event) => onPress(event, view()));
  document.addEventListener("pointermove", (event) => onMove(event, view()));
  document.addEventListener("pointerup", (event) => onRelease(event, view()));
  document.addEventListener("pointercancel", () => endPress(view()));
  document.addEventListener("click", (event) => activate(event, view()));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.repeat) activate(event, view());
  });
  document.addEventListener("contextmenu", (event) => {
    if (placeOf(event.target)) event.preventDefault();
  });
}

/**
 * @param {Event} event
 * @param {BoardView} view
 */
function activate(event, view) {
  const place = placeOf(event.target);
  if (!place || event.defaultPrevented) return;
  // The key must not go on to press the button that the move gives the focus to.
  event.preventDefault();
  if (!state.board.isAnalysis) clearShapes();
  drawShapes(view);
  tap(place.dataset.square, pieceAt(place));
}

/**
 * @param {PointerEvent} event
 * @param {BoardView} view
 */
function onPress(event, view) {
  const place = placeOf(event.target);
  if (!place || !event.isPrimary) return;
  const { square } = place.dataset;
  const own = (press = { x: event.clientX, y: event.clientY, square });
  const startShape = () => {
    if (press !== own || !square) return;
    drawShapes(view, (press.shape = { from: square, to: square, color: colorOf(event) }));
  };
  if (event.button === SECONDARY_BUTTON) startShape();
  if (event.button !== 0) return;
  press.piece = pieceAt(place);
  if (event.pointerType !== "mouse") press.timer = setTimeout(startShape, LONG_PRESS_MS);
}

/**
 * @param {PointerEvent} event
 * @param {BoardView} view
 */
function onMove(event, view) {
  if (!press || !event.isPrimary) return;
  const place = placeUnder(event);
  if (press.shape) {
    press.shape.to = place?.dataset.square ?? press.shape.to;
    return drawShapes(view, press.shape);
  }
  if (!press.ghost) {
    if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_THRESHOLD) return;
    clearTimeout(press.timer);
    if (!press.piece) return;
    pickUp(press.piece);
    press.ghost = startDrag(press.piece, view);
  }
  press.ghost.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
  hover(place?.closest(".is-target"));
}

/**
 * @param {PointerEvent} event
 * @param {BoardView} view
 */
function onRelease(event, view) {
  if (!press || !event.isPrimary) return;
  const [{ piece, ghost, shape }, square] = [press, placeUnder(event)?.dataset.square];
  if (shape) toggleShape(shape);
  if (shape && state.board.isAnalysis) saveShapes(writeShapes());
  endPress(view);
  if (!ghost && !shape) return;
  // The browser may fire a click at the end of a drag, which must not count as another action.
  const cancel = (/** @type {Event} */ click) => click.preventDefault();
  window.addEventListener("click", cancel, { capture: true });
  setTimeout(() => window.removeEventListener("click", cancel, { capture: true }));
  if (ghost && piece && square && square !== piece.origin) {
    attempt(piece, square, { wasDragged: true });
  }
}

/** @param {PointerEvent} event */
function colorOf({ shiftKey, altKey }) {
  if (shiftKey) return altKey ? "yellow" : "red";
  return altKey ? "blue" : (penColor() ?? "green");
}

/** @param {BoardView} view */
function endPress(view) {
  clearTimeout(press?.timer);
  press?.ghost?.remove();
  press = undefined;
  hover(undefined);
  drawShapes(view);
}

/**
 * @param {Piece} piece
 * @param {BoardView} view
 * @returns {SVGElement} The copy of the piece that follows the pointer.
 */
function startDrag({ code }, view) {
  const size = view.element.querySelector(".tint")?.getBoundingClientRect().width ?? 0;
  const attributes = { class: "ghost", viewBox: "0 0 100 100", width: 1.15 * size };
  return document.body.appendChild(svg("svg", attributes, view.geometry.picture(code)));
}

/** @param {Element | null | undefined} square */
function hover(square) {
  document.querySelector(".is-hovered")?.classList.remove("is-hovered");
  square?.classList.add("is-hovered");
}

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | SVGElement | null} The square or the piece in hand that it belongs to.
 */
function placeOf(target) {
  return target instanceof Element ? target.closest(PLACES) : null;
}

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY }) {
  return placeOf(document.elementFromPoint(clientX, clientY));
}

/**
 * @param {HTMLElement | SVGElement} place
 * @returns {Piece | undefined}
 */
function pieceAt({ dataset: { origin, code } }) {
  return origin ? { origin, code: Number(code) } : undefined;
}
