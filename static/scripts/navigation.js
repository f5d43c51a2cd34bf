// Follows the game page's own links by swapping the game in place. The server still draws everything.

import { updateTimes } from "./times.js";

/** @type {Record<string, string>} The link that each key follows. */
const KEYS = { ArrowLeft: "step-previous", ArrowRight: "step-next", Escape: "undo" };

/** @type {AbortController | undefined} */
let loading;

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
 * Shows the game as the address describes it. If that fails, the browser loads the address and
 * so shows why.
 * @param {URL} url
 * @returns {Promise<void>}
 */
export async function visit(url) {
  loading?.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    const html = await (await fetch(url, { signal })).text();
    show(new DOMParser().parseFromString(html, "text/html"), url);
  } catch {
    if (!signal.aborted) location.assign(url);
  }
}

/**
 * Puts the game of a fetched page in place of the one that is shown.
 * @param {Document} page
 * @param {URL} url
 */
export function show(page, url) {
  const game = page.getElementById("game");
  if (!game) throw new Error("the page holds no game");
  const focusedId = document.activeElement?.id ?? "";
  const wanted = game.querySelector("[autofocus]");
  carryOver(gameElement(), game);
  gameElement().replaceWith(game);
  document.querySelector("main > [role=alert]")?.remove();
  document.querySelector(".sections")?.replaceWith(page.querySelector(".sections") ?? "");
  document.title = page.title;
  history.replaceState(null, "", url);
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
  const announcer = document.getElementById("announcer");
  if (announcer) {
    announcer.textContent =
      (game.querySelector("#selection") ?? game.querySelector("#prompt"))?.textContent ?? "";
  }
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
  for (const tag of /** @type {const} */ (["textarea", "select"])) {
    for (const field of newGame.querySelectorAll(tag)) {
      const old = [...oldGame.querySelectorAll(tag)].find(({ id }) => id === field.id);
      if (old) field.value = old.value;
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
    const typed = event.target instanceof HTMLFormElement && new FormData(event.target).get("move");
    if (typeof typed !== "string") return;
    event.preventDefault();
    void visit(gameUrl({ move: typed }));
  });

  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("input, textarea, select");
    if (!isTyping && !event.altKey && !event.metaKey) {
      document.getElementById(KEYS[event.key] ?? "")?.click();
    }
  });
}
