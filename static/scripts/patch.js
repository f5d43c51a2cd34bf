// Updates a part of the page by applying the difference between the server's previous HTML and its
// new HTML. What the server has not changed is left alone, and so keeps its typed text, focus,
// scroll position and the classes that scripts have set.
//
// idiomorph and morphdom compare the new HTML with the live page instead, so they would need these
// snapshots and keys too. They also detach the siblings of an inserted element, which loses the
// user's place in the conversation when a message arrives.

/** Elements that are replaced whole when they change, because other scripts keep state on them. */
const REPLACED_WHOLE = ".board, [data-countdown], time";

/** @type {WeakMap<Element, Element>} A copy of each element as the server sent it. */
const snapshots = new WeakMap();

/** @type {WeakSet<Element>} */
const pinned = new WeakSet();

/**
 * Records an element and its descendants as the server sent them. Call this before they change.
 * @param {Element} element
 * @param {Element} copy
 */
export function snapshot(element, copy = /** @type {Element} */ (element.cloneNode(true))) {
  snapshots.set(element, copy);
  const copies = [...copy.children];
  [...element.children].forEach((child, index) => snapshot(child, copies[index]));
}

/**
 * Exempts an element from updates. It is still removed once the server no longer sends it.
 * @param {Element} element
 */
export function pin(element) {
  pinned.add(element);
}

/**
 * Updates an element to match `fresh`, which is kept as its snapshot and must not change later.
 * @param {Element} element
 * @param {Element} fresh
 * @returns {Element} The element itself, or a replacement that the caller must insert.
 */
export function patch(element, fresh) {
  const before = snapshots.get(element);
  if (before?.isEqualNode(fresh) || pinned.has(element)) return element;
  if (!before || fresh.matches(REPLACED_WHOLE)) return importElement(fresh);
  patchAttributes(element, before, fresh);
  patchChildren(element, fresh);
  snapshots.set(element, fresh);
  return element;
}

/**
 * Replaces an element whole, with whatever the user has entered in it.
 * @param {Element} element
 * @param {Element} fresh
 * @returns {Element} The replacement.
 */
export function replace(element, fresh) {
  const replacement = importElement(fresh);
  element.replaceWith(replacement);
  return replacement;
}

/**
 * @param {Element} fresh
 * @returns {Element}
 */
function importElement(fresh) {
  const element = document.importNode(fresh, true);
  snapshot(element, fresh);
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
    // Only the user closes a `<details>` section.
    else if (name !== "open") element.removeAttribute(name);
  }
}

/**
 * @param {Element} element
 * @param {Element} fresh
 */
function patchChildren(element, fresh) {
  /** @type {Map<string, Element[]>} An analysis has thousands of children, so none is searched for. */
  const unmatched = new Map();
  for (const child of [...element.children].reverse()) {
    const key = keyOf(snapshots.get(child) ?? child);
    if (!unmatched.get(key)?.push(child)) unmatched.set(key, [child]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    if (!(node instanceof Element)) return document.importNode(node);
    const match = unmatched.get(keyOf(node))?.pop();
    return match ? patch(match, node) : importElement(node);
  });
  const kept = new Set(wanted);
  for (const node of [...element.childNodes]) if (!kept.has(node)) node.remove();
  let occupant = element.firstChild;
  for (const node of wanted) {
    if (occupant === node) occupant = node.nextSibling;
    else element.insertBefore(node, occupant);
  }
}

/**
 * Returns the key that matches an element with its new version. It includes a form's action and
 * a row's link, so that a focused button is never reused for another game.
 * @param {Element} element
 * @returns {string}
 */
function keyOf(element) {
  const name =
    element.getAttribute("id") ||
    element.getAttribute("action") ||
    element.querySelector(":scope > summary")?.textContent ||
    element.getAttribute("name") ||
    (element.matches("li, article") && element.querySelector("a")?.getAttribute("href")) ||
    element.classList[0];
  return `${element.tagName} ${name}`;
}
