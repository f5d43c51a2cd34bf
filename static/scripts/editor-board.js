// Turns taps, drags and keys on the editor's board into steps, and draws what each will do.

import { SQUARE, svg } from "./geometry.js";

/** @import { Step } from "./editor.js" */

/** A press that strays further than this is a drag. */
const DRAG_PX = 6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(step: Step) => void} */
let take;
/** The square that the Tab key stops at. @type {string | undefined} */
let cursor;

/**
 * @param {HTMLElement} editor
 * @param {(step: Step) => void} send
 */
export function enableBoard(editor, send) {
  take = send;
  placeCursor(undefined);
  editor.addEventListener("pointerdown", onPress);
  editor.addEventListener("keydown", onKey);
  editor.addEventListener("dragstart", (event) => event.preventDefault());
  editor.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    if (!square) return;
    event.preventDefault();
    // A pointer's tap has been taken on its release, since the board may be replaced under it.
    if (event.detail === 0) tap(square);
  });
}

/** @param {() => void} replaceBoard */
export function keepFocus(replaceBoard) {
  const focused = squareOf(document.activeElement);
  replaceBoard();
  placeCursor(focused ?? cursor);
  if (focused) spot(focused)?.focus({ preventScroll: true });
}

/**
 * @param {string} [name] Without one, the chosen tool is meant.
 * @returns {HTMLElement | undefined}
 */
export function toolNamed(name) {
  const tools = [...document.querySelectorAll("a")].filter((link) => link.dataset.tool);
  return tools.find((it) => (name ? it.dataset.tool === name : it.ariaCurrent));
}

/** @param {EventTarget | null} target */
function squareOf(target) {
  const element = target instanceof Element ? target.closest("[data-square]") : null;
  return element?.getAttribute("data-square") ?? undefined;
}

/** @param {string | undefined} square */
function spot(square) {
  return /** @type {SVGElement | null} */ (document.querySelector(`[data-square="${square}"]`));
}

/** @param {string | undefined} square */
function placeCursor(square) {
  const spots = [...document.querySelectorAll("[data-square]")];
  cursor = square ?? squareOf(spots[0] ?? null);
  for (const it of spots) it.setAttribute("tabindex", squareOf(it) === cursor ? "0" : "-1");
}

/**
 * @param {Element | null | undefined} holder A square or a tool.
 * @returns {SVGElement | undefined} A copy of its picture, to stand on a square.
 */
function pictureIn(holder) {
  const use = holder?.querySelector("use");
  if (!use) return undefined;
  const isTurned = use.matches("[transform], .is-turned > *");
  const turned = isTurned && { transform: "rotate(180 50 50)" };
  const href = use.getAttribute("href") ?? "";
  return svg("use", { href, width: SQUARE, height: SQUARE, ...turned });
}

/**
 * @param {string | undefined} square
 * @param {SVGElement} [picture]
 */
function draw(square, picture) {
  document.querySelector(".spot.is-selected")?.classList.remove("is-selected");
  spot(square)?.querySelector("use")?.remove();
  if (picture) spot(square)?.append(picture);
}

/** @param {string} square */
function tap(square) {
  const [tool, present] = [toolNamed(), pictureIn(spot(square))];
  const from = squareOf(document.querySelector(".spot.is-selected"));
  if (tool?.dataset.tool !== "move") {
    const picture = pictureIn(tool);
    draw(square, present?.isEqualNode(picture ?? null) ? undefined : picture);
  } else if (from) drawMove(from, square);
  else if (present) spot(square)?.classList.add("is-selected");
  take([["square", square]]);
}

/**
 * @param {string} from
 * @param {string | undefined} to
 */
function drawMove(from, to) {
  const picture = pictureIn(spot(from));
  draw(from);
  draw(to, picture);
}

/**
 * @param {string} tool
 * @param {string} square
 */
function put(tool, square) {
  draw(square, pictureIn(toolNamed(tool)));
  take(Object.entries({ put: tool, square }));
}

/** @param {PointerEvent} press */
function onPress(press) {
  if (press.button !== 0 || !(press.target instanceof Element)) return;
  const holder = press.target.closest("[data-square], [data-tool]");
  if (!holder) return;
  const [from, tool, picture] = [
    squareOf(holder),
    holder.getAttribute("data-tool"),
    pictureIn(holder),
  ];
  const dragged = svg("svg", { class: "dragged", viewBox: "0 0 100 100" }, picture);
  const listening = new AbortController();
  const { signal } = listening;
  signal.addEventListener("abort", () => dragged.remove());

  const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const distance = Math.hypot(clientX - press.clientX, clientY - press.clientY);
    if (picture && distance > DRAG_PX && !dragged.isConnected) document.body.append(dragged);
    Object.assign(dragged.style, { left: `${clientX}px`, top: `${clientY}px` });
  };
  const release = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const to = squareOf(document.elementFromPoint(clientX, clientY));
    if (from && from === to) tap(from);
    else if (from && dragged.isConnected) {
      drawMove(from, to);
      take(Object.entries({ put: "move", from, square: to ?? "" }));
    } else if (tool && to && dragged.isConnected) put(tool, to);
    listening.abort();
  };
  window.addEventListener("pointermove", follow, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", () => listening.abort(), { signal });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [square, arrow] = [squareOf(event.target), ARROWS[event.key]];
  if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
  if (arrow) moveCursor(square, arrow);
  else if (event.key === " ") tap(square);
  else if (event.key === "Delete" || event.key === "Backspace") put("erase", square);
  else if (toolNamed(event.key)) put(event.key, square);
  else return;
  event.preventDefault();
}

/**
 * @param {string} square
 * @param {[number, number]} direction
 */
function moveCursor(square, [right, down]) {
  const [x = 0, y = 0] = spot(square)?.getAttribute("transform")?.match(/\d+/g)?.map(Number) ?? [];
  const place = `translate(${x + right * SQUARE} ${y + down * SQUARE})`;
  const next = squareOf(document.querySelector(`.spot[transform="${place}"]`));
  placeCursor(next ?? square);
  spot(cursor)?.focus();
}
