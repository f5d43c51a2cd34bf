// Follows the game page's own links by swapping the game in place. The server still draws everything.

import { noteArrival } from "./clicks.js";
import { showCopyButtons } from "./copy.js";
import { keepVersion, restoreDrafts, typedFields, versionOf } from "./drafts.js";
import { remember } from "./patch.js";
import { updateTimes } from "./times.js";

/** @type {Record<string, string>} The link that each key follows. */
const KEYS = { ArrowLeft: "step-previous", ArrowRight: "step-next", Escape: "undo" };

/** What leads away from the page and then back to its address. */
const WAYS_BACK = [
  '.footer [name="next"]',
  '.account [href^="/login"]',
  '.account [href^="/register"]',
];

/** @type {AbortController | undefined} */
let loading;
let latestVisit = Promise.resolve();

/** @returns {HTMLElement} */
function gameElement() {
  return /** @type {HTMLElement} */ (document.getElementById("game"));
}

/**
 * The game's address with these parameters, keeping the board turned as it is.
 * @param {Record<string, string>} parameters
 * @returns {URL}
 */
export function gameUrl(parameters) {
  const url = new URL(gameElement().dataset.base ?? "", location.href);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url;
}

/**
 * Fails if the server cannot be reached, is at fault or asks for patience.
 * @param {URL} url
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ page: Document, url: URL }>} The page, and its address after any redirect.
 */
export async function fetchPage(url, signal) {
  const response = await fetch(url, { signal });
  const { status } = response;
  if (status >= 500 || status === 429) throw new Error(`${url} gave ${status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, url: new URL(response.url) };
}

/**
 * Shows the game as the address describes it. If that fails, the browser loads the address and
 * so shows why.
 * @param {URL} url
 * @returns {Promise<void>}
 */
export function visit(url) {
  loading?.abort();
  loading = new AbortController();
  const { signal } = loading;
  latestVisit = fetchPage(url, signal)
    .then((fetched) => show(fetched.page, fetched.url))
    .catch(() => {
      if (!signal.aborted) location.assign(url);
    });
  return latestVisit;
}

/** Waits for the step that the reader is taking, if any. */
export async function visitsDone() {
  let awaited;
  while (awaited !== latestVisit) await (awaited = latestVisit);
}

/** Tells a screen reader where the game stands. */
export function announce() {
  const news = document.getElementById("selection") ?? document.getElementById("prompt");
  document.getElementById("announcer")?.replaceChildren(news?.textContent ?? "");
}

/**
 * Puts the game of a fetched page in place of the one that is shown.
 * @param {Document} page
 * @param {URL} url
 */
function show(page, url) {
  const game = page.getElementById("game");
  if (!game) throw new Error("the page holds no game");
  const focusedId = document.activeElement?.id ?? "";
  const wanted = game.querySelector("[autofocus]");
  remember(game);
  carryOver(gameElement(), game);
  gameElement().replaceWith(game);
  noteArrival();
  document.querySelector("main > [role=alert]")?.remove();
  document.title = page.title;
  history.replaceState(null, "", url);
  for (const selector of WAYS_BACK) {
    document.querySelector(selector)?.replaceWith(page.querySelector(selector) ?? "");
  }
  restoreDrafts();
  showCopyButtons();
  updateTimes();

  const list = game.querySelector(".moves");
  const current = list?.querySelector("[aria-current]");
  if (list && current) {
    list.scrollTop +=
      current.getBoundingClientRect().top -
      list.getBoundingClientRect().top -
      list.clientHeight / 2;
  }
  if (wanted instanceof HTMLElement) wanted.focus();
  else document.getElementById(focusedId)?.focus({ preventScroll: true });
  announce();
}

/**
 * Keeps the sections that the reader has opened, and what they have entered there.
 * @param {Element} oldGame
 * @param {Element} newGame
 */
function carryOver(oldGame, newGame) {
  const title = (/** @type {Element} */ section) => section.querySelector("summary")?.textContent;
  const opened = [...oldGame.querySelectorAll("details[open]")].map(title);
  for (const section of newGame.querySelectorAll("details")) {
    section.open ||= opened.includes(title(section));
  }
  const entered = [...typedFields(), ...oldGame.querySelectorAll("select")];
  for (const tag of /** @type {const} */ (["textarea", "select"])) {
    for (const field of newGame.querySelectorAll(tag)) {
      const old = entered.find(({ id }) => id === field.id);
      if (!old) continue;
      field.value = old.value;
      keepVersion(field, versionOf(old));
    }
  }
}

export function enableGameNavigation() {
  document.addEventListener("click", (event) => {
    const href =
      event.target instanceof Element && event.target.closest("#game a")?.getAttribute("href");
    if (!href || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const url = new URL(href, location.href);
    if (url.pathname !== gameUrl({}).pathname || url.hash) return;
    event.preventDefault();
    void visit(url);
  });

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.method !== "get" || !form.closest("#game")) {
      return;
    }
    // A field called `action` hides the property of that name.
    const url = new URL(form.getAttribute("action") ?? "", location.href);
    if (url.pathname !== gameUrl({}).pathname) return;
    event.preventDefault();
    url.search = "";
    new FormData(form, event.submitter).forEach((value, name) =>
      url.searchParams.append(name, String(value)),
    );
    void visit(url);
  });

  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("input, textarea, select");
    if (isTyping || event.altKey || event.metaKey || event.ctrlKey) return;
    // A move can be typed without first going to its field: the key lands where the focus is now.
    if (/^[\p{L}\d]$/u.test(event.key)) document.getElementById("move")?.focus();
    else document.getElementById(KEYS[event.key] ?? "")?.click();
  });
}
