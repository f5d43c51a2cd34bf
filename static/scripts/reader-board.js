// Draws one position of an article, in place of the one that the server drew.

import { EMPTY, fill, HOLE } from "./frames.js";
import { SQUARE, svg } from "./geometry.js";

/** @import { Frame, Tray } from "./frames.js" */
/** @import { Geometry } from "./geometry.js" */

const WHOLE_SQUARE = { width: SQUARE, height: SQUARE };

/**
 * @param {Element} panel
 * @param {Geometry} geometry
 * @param {Frame} frame
 * @param {string} shapes The server's markup of the arrows and circles.
 */
export function drawPosition(panel, geometry, frame, shapes) {
  const drawn = svg("g", { class: "shapes" });
  drawn.innerHTML = shapes;
  const spots = geometry.squares.map((square) => spot(geometry, frame, square));
  for (const old of panel.querySelectorAll(".spot, .trail, .shapes")) old.remove();
  panel.querySelector(".board")?.append(trail(geometry, frame), ...spots, drawn);

  const [white = [], black = []] = frame.trays?.hands ?? [];
  const hands = geometry.bottom === "white" ? [black, white] : [white, black];
  panel.querySelectorAll(".hand").forEach((hand, index) => {
    hand.replaceChildren(...held(geometry, hands[index] ?? []));
  });
}

/**
 * @param {Geometry} geometry
 * @param {Frame} frame
 * @param {string} square
 */
function spot(geometry, { cells, last, check, marked }, square) {
  const code = cells[square] ?? EMPTY;
  const marks = { last: last.includes(square), check: check === square, marked: marked === square };
  const classes = Object.entries(marks).flatMap(([name, isOn]) => (isOn ? `is-${name}` : []));
  const transform = `translate(${geometry.corner(square)})`;
  return svg(
    "g",
    { class: ["spot", ...classes].join(" "), transform, "data-square": square },
    code === HOLE && svg("rect", { class: "hole", ...WHOLE_SQUARE }),
    svg("rect", { class: "tint", ...WHOLE_SQUARE }),
    geometry.picture(code),
  );
}

/**
 * @param {Geometry} geometry
 * @param {Frame} frame
 */
function trail(geometry, { run }) {
  const centre = (/** @type {number[]} */ corner) => corner.map((at) => at + SQUARE / 2);
  const steps = run ? geometry.halfSteps(run) : [];
  const d = steps.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join("");
  return svg("path", { class: "trail", d });
}

/**
 * @param {Geometry} geometry
 * @param {Tray} pieces
 */
function held(geometry, pieces) {
  const { words, cells } = geometry.legend;
  return pieces.map(([code, count]) => {
    const ariaLabel = fill(words.held, { count, piece: cells[code]?.name });
    const element = Object.assign(document.createElement("span"), {
      className: "held",
      role: "img",
      ariaLabel,
    });
    element.append(svg("svg", { class: "piece", viewBox: "0 0 100 100" }, geometry.picture(code)));
    if (count > 1) {
      element.append(Object.assign(document.createElement("b"), { textContent: count }));
    }
    return element;
  });
}
