// Shows the opponent's move, an offer or a time-out on a page that is left open.

import { gameElement, gameUrl, visit } from "./navigation.js";

const PERIOD_MS = 10_000;

export function watchForChanges() {
  setInterval(refresh, PERIOD_MS);
  document.addEventListener("visibilitychange", refresh);
}

/** @returns {Promise<void>} */
async function refresh() {
  if (document.hidden || gameElement().dataset.status !== "running") return;
  const response = await fetch(`/api/v1/games/${gameElement().dataset.id}`).catch(() => undefined);
  if (!response?.ok) return;
  /** @type {{ seq: number, status: string, draw_offer: string | null }} */
  const game = await response.json();
  const shown = gameElement().dataset;
  const isSame =
    String(game.seq) === shown.seq &&
    game.status === shown.status &&
    (game.draw_offer ?? "") === shown.drawOffer;
  if (!isSame && !isReaderBusy()) await visit(gameUrl({}));
}

/** Whether redrawing would take away something that the reader is doing or looking at. */
function isReaderBusy() {
  const game = gameElement();
  const fields = [...game.querySelectorAll("textarea"), ...game.querySelectorAll("input")];
  const hasTyped = fields.some((field) => field.value !== field.defaultValue);
  return (
    hasTyped || game.querySelector("details[open] form, .is-selected, #undo, #step-next") !== null
  );
}
