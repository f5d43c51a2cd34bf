// The position editor without page loads. Each change is a step that the server takes on the
// editor's address. Steps are sent in order, and the board shows them before they are answered.

import { enableBoard, keepFocus, toolNamed } from "./editor-board.js";
import { setUrl, update } from "./navigation.js";
import { fetchPage, pauseBeforeRetry, watchConnection } from "./network.js";
import { replace, snapshot } from "./patch.js";

/** @typedef {string[][]} Step Parameters to set in the address. */

const editor = /** @type {HTMLElement} */ (document.getElementById("editor"));
/** @type {Step[]} */
const steps = [];
/** Settles once every step so far has been answered. */
let answered = Promise.resolve();

/** @param {Step} step */
function take(step) {
  if (steps.push(step) === 1) answered = sendSteps();
}

async function sendSteps() {
  let address = editor.dataset.address ?? "";
  for (let step = steps[0]; step; step = steps[0]) {
    const url = new URL(address, location.href);
    for (const [name = ""] of step) url.searchParams.delete(name);
    for (const [name = "", value = ""] of step) url.searchParams.append(name, value);
    const fresh = (await fetchPatiently(url)).getElementById("editor");
    if (!fresh) return location.assign(url);
    address = fresh.dataset.address ?? "";
    steps.shift();
    if (steps.length === 0) show(fresh, new URL(address, url));
  }
}

/** @param {URL} url */
async function fetchPatiently(url) {
  for (let failures = 0; ; failures++) {
    const answer = await fetchPage(url).catch(() => pauseBeforeRetry(failures));
    if (answer) return answer.page;
  }
}

/**
 * @param {HTMLElement} fresh
 * @param {URL} url
 */
function show(fresh, url) {
  keepFocus(() => {
    update(editor, fresh, "answer", url);
    // The board has been drawn on, so it may differ even where the server's has not changed.
    const [board, freshBoard] = [editor, fresh].map((it) => it.querySelector(".board"));
    if (board && freshBoard) replace(board, freshBoard);
  });
  for (const field of editor.querySelectorAll("input")) {
    if (field !== document.activeElement) field.value = field.defaultValue;
    field.checked = field.defaultChecked;
  }
  setUrl(url);
}

/** @param {MouseEvent} event */
async function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  if ("step" in link.dataset) {
    event.preventDefault();
    if (link.dataset.tool) {
      toolNamed()?.removeAttribute("aria-current");
      link.setAttribute("aria-current", "true");
    }
    // A link's own parameter is its last.
    take([...new URL(link.href).searchParams].slice(-1));
  } else if (steps.length > 0 && link.id) {
    // The link still leads to an earlier position.
    event.preventDefault();
    await answered;
    document.getElementById(link.id)?.click();
  }
}

/** @param {Event} event */
function applyDetails(event) {
  const form = event.target instanceof Element && event.target.closest("form#details");
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  if (!form.reportValidity()) return;
  // The hidden fields repeat the address, which later steps may have changed.
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  take(fields.filter(([name]) => !form.querySelector(`[type="hidden"][name="${name}"]`)));
}

snapshot(editor);
watchConnection();
enableBoard(editor, take);
editor.addEventListener("click", followLink);
editor.addEventListener("change", applyDetails);
editor.addEventListener("submit", applyDetails);
document.getElementById("apply")?.setAttribute("hidden", "");
document.getElementById("editor-keys")?.removeAttribute("hidden");
