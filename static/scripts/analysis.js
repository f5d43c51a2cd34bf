// The keys of the analysis board, and what keeps a stored board in step with other devices.

import { cycleGlyph, enableAnnotations, isSaving, isUnsaved } from "./annotations.js";
import { lineTo } from "./frames.js";
import { goTo } from "./moves.js";
import { ask, perform } from "./queue.js";
import { currentPosition, state } from "./state.js";

/** @type {Record<string, () => void>} What each key does outside the fields. */
const KEYS = {
  "!": () => cycleGlyph("!"),
  "?": () => cycleGlyph("?"),
  "=": () => cycleGlyph("="),
  ";": () => focus("comment"),
  ">": () => focus("shapes"),
  Delete: () => press("#delete-line"),
  "Shift+ArrowUp": () => press("#promote-line"),
  "Control+z": () => press("#restore-line, #undoable:not([hidden]) button"),
};

/** @type {Record<string, number>} How far each key goes among the alternatives to a line. */
const SIDEWAYS = { ArrowUp: -1, ArrowDown: 1 };

export function enableAnalysis() {
  enableAnnotations();
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", waitForSaving, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && state.board.isStored && !isUnsaved()) void ask();
  });
}

/**
 * A link or a button that leaves the board waits until the board's changes have been saved.
 * @param {MouseEvent} event
 */
function waitForSaving(event) {
  const leaving = "#game :is([data-in-place], [data-waits]), .site-header a";
  const control = event.target instanceof Element && event.target.closest(leaving);
  if (!(control instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
  // The browser asks before it unloads a refused annotation, but not before a page changes in place.
  if (!(control.hasAttribute("data-in-place") ? isUnsaved() : isSaving())) return;
  event.preventDefault();
  perform({ finish: () => (document.getElementById(control.id) ?? control).click() });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target } = event;
  if (!state.board.isAnalysis || !(target instanceof HTMLElement || target instanceof SVGElement)) {
    return;
  }
  if (event.key === "Escape" && target.closest("#annotation")) return target.blur();
  const isFree = target instanceof HTMLInputElement && target.id === "move" && !target.value;
  if (target.matches("input, textarea, select") && !isFree) return;
  const name = nameOf(event);
  const [command, alternative] = [KEYS[name], alternativeAt(SIDEWAYS[name])];
  if (command || alternative) event.preventDefault();
  if (alternative) goTo(alternative);
  else if (!event.repeat) command?.();
}

/**
 * Some keyboards type a symbol with Control and Alt together, which is then no shortcut.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if ((ctrlKey || metaKey) && !altKey) return `Control+${key}`;
  return shiftKey && key.length > 1 ? `Shift+${key}` : key;
}

/**
 * @param {number | undefined} distance
 * @returns The move that is so far from the shown line at its last fork, if there is one.
 */
function alternativeAt(distance) {
  if (!distance) return undefined;
  const forks = lineTo(currentPosition()).filter(({ parent }) => parent?.children[1]);
  const chosen = forks.at(-1);
  const moves = chosen?.parent?.children ?? [];
  return chosen && !chosen.isGuess ? moves[moves.indexOf(chosen) + distance] : undefined;
}

/** @param {string} id */
function focus(id) {
  const field = document.getElementById(id);
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}

/** @param {string} selector */
function press(selector) {
  const control = document.querySelector(selector);
  if (control instanceof HTMLElement && !control.hidden) control.click();
}
