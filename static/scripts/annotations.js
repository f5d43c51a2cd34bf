// Keeps the form with a position's comment, glyphs and drawings in step with the analysis board, and
// saves it as the user goes. Without scripts the same form is sent by its button.

import { showAside } from "./drafts.js";
import { pin } from "./patch.js";
import { beforeEachTask, perform } from "./queue.js";
import { readShapes, setShapes } from "./shapes.js";
import { changed, currentPosition, state } from "./state.js";

/** @import { Annotation } from "./frames.js" */
/** @import { Refusal, Task } from "./state.js" */

/** Typing is saved after a pause of this length. */
const PAUSE_MS = 800;
const TEXTS = /** @type {const} */ (["comment", "introduction", "shapes"]);
/** @type {Annotation} */
const BLANK = { comment: "", introduction: "", shapes: "", glyphs: [] };

/** What the user began to change. The server refuses to replace anything else. */
let seen = BLANK;
/**
 * Whether the form holds something that has not been sent. After a `conflict`, only the button
 * sends it, so that typing on cannot replace another device's text.
 * @type {"typed" | "refused" | "conflict" | undefined}
 */
let unsent;
let pause = 0;

export function enableAnnotations() {
  beforeEachTask((task) => task.annotation || leave());
  document.addEventListener("input", ({ target }) => {
    if (!isInForm(target) || target.name === "pen" || unsent === "conflict") return;
    unsent = "typed";
    clearTimeout(pause);
    const delay = target.type === "textarea" ? PAUSE_MS : 0;
    // Half of an arrow would be refused.
    if (target.name !== "shapes") pause = setTimeout(save, delay);
    drawSaveState();
  });
  document.addEventListener("submit", onSubmit, { capture: true });
  document.addEventListener("focusout", ({ target }) => isInForm(target) && save());
  document.addEventListener("pointerdown", ({ target }) => isInForm(target) || save());
  document.addEventListener("visibilitychange", save);
  window.addEventListener("beforeunload", (event) => {
    save();
    if (isUnsaved()) event.preventDefault();
  });
}

/** Whether the user has made a change that the server is to keep, and does not have yet. */
export function isUnsaved() {
  return unsent !== undefined || isSaving();
}

export function isSaving() {
  return state.queue.some((task) => task.annotation || (state.board.isStored && task.parameters));
}

export function drawAnnotation() {
  const element = form();
  if (!element) return;
  pin(element);
  if (!unsent) fill((seen = currentAnnotation()));
  setShapes(readShapes(field("shapes").value));
  const hasIntroduction = field("introduction").value !== "" || startsVariation();
  field("introduction").closest(".field")?.toggleAttribute("hidden", !hasIntroduction);
  // A glyph judges a move, and the start has none.
  element.querySelector("#glyphs")?.toggleAttribute("hidden", !currentPosition().parent);
  drawSaveState();
}

/** @param {string} shapes The arrows and circles that the position is to have. */
export function saveShapes(shapes) {
  field("shapes").value = shapes;
  field("shapes").dispatchEvent(new Event("input", { bubbles: true }));
  save();
}

/** @returns {string | undefined} The colour that the user has chosen to draw with. */
export function penColor() {
  return form() ? field("pen").value : undefined;
}

/**
 * Gives the move the next of the glyphs that a key stands for, and none after the last.
 * @param {string} key
 */
export function cycleGlyph(key) {
  const choices = glyphInputs().filter(({ dataset }) => dataset.key === key);
  const none = glyphInputs().find(({ name, value }) => name === choices[0]?.name && !value);
  const next = choices[choices.findIndex(({ checked }) => checked) + 1] ?? none;
  if (currentPosition().parent) next?.click();
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  if (event.target !== form()) return;
  event.preventDefault();
  unsent = "typed";
  save();
}

function save() {
  clearTimeout(pause);
  if (unsent !== "typed") return;
  unsent = undefined;
  const fields = { ...Object.fromEntries(entries()), edit: "annotate", was: JSON.stringify(seen) };
  const [was, values] = [seen, (seen = read())];
  const refused = (/** @type {Refusal} */ refusal) => takeBack(was, values, refusal);
  perform({ fields, annotation: { position: currentPosition(), values }, refused });
}

/** Call this before the board shows another position. */
function leave() {
  save();
  if (unsent) setAside(read());
  unsent = undefined;
}

/**
 * Gives the user back what the server has not taken: in the form if it is still theirs to mend.
 * @param {Annotation} was
 * @param {Annotation} values
 * @param {Refusal} refusal
 */
function takeBack(was, values, { code, isStillThere }) {
  const hasMovedOn = state.queue.some((task) => task.predict ?? task.parameters ?? task.url);
  if (!isStillThere || hasMovedOn) return setAside(values);
  if (!unsent) fill(state.queue.flatMap((task) => task.annotation?.values ?? []).at(-1) ?? values);
  // This also keeps the user here, if a link was waiting for the save.
  state.queue = [];
  unsent = code === "stale-annotation" ? "conflict" : "refused";
  // Only a conflict shows the user what the server has now.
  seen = unsent === "conflict" ? currentAnnotation() : was;
  changed();
}

/** @param {Annotation} values */
function setAside({ introduction, comment, shapes }) {
  const text = [introduction, comment, shapes].filter((it) => it.trim()).join("\n");
  if (text) showAside(form()?.dataset.setAside, text);
}

/** @returns {Annotation} The annotation of the position that is shown, with the queue's changes. */
function currentAnnotation() {
  const [position, { queue }] = [currentPosition(), state];
  const isHere = (/** @type {Task} */ task, /** @type {number} */ index) =>
    task.annotation?.position === position || queue.slice(index).every((it) => it.annotation);
  return queue.filter(isHere).at(-1)?.annotation?.values ?? position.annotation ?? BLANK;
}

function startsVariation() {
  const position = currentPosition();
  return !position.isGuess && (position.parent?.children[0] ?? position) !== position;
}

function drawSaveState() {
  const [label, isRefused] = [document.getElementById("save-state"), unsent && unsent !== "typed"];
  const name = isRefused ? "refused" : isUnsaved() ? "saving" : "saved";
  if (label) label.textContent = label.dataset[name] ?? "";
  label?.classList.toggle("problem", name === "refused");
  document.getElementById("save-annotation")?.toggleAttribute("hidden", !isRefused);
}

/** @returns {Annotation} */
function read() {
  const chosen = glyphInputs().filter(({ checked, value }) => checked && value);
  const values = { ...BLANK, glyphs: chosen.map(({ value }) => Number(value)) };
  for (const name of TEXTS) values[name] = field(name).value;
  return values;
}

/** @param {Annotation} values */
function fill(values) {
  const words = (/** @type {string} */ text) => text.trim().split(/\s+/).join(" ");
  // The server trims a text, which must not take away the space that the user has just typed.
  for (const name of TEXTS) {
    if (words(field(name).value) !== words(values[name])) field(name).value = values[name];
  }
  for (const input of glyphInputs()) {
    input.checked = !input.value || values.glyphs.includes(Number(input.value));
  }
}

/** @returns {[string, string][]} */
function entries() {
  return [...new FormData(form() ?? undefined)].map(([name, value]) => [name, String(value)]);
}

function form() {
  return /** @type {HTMLFormElement | null} */ (document.getElementById("annotation"));
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form()?.elements.namedItem(name));
}

function glyphInputs() {
  return [...document.querySelectorAll(/** @type {"input"} */ ("#glyphs input"))];
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
function isInForm(target) {
  return target instanceof Element && target.closest("#annotation") !== null;
}
