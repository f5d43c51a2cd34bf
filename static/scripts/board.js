// Draws the board's squares from the state, in place of those that the server drew.

import { EMPTY, fill, FOG, HOLE } from "./frames.js";
import { Geometry, SQUARE, svg } from "./geometry.js";
import { canPickUp, targets } from "./moves.js";
import { pin } from "./patch.js";
import { currentFrame, currentPosition, gameElement, knownInput, state } from "./state.js";

/** @import { Frame, Side } from "./frames.js" */
/** @import { Piece } from "./state.js" */

const WHOLE_SQUARE = { width: SQUARE, height: SQUARE };

/** @type {WeakMap<Element, string>} What each element was last drawn with. */
const contents = new WeakMap();

export class BoardView {
  constructor() {
    this.element = /** @type {SVGSVGElement} */ (gameElement().querySelector(".board"));
    /** The server's side at the bottom, and whether that was the flipped board. */
    this.drawn = {
      bottom: /** @type {Side} */ (
        document.querySelector('[data-place="bottom"]')?.id.replace("bar-", "")
      ),
      isFlipped: state.isFlipped,
    };
    this.geometry = new Geometry(state.board.legend, this.drawn.bottom);
    /** @type {Map<string, SVGElement>} */
    this.spots = new Map();
    this.weather = svg("g", {});
    this.squares = svg("g", {});
    for (const old of this.element.querySelectorAll(".spot, .fog, .fog-lines, .trail, .shapes")) {
      old.remove();
    }
    gameElement().querySelector(".square-buttons")?.remove();
    this.element.append(this.weather, this.squares);
    // What moves or is drawn by hand lies over the board, and never takes a click.
    this.effects = svg("g", {});
    this.shapes = svg("g", {});
    const viewBox = this.element.getAttribute("viewBox") ?? "";
    const overlay = { class: "overlay", viewBox, "aria-hidden": "true" };
    this.element.after(svg("svg", overlay, this.effects, this.shapes));
    if (this.element.parentElement) pin(this.element.parentElement);
  }

  draw() {
    const isTurned = state.isFlipped !== this.drawn.isFlipped;
    const bottom = (this.drawn.bottom === "white") === isTurned ? "black" : "white";
    if (this.spots.size === 0 || bottom !== this.geometry.bottom) this.layOut(bottom, isTurned);
    const [frame, marks] = [currentFrame(), currentMarks()];
    let hasLinks = false;
    for (const [square, spot] of this.spots) {
      const code = frame.cells[square] ?? EMPTY;
      const classes = Object.keys(marks).filter((name) => marks[name]?.includes(square));
      spot.setAttribute("class", ["spot", ...classes.map((name) => `is-${name}`)].join(" "));
      this.drawContent(spot, code, frame.run?.victims[square]);
      const label = this.labelOf(square, code, classes);
      makeLink(spot, label, pieceOn(square, code));
      hasLinks ||= label !== undefined;
    }
    this.element.setAttribute("role", hasLinks ? "group" : "img");
    this.drawWeather(frame);
  }

  /**
   * @param {Side} bottom
   * @param {boolean} isTurned Whether that is the other side than the server drew.
   */
  layOut(bottom, isTurned) {
    const { legend } = state.board;
    const { squares, width, height } = (this.geometry = new Geometry(legend, bottom));
    const spotAt = (/** @type {string} */ square) =>
      svg("g", { transform: `translate(${this.geometry.corner(square)})`, "data-square": square });
    this.spots = new Map(squares.map((square) => [square, spotAt(square)]));
    this.squares.replaceChildren(...this.spots.values());
    this.element.setAttribute("aria-label", legend.titles[bottom]);
    for (const path of this.element.querySelectorAll(".pattern, .flag")) {
      path.setAttribute("transform", `rotate(${isTurned ? 180 : 0} ${width / 2} ${height / 2})`);
    }
    const labels = [legend.files, legend.ranks].flatMap((it) =>
      isTurned ? [...it].reverse() : it,
    );
    this.element.querySelectorAll(".coordinates text").forEach((text, index) => {
      text.textContent = labels[index] ?? "";
    });
  }

