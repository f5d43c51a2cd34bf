// Picking up and putting down pieces with a pointer. The server has listed each piece's targets,
// and judges whatever is tried.

import { gameUrl, visit } from "./navigation.js";

/** Pixels that the pointer must travel before a press becomes a drag. */
const DRAG_THRESHOLD = 5;

/** @type {{ piece: Element, x: number, y: number, ghost?: SVGSVGElement } | undefined} */
let press;

export function enableBoard() {
  document.addEventListener("pointerdown", onPress);
  document.addEventListener("pointermove", onMove);
  document.addEventListener("pointerup", onRelease);
  document.addEventListener("pointercancel", endPress);
  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("dragstart", (event) => {
    if (press) event.preventDefault();
  });
  document.addEventListener("touchmove", holdPageStill, { passive: false });
}

/**
 * Keeps a drag from scrolling the page. `touch-action` has no effect on the board's SVG links.
 * @param {TouchEvent} event
 */
function holdPageStill(event) {
  if (press?.ghost && event.cancelable) event.preventDefault();
}

/** @param {PointerEvent} event */
function onPress(event) {
  const piece = event.target instanceof Element && event.target.closest("[data-origin]");
  if (!piece || !event.isPrimary || event.button !== 0) return;
  press = { piece, x: event.clientX, y: event.clientY };
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (!press || !event.isPrimary) return;
  if (!press.ghost) {
    if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_THRESHOLD) return;
    select(press.piece);
    press.ghost = lift(press.piece);
  }
  press.ghost.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
  mark("is-hovered", [squareUnder(event)?.closest(".is-target")]);
}

/** @param {PointerEvent} event */
function onRelease(event) {
  if (!event.isPrimary) return;
  const dragged = press?.ghost && press.piece;
  endPress();
  if (!dragged) return;
  // The click that may follow belongs to the drag.
  const swallow = (/** @type {Event} */ click) => click.preventDefault();
  window.addEventListener("click", swallow, { capture: true });
  setTimeout(() => window.removeEventListener("click", swallow, { capture: true }));
  const square = squareUnder(event);
  if (square && square !== dragged) tryMove(dragged, square);
}

function endPress() {
  press?.ghost?.remove();
  press = undefined;
  mark("is-lifted", []);
  mark("is-hovered", []);
}

/** @param {MouseEvent} event */
function onClick(event) {
  // Keyboards and screen readers follow the links, whose labels then tell of the selection.
  if (event.detail === 0 || event.defaultPrevented || !(event.target instanceof Element)) return;
  const clicked = event.target.closest("[data-square], [data-origin]");
  const selected = document.querySelector(".is-selected[data-origin]");
  // A square to mark or a piece to pick is a plain link.
  if (!clicked || (!selected && clicked.matches("a:not([data-origin])"))) return;
  event.preventDefault();
  if (clicked === selected) {
    select(undefined);
  } else if (
    selected &&
    (clicked.classList.contains("is-target") || !clicked.hasAttribute("data-origin"))
  ) {
    tryMove(selected, clicked);
  } else if (clicked.getAttribute("data-targets") === "") {
    // The server says why this piece cannot move.
    void visit(gameUrl({ from: clicked.getAttribute("data-origin") ?? "" }));
  } else if (clicked.hasAttribute("data-origin")) {
    select(clicked);
  }
}

/**
 * @param {Element} piece
 * @param {Element} square
 */
function tryMove(piece, square) {
  void visit(
    gameUrl({
      from: piece.getAttribute("data-origin") ?? "",
      to: square.getAttribute("data-square") ?? "",
    }),
  );
}

/** @param {Element | undefined} piece */
function select(piece) {
  const targets = piece?.getAttribute("data-targets")?.split(" ") ?? [];
  mark("is-selected", [piece]);
  mark(
    "is-target",
    targets.map((name) => document.querySelector(`[data-square="${name}"]`)),
  );
  if (!document.getElementById("objection")) mark("is-culprit", []);
  document.getElementById("selection")?.remove();
}

/**
 * Gives a class to these elements and to no others.
 * @param {string} name
 * @param {(Element | null | undefined)[]} elements
 */
function mark(name, elements) {
  for (const element of document.querySelectorAll(`.${name}`)) element.classList.remove(name);
  for (const element of elements) element?.classList.add(name);
}

/**
 * @param {PointerEvent} event
 * @returns {Element | null | undefined}
 */
function squareUnder(event) {
  return document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-square]");
}

/**
 * Makes the copy of a piece that follows the pointer.
 * @param {Element} piece
 * @returns {SVGSVGElement}
 */
function lift(piece) {
  const size = document.querySelector("[data-square] .tint")?.getBoundingClientRect().width ?? 0;
  const ghost = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  ghost.setAttribute("class", "ghost");
  ghost.setAttribute("viewBox", "0 0 100 100");
  ghost.setAttribute("width", String(1.15 * size));
  ghost.append(piece.querySelector("use")?.cloneNode() ?? "");
  document.body.append(ghost);
  mark("is-lifted", [piece]);
  return ghost;
}
