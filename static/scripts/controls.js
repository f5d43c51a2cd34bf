// Answers the links, forms and keys around the board from what the page already knows.

import { positionAt, STEPS } from "./frames.js";
import { cancel, choose, finishSetUp, goTo, inquire, step, type } from "./moves.js";
import { showError } from "./navigation.js";
import { fetchPage, hasConnection } from "./network.js";
import { ask, perform } from "./queue.js";
import { openInPlace, stopResending } from "./sending.js";
import { baseUrl, changed, knownInput, state } from "./state.js";
import { closePopups } from "./tabs.js";

/** @type {Record<string, string>} The arrow that each key stands for. */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
/** How many pixels of a touchpad's scrolling make one step. A notch of a wheel is more. */
const WHEEL_STEP = 40;

/** @type {Record<string, () => void>} What the control with each id does. */
const COMMANDS = {
  ...Object.fromEntries(
    Object.entries(STEPS).map(([name, to]) => [`step-${name}`, () => step(to)]),
  ),
  "to-present": () => goTo(state.board.present),
  flip() {
    state.isFlipped = !state.isFlipped;
    changed();
  },
  undo() {
    if (state.delivery === "sending") return;
    if (state.delivery) stopResending();
    cancel();
  },
  "set-up-ready": finishSetUp,
  "go-on": () => void ask(),
  "undo-edit": () => history.back(),
  "delete-line": () =>
    perform({ parameters: { edit: "delete" }, isUndoable: !state.board.isStored }),
};

let scrolled = 0;

export function enableControls() {
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit, { capture: true });
  document.addEventListener("pointerdown", () => showError(undefined));
  // The welcome page's board has no moves to step through, so keys and the wheel scroll that page.
  if (!document.getElementById("step-next")) return;
  document.addEventListener("keydown", onKey);
  document.addEventListener("wheel", onWheel, { passive: false });
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest("a, button");
  if (!control || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  // On a stored analysis board, buttons take the place of the links that would change it.
  const href = control.getAttribute(control.matches('[form="steps"]') ? "formaction" : "href");
  const command = COMMANDS[control.id];
  if (command) command();
  else if (control.matches('.tree button, [form="tree"]')) goToId(control.getAttribute("value"));
  else if (!href || href.startsWith("#") || !follow(control, new URL(href, location.href))) return;
  event.preventDefault();
}

/**
 * @param {Element} link
 * @param {URL} url
 * @returns {boolean} Whether the link has been dealt with.
 */
function follow(link, url) {
  if (link.hasAttribute("data-in-place")) void openInPlace(url);
  else if (link.closest("#game") && url.pathname === baseUrl().pathname) followWithin(link, url);
  else if (hasConnection()) return false;
  // The browser would replace the game with its page for a missing connection.
  else {
    fetchPage(url, { method: "HEAD" }).then(
      () => location.assign(url),
      () => {},
    );
  }
  return true;
}

/**
 * The server wrote the link for the position that it drew. What the link changes in that is applied
 * to the position that the user has stepped to since.
 * @param {Element} link
 * @param {URL} url
 */
function followWithin(link, url) {
  const [base, wanted] = [baseUrl().searchParams, url.searchParams];
  const names = [...base.keys(), ...wanted.keys()].filter((it) => base.get(it) !== wanted.get(it));
  const changes = Object.fromEntries(names.map((name) => [name, wanted.get(name)]));
  const move = knownInput()?.moves.find(({ action }) => action === changes.action);
  if (link.id === "start-over") perform({ url, isUndoable: true });
  else if (move) choose(move);
  else if ("ply" in changes) goToId(changes.ply);
  else if ("moves" in changes || link.hasAttribute("data-other-board")) perform({ url });
  else inquire(changes);
}

/** @param {string | null | undefined} id */
function goToId(id) {
  goTo(positionAt(state.board.positions, Number(id)));
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const field = document.getElementById("move");
  if (!(field instanceof HTMLInputElement) || event.target !== field.form) return;
  event.preventDefault();
  const text = field.value;
  field.value = "";
  type(text);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  if (event.key === "Escape") return closePopups(null) || COMMANDS.undo?.();
  const { target } = event;
  // An empty field for a move has no use for the arrow keys.
  const isFree = target instanceof HTMLInputElement && target.id === "move" && !target.value;
  if (target instanceof Element && target.matches("input, textarea, select") && !isFree) return;
  const command = COMMANDS[`step-${KEYS[event.key]}`];
  if (command) event.preventDefault();
  command?.();
  // Typing anywhere starts a move: the browser puts the character in the newly focused field.
  if (/^[\p{L}\d]$/u.test(event.key)) document.getElementById("move")?.focus();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  const isOverBoard = event.target instanceof Element && event.target.closest("#game .board");
  if (!isOverBoard || event.ctrlKey || state.chosen) return;
  event.preventDefault();
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  scrolled += isInPixels ? event.deltaY : event.deltaY * WHEEL_STEP;
  if (Math.abs(scrolled) < WHEEL_STEP) return;
  COMMANDS[scrolled > 0 ? "step-next" : "step-previous"]?.();
  scrolled = 0;
}