  /**
   * @param {SVGElement} spot
   * @param {number} code
   * @param {number | undefined} victim The piece that the Behemoth has just destroyed there.
   */
  drawContent(spot, code, victim) {
    if (!isOutdated(spot, `${code} ${victim}`)) return;
    const picture = this.geometry.picture(code);
    const aside = picture && { transform: "translate(56 0) scale(.46)" };
    const cross = svg("path", { d: "M24 24l52 52m0-52l-52 52" });
    const parts = [
      code === HOLE && svg("rect", { class: "hole", ...WHOLE_SQUARE }),
      svg("rect", { class: "tint", ...WHOLE_SQUARE }),
      picture,
      svg("circle", {
        cx: 50,
        cy: 50,
        ...(picture ? { class: "ring", r: 45 } : { class: "dot", r: 15 }),
      }),
      victim && svg("g", { class: "victim", ...aside }, this.geometry.picture(victim), cross),
    ];
    spot.replaceChildren(...parts.filter((part) => part instanceof Element));
  }

  /**
   * @param {string} square
   * @param {number} code
   * @param {string[]} marks
   * @returns {string | undefined} What a screen reader calls the square, if it can be activated.
   */
  labelOf(square, code, marks) {
    const { words, cells } = state.board.legend;
    const isMark = knownInput()?.tappedEnd === "to";
    let text = pieceOn(square, code) && words.square;
    if (marks.includes("selected")) text = words.selectedSquare;
    if (marks.includes("target")) text = isMark ? words.markable : words.target;
    return (
      text && fill(text, { square: this.geometry.label(square), content: cells[code]?.content })
    );
  }

  /**
   * Draws the fog and the Behemoth's trail.
   * @param {Frame} frame
   */
  drawWeather({ cells, run }) {
    const fogged = this.geometry.squares.filter((square) => cells[square] === FOG).sort();
    const fog = (/** @type {string} */ figure) =>
      fogged.map((square) => `M${this.geometry.corner(square)}${figure}`).join("");
    const centre = (/** @type {number[]} */ point) => point.map((at) => at + SQUARE / 2);
    const halves = run ? this.geometry.halfSteps(run) : [];
    const paths = {
      fog: fog("h100v100h-100z"),
      "fog-lines": fog("m0 50l50-50m50 0l-100 100m50 0l50-50"),
      trail: halves.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join(""),
    };
    if (!isOutdated(this.weather, paths.fog + paths.trail)) return;
    const drawn = Object.entries(paths).filter(([, d]) => d);
    this.weather.replaceChildren(...drawn.map(([name, d]) => svg("path", { class: name, d })));
  }
}

/** @returns {Record<string, (string | undefined)[]>} The squares that bear each mark. */
function currentMarks() {
  const [frame, input] = [currentFrame(), state.chosen ? null : knownInput()];
  const isBlaming = (state.showsRefusal || !input?.isRefused) && state.queue.length === 0;
  return {
    last: frame.last,
    check: [frame.check],
    marked: [frame.marked],
    ravaged: Object.keys(frame.run?.victims ?? {}),
    selected: [state.selected?.origin ?? state.promotions?.[0]?.from],
    target: targets(),
    candidate: input?.candidates ?? [],
    culprit: (isBlaming && input?.culprits) || [],
  };
}

/**
 * @param {string} square
 * @param {number} code
 * @returns {Piece | undefined} The piece that a press on the square picks up, if any.
 */
function pieceOn(square, code) {
  const { cells } = currentPosition().frame;
  const { from, to } = state.chosen ?? {};
  // The piece of a move that awaits confirmation can be taken from where it has landed.
  const piece =
    from && square === to ? { origin: from, code: cells[from] ?? code } : { origin: square, code };
  const isThere = square === to || cells[square] === code;
  return isThere && canPickUp(piece) ? piece : undefined;
}

/**
 * Makes an element a link for the keyboard and for screen readers, or makes it none.
 * @param {Element} element
 * @param {string | undefined} label
 * @param {Piece | undefined} piece The piece that it picks up.
 */
export function makeLink(element, label, piece) {
  const attributes = {
    role: label && "link",
    tabindex: label && "0",
    "aria-label": label,
    "data-origin": piece?.origin,
    "data-code": piece?.code,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * Tells whether an element was last drawn with other content, and notes this content.
 * @param {Element} element
 * @param {string} content
 * @returns {boolean}
 */
export function isOutdated(element, content) {
  const isSame = contents.get(element) === content;
  contents.set(element, content);
  return !isSame;
}
