// Turns taps, drags and typed text into a chosen move, by looking them up among the server's moves.

import { EMPTY, guess, lineTo, STEPS } from "./frames.js";
import { ask, forgetQuestion, perform } from "./queue.js";
import {
  changed,
  clearChoice,
  currentPosition,
  dropQueue,
  isAtPresent,
  knownInput,
  state,
} from "./state.js";

/** @import { Move, Position } from "./frames.js" */
/** @import { Hints, Piece } from "./state.js" */

/**
 * @param {Piece} piece
 * @returns {boolean}
 */
export function canPickUp({ origin, code }) {
  const [input, side] = [knownInput(), state.board.legend.cells[code]?.side];
  if (!side || state.promotions) return false;
  if (!input) return state.board.isAnalysis && !isAtPresent() && !currentPosition().needsButtons;
  return side === input.side && (input.tappedEnd !== "from" || input.candidates.includes(origin));
}

/** @returns {string[]} The squares on which a tap would complete a move. */
export function targets() {
  const [input, origin] = [knownInput(), state.selected?.origin];
  if (!input || state.chosen) return [];
  if (input.setUp) return origin ? input.setUp.squares.filter((square) => square !== origin) : [];
  const isOpen = (/** @type {Move} */ { from }) =>
    origin ? from === origin : input.tappedEnd === "to";
  return (state.promotions ?? input.moves.filter(isOpen)).flatMap(({ to }) => to ?? []);
}

/** @param {Piece} piece */
export function pickUp(piece) {
  forgetQuestion();
  clearChoice();
  state.selected = piece;
  // On the analysis board, the moves of another position are fetched only when they are needed.
  if (!isAtPresent()) void ask();
  changed();
}

export function cancel() {
  if (state.promotions) dropQueue();
  forgetQuestion();
  clearChoice();
  changed();
}

/**
 * @param {string | undefined} square The square that was tapped, or `undefined` for a hand.
 * @param {Piece | undefined} piece The piece there, if it can be picked up.
 */
export function tap(square, piece) {
  const [input, { selected, chosen, board }] = [knownInput(), state];
  const end = input?.tappedEnd;
  const isMeant = (/** @type {Move} */ move) =>
    end ? move[end] === square : !piece && move.from === chosen?.from && move.to === square;
  const meant = input?.moves.filter(isMeant) ?? [];
  const sideOf = (/** @type {Piece} */ { code }) => board.legend.cells[code]?.side;
  const isOtherChoice = piece && selected && sideOf(piece) === sideOf(selected);

  if (meant.length > 0 && !state.promotions) offer(meant);
  else if (state.promotions || (piece && piece.origin === selected?.origin)) cancel();
  else if (selected && square && (targets().includes(square) || !isOtherChoice)) {
    attempt(selected, square);
  } else if (piece) {
    pickUp(piece);
    if (input && targets().length === 0) void ask({ from: piece.origin });
  }
}

/**
 * @param {Piece} piece
 * @param {string} to
 * @param {Hints} [hints]
 */
export function attempt({ origin: from, code }, to, hints) {
  const [input, parameters] = [knownInput(), { from, to }];
  const moves = input?.moves.filter((move) => move.from === from && move.to === to) ?? [];
  /** @type {(position: Position, left: number) => Position} */
  const put = (position, left) =>
    guess(position, { cells: { [from]: left, [to]: code }, last: [] });

  if (moves.length > 0) offer(moves, hints);
  else if (input?.setUp?.squares.includes(to)) {
    perform({ parameters, predict: (at) => put(at, at.frame.cells[to] ?? EMPTY) }, hints);
  } else if (input) inquire(parameters);
  else if (!followLine(from + to, hints)) {
    perform({ parameters, predict: (at) => put(at, EMPTY) }, hints);
  }
}

/** @param {string} text */
export function type(text) {
  const isMeant = (/** @type {Move} */ move) =>
    [move.action, move.text, move.text.replace(/[+#]$/, "")].includes(text.trim());
  const [move, rival] = knownInput()?.moves.filter(isMeant) ?? [];
  if (move && !rival) choose(move);
  else inquire({ move: text });
}

/**
 * Leaves an input to the server, which says what is wrong with it, or reads it as a move after all.
 * @param {Record<string, string | null>} parameters
 */
export function inquire(parameters) {
  if (state.board.isAnalysis || knownInput()?.setUp) return perform({ parameters });
  cancel();
  void ask(parameters);
}

/**
 * @param {Move[]} moves The moves that fit what the user did.
 * @param {Hints} [hints]
 */
function offer(moves, hints) {
  if (moves.every(({ promotion }) => promotion)) {
    forgetQuestion();
    clearChoice();
    state.promotions = moves;
    changed();
  } else if (moves[0]) choose(moves[0], hints);
}

/**
 * Plays a move on the analysis board. In a game, shows it for confirmation, unless it can be taken back.
 * @param {Move} move
 * @param {Hints} [hints]
 */
export function choose(move, hints) {
  if (!state.board.isAnalysis) {
    forgetQuestion();
    clearChoice();
    state.chosen = move;
    changed(hints);
    const form = document.querySelector("#move-form[data-needs-no-confirmation]");
    if (form instanceof HTMLFormElement && !move.confirmation?.allowsClaim) form.requestSubmit();
  } else if (state.queue.length > 0 || !followLine(move.action, hints)) {
    const parameters = { action: move.action };
    perform({ parameters, predict: (position) => guess(position, move.frame) }, hints);
  }
}

/** Submits the set-up once the server has judged every piece that was placed. */
export function finishSetUp() {
  const finish = () => {
    const submission = state.board.input?.setUp?.submission;
    if (submission) choose(submission);
  };
  perform({ finish });
}

/**
 * Steps into the analysis tree, if it has this action already.
 * @param {string} action
 * @param {Hints} [hints]
 * @returns {boolean}
 */
function followLine(action, hints) {
  const isKnown = currentPosition().children.some((child) => child.action === action);
  if (isKnown) perform({ predict: (position) => childBy(position, action) }, hints);
  return isKnown;
}

/** @param {(position: Position) => Position} predict */
export function step(predict) {
  if (!state.delivery) perform({ predict });
}

/**
 * An answer may give the positions of a board in its URL other ids, so the way there is kept too.
 * @param {Position} position
 */
export function goTo(position) {
  const actions = lineTo(position).map(({ action }) => action);
  const byId = () =>
    state.board.isStored && state.board.positions.find(({ id }) => id === position.id);
  step((current) => byId() || actions.reduce(childBy, STEPS.first?.(current) ?? current));
}

/**
 * A game has a single line, whose positions name no action.
 * @param {Position} position
 * @param {string | undefined} action
 * @returns {Position} The position after the action, or the same one if the tree lacks it.
 */
function childBy(position, action) {
  return position.children.find((child) => child.action === action) ?? position;
}
