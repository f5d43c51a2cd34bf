// Lets an article's board follow its text: a chosen move, the arrow keys, and scrolling.

import { apply, STEPS } from "./frames.js";
import { Geometry } from "./geometry.js";
import { drawPosition } from "./reader-board.js";

/** @import { Position, Side } from "./frames.js" */

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next" };
/** The room that is kept between the shown move and the edge of the visible text. */
const MARGIN_PX = 48;

const reader = /** @type {HTMLElement} */ (document.getElementById("reader"));
const panel = /** @type {HTMLElement} */ (reader.querySelector(".reader-board"));
const text = /** @type {HTMLElement} */ (reader.querySelector(".reader-text"));
const [legend, nodes] = ["legend", "data"].map((part) =>
  JSON.parse(document.getElementById(`reader-${part}`)?.textContent ?? ""),
);
const geometry = new Geometry(legend, /** @type {Side} */ (reader.dataset.bottom));

/** @type {(Position & { shapes?: string })[]} By their places in the text. */
const positions = [];
for (const node of nodes) {
  const parent = positions[node.parent];
  const position = { ...node, parent, children: [], frame: apply(parent?.frame, node.frame) };
  parent?.children.push(position);
  positions[node.id] = position;
}
let shown = Number(reader.dataset.at);

/** @param {number} at */
function anchor(at) {
  return /** @type {HTMLElement} */ (document.getElementById(`at-${at}`));
}

/** @param {number} at */
function show(at) {
  const position = positions[at];
  if (!position) return;
  anchor(shown).removeAttribute("aria-current");
  anchor((shown = at)).setAttribute("aria-current", "step");
  drawPosition(panel, geometry, position.frame, position.shapes ?? "");
  document.getElementById("position-text")?.remove();
  for (const [name, step] of Object.entries(STEPS)) {
    const [link, { id }] = [document.getElementById(`step-${name}`), step(position)];
    link?.setAttribute("href", `${reader.dataset.stem}${id}#at-${id}`);
    link?.setAttribute("aria-disabled", String(id === at));
  }
  for (const link of document.querySelectorAll("a")) {
    if (!("followsReader" in link.dataset)) continue;
    const url = new URL(link.href);
    url.searchParams.set("at", String(at));
    url.hash &&= `at-${at}`;
    link.href = url.href;
  }
}

/** @param {number} at */
function choose(at) {
  show(at);
  reveal();
  history.replaceState(null, "", `${reader.dataset.stem}${at}`);
  document.getElementById("announcer")?.replaceChildren(anchor(at).textContent ?? "");
}

/** @returns {number} Where the visible text begins, which on a phone is below the board. */
function topOfText() {
  const board = panel.getBoundingClientRect();
  return board.right > text.getBoundingClientRect().left ? board.bottom : 0;
}

/** Scrolls this window only. `scrollIntoView` would also scroll a page that embeds the article. */
function reveal() {
  const { top, bottom } = anchor(shown).getBoundingClientRect();
  const [upper, lower] = [topOfText(), innerHeight - MARGIN_PX];
  if (top < upper) scrollBy(0, top - upper - MARGIN_PX);
  else if (bottom > lower) scrollBy(0, top - upper - (lower - upper) / 3);
}

/** Once the shown move is out of sight, the board goes to the main line's move that is being read. */
function followScrolling() {
  const [{ top, bottom }, upper] = [anchor(shown).getBoundingClientRect(), topOfText()];
  if (bottom >= upper - 1 && top < innerHeight) return;
  const line = upper + (innerHeight - upper) / 3;
  const moves = [...text.querySelectorAll(".main-line a")];
  const read = moves.filter((move) => move.getBoundingClientRect().top < line).at(-1);
  const at = Number(read?.id.replace("at-", "") ?? 0);
  if (at !== shown) show(at);
}

reader.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a:not(#flip)");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  choose(Number(link.hash.replace("#at-", "")));
});

document.addEventListener("keydown", (event) => {
  const [step, position] = [STEPS[KEYS[event.key] ?? ""], positions[shown]];
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  if (!step || !position || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  choose(step(position).id);
});

if (shown > 0) reveal();
window.addEventListener("scroll", followScrolling, { passive: true });
