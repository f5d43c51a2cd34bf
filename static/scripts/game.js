// The pages with a board: a game, an archived game and the analysis board. Each works without these
// scripts. They make it answer at once, and keep it usable without a connection.

import { enableAnalysis } from "./analysis.js";
import { isUnsaved } from "./annotations.js";
import { enableControls } from "./controls.js";
import { onPageChange, setUrl } from "./navigation.js";
import { watchConnection } from "./network.js";
import { snapshot } from "./patch.js";
import { enablePointer } from "./pointer.js";
import { perform } from "./queue.js";
import { enableSending, fetchAhead, openInPlace } from "./sending.js";
import { keepPlacements, resumePlacements } from "./set_up.js";
import {
  adoptAnswer,
  adoptUpdate,
  baseUrl,
  changed,
  clearChoice,
  gameElement,
  onChange,
  state,
} from "./state.js";
import { enableTabs, keepTab, resetTabs } from "./tabs.js";
import { boardView, mount, redraw, settle } from "./view.js";

const LAST_VARIANT_KEY = "last variant";

let hadOffer = false;

// A page that updates itself has its snapshot already.
if (!document.querySelector("main[data-live]")) snapshot(gameElement());
watchConnection();
enableTabs(settle);
enablePointer(boardView);
enableAnalysis();
enableControls();
enableSending();
onChange((hints) => {
  redraw(hints);
  keepPlacements();
});
start();
// After a form that was refused, the browser's location is that form's action.
if (location.pathname !== baseUrl().pathname) settle();

onPageChange((cause, url) => {
  if (cause === "new") return start();
  if (cause === "update") adoptUpdate();
  else adoptAnswer();
  const hasOffer = document.getElementById("offer") !== null;
  // A finger that is on its way to Confirm must not decline an offer that has only just appeared.
  if (cause === "update" && hasOffer && !hadOffer) clearChoice();
  hadOffer = hasOffer;
  if (cause === "answer" && state.showsRefusal) showRefusal(url);
  keepTab();
  changed();
  if (cause === "answer" && !state.board.isAnalysis && !state.board.input) void fetchAhead();
});

window.addEventListener("popstate", () => {
  const url = new URL(location.href);
  if (url.hash) resetTabs();
  else if (url.pathname === baseUrl().pathname) perform({ url });
  else if (isUnsaved()) perform({ finish: () => void openInPlace(url) });
  else void openInPlace(url);
});

function start() {
  Object.assign(state, {
    queue: [],
    offersUndo: false,
    isFlipped: baseUrl().searchParams.has("flip"),
  });
  hadOffer = document.getElementById("offer") !== null;
  clearChoice();
  adoptAnswer();
  resetTabs();
  mount();
  pointOutVariant();
  resumePlacements();
  void fetchAhead();
}

/**
 * Keeps the question in the URL, and gives a typed move back to be corrected.
 * @param {URL} url
 */
function showRefusal(url) {
  state.selected = undefined;
  setUrl(url);
  const field = document.getElementById("move");
  if (field instanceof HTMLInputElement) field.value ||= field.defaultValue;
}

/** A player who goes from game to game must not play one by the rules of the last. */
function pointOutVariant() {
  const { variant } = gameElement().dataset;
  if (!variant) return;
  try {
    const isOther = (localStorage.getItem(LAST_VARIANT_KEY) ?? variant) !== variant;
    localStorage.setItem(LAST_VARIANT_KEY, variant);
    gameElement().toggleAttribute("data-is-other-variant", isOther);
    document.getElementById("variant-summary")?.toggleAttribute("hidden", !isOther);
  } catch {
    // The browser blocks its storage, and the title alone names the variant.
  }
}
