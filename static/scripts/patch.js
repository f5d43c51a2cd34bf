// Brings a part of the page up to date by touching only what the server has changed since it drew
// it. Everything else stays the same element, and so keeps its text, focus, scrolling and marks.

/** Replaced whole when they change, because other scripts keep state on them. */
const INDIVISIBLE = ".board, [data-countdown], time";

/** @type {WeakMap<Element, Element>} Each element as it was served, before any script or reader. */
const served = new WeakMap();

/** @type {WeakSet<Element>} */
const pinned = new WeakSet();

/**
 * Call it on what comes from the server, before anything changes it.
 * @param {Element} element
 * @param {Element} copy
 */
export function remember(element, copy = /** @type {Element} */ (element.cloneNode(true))) {
  served.set(element, copy);
  const copies = [...copy.children];
  [...element.children].forEach((child, index) => remember(child, copies[index]));
}

/**
 * Leaves the element as it is, for as long as the server still has it.
 * @param {Element} element
 */
export function pin(element) {
  pinned.add(element);
}

/**
 * @param {Element} element
 * @param {Element} fresh
 * @returns {Element} The element, or what is to take its place.
 */
export function patch(element, fresh) {
  const before = served.get(element);
  if (before?.isEqualNode(fresh) || pinned.has(element)) return element;
  if (!before || fresh.matches(INDIVISIBLE)) return adopt(fresh);
  patchAttributes(element, before, fresh);
  patchChildren(element, fresh);
  served.set(element, fresh);
  return element;
}

/**
 * @param {Element} fresh
 * @returns {Element}
 */
function adopt(fresh) {
  const element = document.importNode(fresh, true);
  remember(element, fresh);
  return element;
}

/**
 * @param {Element} element
 * @param {Element} before
 * @param {Element} fresh
 */
function patchAttributes(element, before, fresh) {
  for (const name of new Set([...before.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === before.getAttribute(name)) continue;
    if (value !== null) element.setAttribute(name, value);
    // Only the reader folds a section up.
    else if (name !== "open") element.removeAttribute(name);
  }
}

/**
 * @param {Element} element
 * @param {Element} fresh
 */
function patchChildren(element, fresh) {
  const spare = [...element.children].map((child) => ({
    child,
    key: keyOf(served.get(child) ?? child),
  }));
  const wanted = [...fresh.childNodes].map((node) => {
    if (!(node instanceof Element)) return document.importNode(node);
    const key = keyOf(node);
    const index = spare.findIndex((candidate) => candidate.key === key);
    const [match] = index < 0 ? [] : spare.splice(index, 1);
    return match ? patch(match.child, node) : adopt(node);
  });
  for (const node of [...element.childNodes]) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, index) => {
    const occupant = element.childNodes[index] ?? null;
    if (occupant !== node) element.insertBefore(node, occupant);
  });
}

/**
 * What makes two elements the same one. A button must never come to act on another game.
 * @param {Element} element
 * @returns {string}
 */
function keyOf(element) {
  const name =
    element.id ||
    element.getAttribute("action") ||
    element.getAttribute("name") ||
    element.querySelector(":scope > summary")?.textContent ||
    (element.matches("li, article") && element.querySelector("a")?.getAttribute("href")) ||
    element.classList[0];
  return `${element.tagName} ${name}`;
}
