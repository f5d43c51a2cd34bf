// Fetches an open page again when its subject has changed, without disturbing its reader.

import { showCopyButtons } from "./copy.js";
import { keepOrphans, typedFields } from "./drafts.js";
import { isSending } from "./forms.js";
import { announce, fetchPage, gameUrl, visitsDone } from "./navigation.js";
import { patch, pin } from "./patch.js";
import { updateTimes } from "./times.js";

/** The least time between two fetches, however fast things change. */
const PAUSE_MS = 300;
const PAUSE_AFTER_FAILURE_MS = 5000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));

let isStale = false;
let isRunning = false;

/** @returns {() => void} Says that the page may be out of date. */
export function enableRefresh() {
  if ("refused" in main.dataset) {
    // The server draws a refusal only once. Only the game page can be updated around it.
    if (!document.getElementById("game")) return () => {};
    main.querySelectorAll("form:has([aria-invalid])").forEach(pin);
  }
  document.addEventListener("visibilitychange", catchUp);
  return () => {
    isStale = true;
    void catchUp();
  };
}

/** A hidden page waits, since fetching it would mark its notices as read. */
async function catchUp() {
  if (isRunning) return;
  isRunning = true;
  while (isStale && !document.hidden) {
    let pause = PAUSE_MS;
    if (!isSending()) {
      isStale = false;
      await refresh().catch(() => {
        isStale = true;
        pause = PAUSE_AFTER_FAILURE_MS;
      });
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  isRunning = false;
}

async function refresh() {
  await visitsDone();
  const game = document.getElementById("game");
  let url = presentAddress();
  let { page } = await fetchPage(url);
  const hasMovedOn = game?.dataset.seq !== page.getElementById("game")?.dataset.seq;
  // A move that was chosen in one position must not be offered for confirmation in another.
  if (game && hasMovedOn && !url.searchParams.has("ply") && url.href !== gameUrl({}).href) {
    url = gameUrl({});
    ({ page } = await fetchPage(url));
  }
  // If the reader has taken a step meanwhile, what it brought is as new as this.
  if (game?.isConnected === false) return;

  const fresh = page.querySelector(game ? "main[data-live] #game" : "main[data-live]");
  if (page.body.dataset.reader !== document.body.dataset.reader) {
    if (typedFields().length === 0) location.replace(url);
  } else if (fresh) {
    update(game ?? main, fresh);
    if (hasMovedOn) history.replaceState(null, "", url);
  }
}

/** @returns {URL} The address that shows the page as the reader has it now. */
function presentAddress() {
  // After a refusal, the browser's own address is the form's.
  const drawn = new URL(main.dataset.address ?? "", location.href);
  const url = drawn.pathname === location.pathname ? new URL(location.href) : drawn;
  url.hash = "";
  // Whoever has stepped to the latest position stays with the latest.
  if (!document.getElementById("step-next")) url.searchParams.delete("ply");
  return url;
}

/**
 * @param {Element} root
 * @param {Element} fresh
 */
function update(root, fresh) {
  const [focused, typed] = [document.activeElement, typedFields()];
  const prompt = () => document.getElementById("prompt")?.textContent;
  const promptBefore = prompt();
  patch(root, fresh);
  showCopyButtons();
  updateTimes();
  if (document.activeElement !== focused && focused instanceof Element) {
    const heir = focused.isConnected ? focused : document.getElementById(focused.id);
    /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
  }
  keepOrphans(typed);
  if (prompt() !== promptBefore) announce();
}
