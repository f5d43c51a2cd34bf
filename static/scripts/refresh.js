// Keeps a page that is left open up to date. While a game or a challenge can still change, the
// server marks it with a version.

import { gameUrl, show } from "./navigation.js";

const PERIOD_MS = 10_000;

export function watchForChanges() {
  setInterval(refresh, PERIOD_MS);
  document.addEventListener("visibilitychange", refresh);
}

/** @returns {Promise<void>} */
async function refresh() {
  if (document.hidden || !versionOf(document)) return;
  const game = document.getElementById("game");
  const url = game ? gameUrl({}) : new URL(location.href);
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (versionOf(fresh) === versionOf(document)) return;
  if (!game) location.reload();
  else if (!isReaderBusy()) show(fresh, url);
}

/**
 * @param {Document} page
 * @returns {string | null | undefined}
 */
function versionOf(page) {
  return page.querySelector("[data-version]")?.getAttribute("data-version");
}

/** Whether redrawing would take away something that the reader is doing or looking at. */
function isReaderBusy() {
  const fields = [...document.querySelectorAll("textarea"), ...document.querySelectorAll("input")];
  const hasTyped = fields.some((field) => field.value !== field.defaultValue);
  return hasTyped || document.querySelector(".is-selected, #undo, #step-next") !== null;
}
