// Shows the state whenever it changes, and starts afresh when another game is shown.

import { drawAnnotation } from "./annotations.js";
import { BoardView } from "./board.js";
import { notePageChange } from "./clicks.js";
import { EMPTY, fill } from "./frames.js";
import { animate } from "./motion.js";
import { setUrl } from "./navigation.js";
import { drawPanel, stateName } from "./panel.js";
import { ask } from "./queue.js";
import { clearShapes, drawShapes } from "./shapes.js";
import { playKnock } from "./sound.js";
import { baseUrl, currentFrame, currentPosition, gameElement, state, urlOf } from "./state.js";
import { drawTrays } from "./trays.js";

/** @import { Frame } from "./frames.js" */
/** @import { Hints } from "./state.js" */

/** Browsers limit how often the URL may change, so it waits until the user pauses. */
const SETTLE_MS = 150;

/** @type {BoardView} */
let view;
/** @type {{ frame: Frame, name: string, action?: string }} What was shown last. */
let last;
let settling = 0;

export function boardView() {
  return view;
}

/** Takes over the board that the server has drawn, and replays the move that led to it. */
export function mount() {
  view = new BoardView();
  last = { frame: currentFrame(), name: stateName(), action: state.chosen?.action };
  clearShapes();
  drawAll();
  const { parent } = state.position;
  if (parent && last.name === "present") animate(view, parent.frame, last.frame, false);
}

/** @param {Hints} hints */
export function redraw({ wasDragged = false }) {
  const before = last;
  last = { frame: currentFrame(), name: stateName(), action: state.chosen?.action };
  const isMoved = view.geometry.squares.some(
    (square) => (before.frame.cells[square] ?? EMPTY) !== (last.frame.cells[square] ?? EMPTY),
  );
  if (isMoved) clearShapes();
  drawAll();
  if (isMoved) {
    animate(view, before.frame, last.frame, wasDragged);
    playKnock(countPieces(last.frame) < countPieces(before.frame));
  }
  const asks = (/** @type {string} */ name) => name === "confirm" || name === "promotion";
  // Other buttons have come or gone, perhaps under the second half of a double tap.
  if (last.name !== before.name && (asks(last.name) || asks(before.name))) notePageChange();
  if (last.action && last.action !== before.action) {
    document
      .querySelector(/** @type {"button"} */ ("#move-form .primary"))
      ?.focus({ preventScroll: true });
  }
  announce();
  clearTimeout(settling);
  if (last.action !== before.action) settle();
  else settling = setTimeout(settle, SETTLE_MS);
}

function drawAll() {
  view.draw();
  drawTrays(view.geometry);
  drawAnnotation();
  drawShapes(view);
  drawPanel();
  for (const part of followers()) part.toggleAttribute("inert", isElsewhere());
}

/** Brings the URL up to date, and whatever only the server can say of the position. */
export function settle() {
  // The user may have gone back to another game, which is still being fetched.
  if (state.queue.length > 0 || !location.pathname.startsWith(baseUrl().pathname)) return;
  // The URL of a refusal is that of the question, so that a reload shows the same.
  if (!state.showsRefusal) setUrl(urlOf(state.position, { action: state.chosen?.action ?? null }));
  const isInView = followers().some((part) => part.getClientRects().length > 0);
  if (isInView && isElsewhere() && !state.chosen && !state.promotions) void ask();
}

/** @returns {Element[]} The parts that the server has drawn for one position, such as its FEN. */
function followers() {
  return [...gameElement().querySelectorAll("[data-follows]")];
}

function isElsewhere() {
  return currentPosition() !== state.board.shown;
}

/** Tells screen readers of the selected piece, or else of the panel's heading. */
function announce() {
  const [{ selected, board }, announcer] = [state, document.getElementById("announcer")];
  let text = document.getElementById("prompt")?.textContent ?? currentPosition().lastMove ?? "";
  if (selected) {
    const [{ words, cells }, isInHand] = [board.legend, selected.origin.endsWith("@")];
    const square = isInHand ? "" : view.geometry.label(selected.origin);
    text = fill(isInHand ? words.selectedInHand : words.selected, {
      piece: cells[selected.code]?.name,
      square,
    });
  }
  if (announcer && announcer.textContent !== text) announcer.textContent = text;
}

/**
 * @param {Frame} frame
 * @returns {number}
 */
function countPieces({ cells }) {
  return Object.values(cells).filter((code) => state.board.legend.cells[code]?.side).length;
}
