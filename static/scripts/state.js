// What the user has done on the board since the server drew it. Everything that is shown follows
// from this state, so it outlasts any update of the page.

import { apply, positionAt, readBoard } from "./frames.js";

/** @import { Annotation, Frame, Input, Move, Position } from "./frames.js" */

/** @typedef {{ origin: string, code: number }} Piece A piece on a square or in hand. */

/**
 * Something that the user has done, and that may have to wait for the server.
 * @typedef {object} Task
 * @property {(position: Position) => Position} [predict] Where it leads, as far as the page knows.
 * @property {Record<string, string | null>} [parameters] What to ask the server. `null` removes one.
 * @property {Record<string, string>} [fields] A form to post at the position.
 * @property {{ position: Position, values: Annotation }} [annotation] What those fields note there.
 * @property {(refusal: Refusal) => void} [refused] Runs if the task is refused or dropped.
 * @property {URL} [url] The whole URL to ask for, in place of the parameters.
 * @property {boolean} [isUndoable] It discards moves, so the browser's history keeps them.
 * @property {() => void} [finish] Runs once everything before it is done.
 */

/**
 * @typedef {object} Refusal
 * @property {string} [code] The code of the server's error.
 * @property {boolean} isStillThere Whether the page still shows the position that the task was for.
 */

const board = readBoard();

export const state = {
  board,
  /** The position before the queue's tasks. */
  position: board.shown,
  /** @type {Task[]} */
  queue: [],
  /** @type {Piece | undefined} */
  selected: undefined,
  /** @type {Move[] | undefined} The moves between two squares, while one is being chosen. */
  promotions: undefined,
  /** @type {Move | undefined} The move that awaits confirmation. */
  chosen: undefined,
  /** @type {"sending" | "resending" | undefined} */
  delivery: undefined,
  showsRefusal: false,
  offersUndo: false,
  isFlipped: false,
};

/** @type {(hints: Hints) => void} */
let draw = () => {};

/** @typedef {{ wasDragged?: boolean }} Hints */

/** @param {typeof draw} listener */
export function onChange(listener) {
  draw = listener;
}

/**
 * Call this after changing the state.
 * @param {Hints} hints
 */
export function changed(hints = {}) {
  draw(hints);
}

/** @returns {HTMLElement} */
export function gameElement() {
  return /** @type {HTMLElement} */ (document.getElementById("game"));
}

/** @returns {URL} The URL that the server drew the page for, without any move that was begun. */
export function baseUrl() {
  return new URL(gameElement().dataset.base ?? "", location.href);
}

/** @returns {Position} The position that the user sees, with the queue's tasks done. */
export function currentPosition() {
  const tasks = state.promotions ? [] : state.queue;
  return tasks.reduce((position, task) => task.predict?.(position) ?? position, state.position);
}

/** @returns {Frame} */
export function currentFrame() {
  const { frame } = currentPosition();
  return state.chosen ? apply(frame, state.chosen.frame) : frame;
}

/** Whether the user sees the present position, or a set-up that they are arranging in it. */
export function isAtPresent() {
  let position = currentPosition();
  while (state.board.input?.setUp && position.isGuess && position.parent) {
    position = position.parent;
  }
  return position === state.board.present;
}

/** @returns {Input | null} What the user can do where they are, or `null` if that is not known. */
export function knownInput() {
  return isAtPresent() && !state.delivery ? state.board.input : null;
}

/** Gives up the tasks that wait, since what they were made on top of will not happen. */
export function dropQueue() {
  for (const task of state.queue.splice(0)) task.refused?.({ isStillThere: false });
}

export function clearChoice() {
  state.selected = state.promotions = state.chosen = undefined;
  state.showsRefusal = false;
}

/**
 * Returns the URL of a position, as the user sees the board.
 * @param {Position} position
 * @param {Record<string, string | null>} parameters
 * @returns {URL}
 */
export function urlOf(position, parameters = {}) {
  const [url, { parameter, isAnalysis, present }] = [baseUrl(), state.board];
  const own = {
    flip: state.isFlipped ? "1" : null,
    [parameter]: isAnalysis || position.id !== present.id ? String(position.id) : null,
    // On the analysis board, each side's set-up has an army of its own.
    ...(isAnalysis && position.id !== present.id && { army: null }),
  };
  for (const [name, value] of Object.entries({ ...own, ...parameters })) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url;
}

/** Takes over the position that the server has drawn, and the step towards a move that it shows. */
export function adoptAnswer() {
  const { input, shown, legend } = (state.board = readBoard());
  state.position = shown;
  state.chosen = input?.chosen ?? undefined;
  state.showsRefusal = input?.isRefused ?? document.getElementById("refusal") !== null;
  const [from, to] = input?.promoting ?? [];
  state.promotions = to ? input?.moves.filter((it) => it.from === from && it.to === to) : undefined;
  if (input?.selected) {
    const { selected: origin, side } = input;
    const inHand = legend.cells.findIndex((kind) => kind.origin === origin && kind.side === side);
    state.selected = { origin, code: shown.frame.cells[origin] ?? inHand };
  }
}

/** Takes over a live update. A user who looks at an earlier position stays there. */
export function adoptUpdate() {
  const [before, board] = [state.board, (state.board = readBoard())];
  const wasAtPresent = state.position === before.present;
  state.position = wasAtPresent ? board.present : positionAt(board.positions, state.position.id);
  // A move that was chosen in one position must not be offered for confirmation in another.
  if (board.present.id !== before.present.id || !board.input) clearChoice();
}
