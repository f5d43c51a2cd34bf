// Reads what the server says of a board: its positions, and what each legal move would change. The
// scripts know no rule. They apply these changes, and ask the server about everything else.

/** @typedef {"white" | "black"} Side */

/**
 * A kind of cell. Its index in the legend is the code that stands for it in a frame.
 * @typedef {object} CellKind
 * @property {string} content What a screen reader says of it.
 * @property {string | null} sprite
 * @property {Side} [side]
 * @property {string} [name]
 * @property {string} [origin] The name of the piece in hand, such as `N@`.
 */

/**
 * @typedef {object} Legend
 * @property {string[]} files
 * @property {string[]} ranks
 * @property {string} sheet The URL that a sprite's id completes.
 * @property {boolean} turnsFarPieces
 * @property {CellKind[]} cells
 * @property {Record<Side, string>} titles
 * @property {Record<string, string>} words
 */

/** @typedef {[code: number, count: number][]} Tray */
/** @typedef {{ path: string[], step: [number, number], victims: Record<string, number> }} Run */

/**
 * Everything that the board shows of one position. The server sends the same shape as a change,
 * without the cells, trays and checks that stay as they were.
 * @typedef {object} Frame
 * @property {Record<string, number>} cells
 * @property {Record<"hands" | "captured", Tray[]>} [trays] White's tray comes first.
 * @property {number[]} [checks] The checks of White, those of Black, and the checks that win.
 * @property {string[]} last
 * @property {string} [check]
 * @property {string} [marked]
 * @property {Run} [run]
 */

/**
 * What the user has noted at a position of the analysis board, as its form shows it.
 * @typedef {object} Annotation
 * @property {string} comment
 * @property {string} introduction The comment before the move.
 * @property {string} shapes Such as `Ge2e4, Rd5`.
 * @property {number[]} glyphs
 */

/**
 * @typedef {object} Position
 * @property {number} id
 * @property {Position | undefined} parent
 * @property {Position[]} children The main line comes first.
 * @property {Frame} frame
 * @property {string} [lastMove]
 * @property {string} [action]
 * @property {string} [status]
 * @property {string} [note]
 * @property {boolean} [needsButtons]
 * @property {Annotation} [annotation]
 * @property {boolean} [isPlayed] It has stood on the board of the game that is analysed.
 * @property {boolean} [isGuess] It is shown until the server has answered.
 */

/**
 * @typedef {object} Confirmation
 * @property {string} question
 * @property {string} button
 * @property {string | null} ending
 * @property {string | null} sequel
 * @property {boolean} allowsClaim
 * @property {boolean} allowsOffer
 */

/**
 * @typedef {object} Move
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} action
 * @property {string} text
 * @property {Frame} frame
 * @property {Confirmation} [confirmation]
 * @property {[code: number, label: string]} [promotion]
 */

/**
 * What the user can do in the present position.
 * @typedef {object} Input
 * @property {Side} side
 * @property {"from" | "to" | null} tappedEnd
 * @property {Move[]} moves
 * @property {{ squares: string[], submission: Move | null } | null} setUp
 * @property {string[]} candidates
 * @property {string[]} culprits
 * @property {boolean} isRefused
 * @property {string | null} selected
 * @property {[from: string, to: string] | null} promoting
 * @property {Move | null} chosen
 */

/**
 * @typedef {object} Board
 * @property {Legend} legend
 * @property {string} parameter The URL parameter that takes a position's id.
 * @property {boolean} isAnalysis
 * @property {boolean} isStored Whether the server keeps the analysis, so that a change is posted.
 * @property {Position[]} positions
 * @property {Position} shown The position that the server drew the page for.
 * @property {Position} present The position that `input` and the page's status are about.
 * @property {Input | null} input
 */

export const [EMPTY, FOG, HOLE, ICE, BEHEMOTH] = /** @type {const} */ ([0, 1, 2, 3, 4]);

/** @returns {Board} */
export function readBoard() {
  const [legend, { parameter, nodes, shown, present, input }] = ["legend", "data"].map((part) =>
    JSON.parse(document.getElementById(`board-${part}`)?.textContent ?? ""),
  );
  /** @type {Map<number, Position>} */
  const byId = new Map();
  /** @type {Position | undefined} */
  let previous;
  for (const node of nodes) {
    const parent = "parent" in node ? byId.get(node.parent) : previous;
    /** @type {Position} */
    const position = { ...node, parent, children: [], frame: apply(parent?.frame, node.frame) };
    parent?.children.push(position);
    byId.set(position.id, (previous = position));
  }
  const positions = [...byId.values()].sort((one, other) => one.id - other.id);
  const kind = { parameter, isAnalysis: parameter !== "ply", isStored: parameter === "node" };
  const current = positionAt(positions, present);
  if (input?.setUp) current.frame = apply(current.frame, input.setUp.frame);
  for (const move of input ? [...input.moves, input.chosen, input.setUp?.submission] : []) {
    if (move) move.confirmation = input.confirmations[move.confirmation];
  }
  const first = positionAt(positions, shown);
  return { legend, ...kind, positions, shown: first, present: current, input };
}

/**
 * A game never stands still before a roll of the die, so an id may stand for the next position.
 * @param {Position[]} positions
 * @param {number} id
 * @returns {Position}
 */
export function positionAt(positions, id) {
  return /** @type {Position} */ (positions.find((it) => it.id >= id) ?? positions.at(-1));
}

/**
 * @param {Frame | undefined} frame
 * @param {Frame} change
 * @returns {Frame}
 */
export function apply(frame, change) {
  const kept = { trays: frame?.trays, checks: frame?.checks };
  return { ...kept, ...change, cells: { ...frame?.cells, ...change.cells } };
}

/**
 * Returns the position that a change leads to, as long as the server has not confirmed it.
 * @param {Position} parent
 * @param {Frame} change
 * @returns {Position}
 */
export function guess(parent, change) {
  return { id: parent.id, parent, children: [], frame: apply(parent.frame, change), isGuess: true };
}

/** @type {Record<string, (position: Position) => Position>} Where each arrow leads. */
export const STEPS = {
  first: (position) => farthest(position, ({ parent }) => parent),
  previous: (position) => position.parent ?? position,
  next: (position) => position.children[0] ?? position,
  last: (position) => farthest(position, ({ children }) => children[0]),
};

/**
 * @param {Position} position
 * @param {(position: Position) => Position | undefined} step
 * @returns {Position}
 */
function farthest(position, step) {
  for (let next = step(position); next; next = step(next)) position = next;
  return position;
}

/**
 * @param {Position} position
 * @returns {Position[]} The positions after the start that lead to this one, itself included.
 */
export function lineTo(position) {
  const line = [];
  for (let at = position; at.parent; at = at.parent) line.push(at);
  return line.reverse();
}

/**
 * Completes one of the legend's texts.
 * @param {string | undefined} text
 * @param {Record<string, string | number | undefined>} values
 * @returns {string}
 */
export function fill(text = "", values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
