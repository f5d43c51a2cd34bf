// Keeps a second click or tap from acting on the page that the first one brought. Such a click is
// known by its place, so that a quick one anywhere else still counts.

import { load, storage, store } from "./storage.js";

/** Longer than a slow double click, and than it takes to see that the page has changed. */
const SETTLING_MS = 800;
/** How far, in pixels, a finger strays between two taps. */
const REACH = 24;
/** What is meant to be clicked again and again, and picking up a piece, which changes nothing. */
const HARMLESS = '.toolbar [id^="step-"], .pager a, [data-origin]';
const KEY = "last click";

/** @typedef {{ x: number, y: number }} Spot */

/** @type {number | undefined} When the page last changed, unless a click has counted since. */
let arrivedAt;

/** Call it when a page, or a game within it, has taken the place of another. */
export function noteArrival() {
  arrivedAt = performance.now();
}

export function guardClicks() {
  // With no memory of the last page, the style sheet's cruder guard stays in force.
  if (!storage()) return;
  // No click of ours leads to a page whose address was typed.
  if (document.referrer) noteArrival();
  else forget();
  document.documentElement.dataset.guardsClicks = "";

  window.addEventListener("click", onClick, { capture: true });
  window.addEventListener("pointerdown", onPress, { capture: true });
  for (const type of ["keydown", "input"]) window.addEventListener(type, forget, { capture: true });
}

/** The reader has done something else, so their next click is a new one. */
function forget() {
  store(KEY, null);
}

/** @param {PointerEvent} event */
function onPress(event) {
  if (!isNear(event, load(KEY))) forget();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A keyboard or a screen reader has no place.
  if (event.detail === 0) return;
  if (isSecond(event) && !(event.target instanceof Element && event.target.closest(HARMLESS))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    arrivedAt = undefined;
    store(KEY, { x: event.clientX, y: event.clientY });
  }
}

/** @param {MouseEvent} event */
function isSecond(event) {
  if (arrivedAt === undefined || !isNear(event, load(KEY))) return false;
  const elapsed = performance.now() - arrivedAt;
  // The system counts the clicks too, and its user may have told it to allow more time.
  return elapsed < (event.detail > 1 ? 2 * SETTLING_MS : SETTLING_MS);
}

/**
 * @param {MouseEvent} event
 * @param {Spot | null} spot
 */
function isNear({ clientX, clientY }, spot) {
  return spot !== null && Math.hypot(clientX - spot.x, clientY - spot.y) <= REACH;
}
