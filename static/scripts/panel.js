// Keeps what stands beside the board in step with it: the panel with the step that is due, the
// arrows and the list of moves. The server has drawn every part, and these switch between them.

import { fill, lineTo, STEPS } from "./frames.js";
import { currentPosition, gameElement, isAtPresent, state, urlOf } from "./state.js";

/** @import { Position } from "./frames.js" */

/** @returns {"present" | "past" | "promotion" | "confirm"} */
export function stateName() {
  if (state.chosen) return "confirm";
  if (state.promotions) return "promotion";
  return isAtPresent() ? "present" : "past";
}

export function drawPanel() {
  const [game, name, position] = [gameElement(), stateName(), currentPosition()];
  game.dataset.state = name;
  for (const part of game.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-in")?.includes(name));
  }
  write("prompt", heading(position));
  write("past-note", (name === "past" && position.note) || "");
  document.getElementById("selection")?.remove();
  show("refusal", state.showsRefusal);
  if (!state.showsRefusal) document.getElementById("move")?.removeAttribute("aria-invalid");
  const isFinishing = state.queue.some(({ finish }) => finish);
  document.getElementById("set-up-ready")?.setAttribute("aria-disabled", String(isFinishing));
  drawConfirmation();
  drawSteps(position);
  if (state.board.isAnalysis) drawEdits(position, name === "past");
}

/**
 * @param {Position} position
 * @returns {string | undefined} The heading, or `undefined` if it is to stay as it is.
 */
function heading({ status, lastMove }) {
  const { words } = state.board.legend;
  if (state.delivery) return words[state.delivery];
  if (state.chosen) return fill(state.chosen.confirmation?.question, { move: state.chosen.text });
  if (state.promotions) return words.promotion;
  if (isAtPresent()) return document.getElementById("prompt")?.dataset.present;
  if (state.board.isAnalysis) return status;
  return lastMove ? fill(words.past, { move: lastMove }) : words.start;
}

function drawConfirmation() {
  const [form, { chosen, delivery }] = [document.getElementById("move-form"), state];
  if (!(form instanceof HTMLFormElement) || !chosen?.confirmation) return;
  const { button, ending, sequel, allowsClaim, allowsOffer } = chosen.confirmation;
  form.querySelector('[name="action"]')?.setAttribute("value", chosen.action);
  write("confirm", button);
  write("move-ending", ending ?? "");
  write("move-sequel", sequel ?? "");
  for (const [id, isAllowed] of Object.entries({ claim: allowsClaim, offer: allowsOffer })) {
    show(`${id}-with-move`, isAllowed);
    document.querySelector(`#${id}-with-move input`)?.toggleAttribute("disabled", !isAllowed);
  }
  for (const control of form.querySelectorAll("button")) control.ariaDisabled = String(!!delivery);
  document.getElementById("undo")?.setAttribute("aria-disabled", String(delivery === "sending"));
}

/** @param {Position} position */
function drawSteps(position) {
  for (const [name, step] of Object.entries(STEPS)) {
    const [link, target] = [document.getElementById(`step-${name}`), step(position)];
    link?.setAttribute("href", urlOf(target).href);
    link?.setAttribute("aria-disabled", String(target === position));
  }
  for (const link of document.querySelectorAll("a[data-position]")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const url = new URL(link.href);
    url.searchParams.set(link.dataset.position ?? "", String(position.id));
    link.href = url.href;
  }

  const list = document.querySelector("#game .moves");
  const own = state.board.isAnalysis ? `#at-${position.id}` : `[href$="ply=${position.id}"]`;
  const current = position.isGuess ? null : list?.querySelector(own);
  const marked = [...(list?.querySelectorAll("[aria-current]") ?? [])];
  if (marked.length === 1 && marked[0] === current) return;
  for (const old of marked) old.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "step");
  // The list is a reversed column, whose top lies below zero.
  if (list && marked.length > 0 && !position.parent) list.scrollTop = -list.scrollHeight;
  if (!list || !current) return;
  // `scrollIntoView` would scroll the page too.
  const offset = current.getBoundingClientRect().top - list.getBoundingClientRect().top;
  list.scrollTop += offset - list.clientHeight / 2;
}

/**
 * @param {Position} position
 * @param {boolean} isElsewhere Whether the server drew the page for another position.
 */
function drawEdits(position, isElsewhere) {
  const needsButtons = isElsewhere && position.needsButtons === true;
  show("go-on", needsButtons);
  if (needsButtons) show("typed-move", false);
  show("delete-line", position.parent !== undefined && !position.isPlayed);
  // The moves of the game stay ahead of any variation.
  const canRise = (/** @type {Position} */ it) =>
    !it.isPlayed && (it.parent?.children.find(({ isPlayed }) => !isPlayed) ?? it) !== it;
  show("promote-line", lineTo(position).some(canRise));
  show("undoable", state.offersUndo);
}

/**
 * @param {string} id
 * @param {string | undefined} text
 */
function write(id, text) {
  const element = document.getElementById(id);
  if (element && text !== undefined && element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
function show(id, isShown) {
  document.getElementById(id)?.toggleAttribute("hidden", !isShown);
}
