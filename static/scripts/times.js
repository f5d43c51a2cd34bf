// Counts the clocks down, and uses the browser's time zone where the reader has chosen none.

const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

// The site's English is British, with the day before the month.
const locale = document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang;

/** @type {WeakMap<Element, number>} When each clock was first seen, by this browser's own time. */
const sightings = new WeakMap();

export function enableTimes() {
  guessZone();
  updateTimes();
  setInterval(updateTimes, 1000);
}

export function updateTimes() {
  for (const clock of document.querySelectorAll("[data-countdown]")) {
    if (clock instanceof HTMLElement) countDown(clock);
  }
  for (const moment of document.querySelectorAll("time.moment")) {
    moment.textContent = new Date(moment.getAttribute("datetime") ?? "").toLocaleString(locale, {
      day: "numeric",
      month: "long",
      year: "numeric",
      hour: "2-digit",
      minute: "2-digit",
      timeZoneName: "short",
    });
    moment.classList.remove("moment");
  }
}

/**
 * A clock waits out the pause that it is in, runs, and stops at the next pause.
 * @param {HTMLElement} clock
 */
function countDown(clock) {
  const seenAt = sightings.get(clock) ?? Date.now();
  sightings.set(clock, seenAt);
  const left = Number(clock.dataset.countdown);
  const runsFor = Number(clock.dataset.runsFor ?? left);
  const running = (Date.now() - seenAt) / 1000 - Number(clock.dataset.pausedFor ?? 0);
  const spent = Math.round(Math.min(Math.max(running, 0), runsFor));
  const text = roughSpan(Math.max(0, left - spent));
  if (clock.textContent !== text) clock.textContent = text;
  // Both figures are rounded, so a second between them is no sign of a pause.
  clock.classList.toggle("is-paused", running < 0 || (running > runsFor && left - runsFor > 1));
  clock.classList.toggle("has-resumed", running >= 0);
}

/** Offers the browser's zone wherever none has been chosen. */
function guessZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const field of document.querySelectorAll("[data-guess-zone]")) {
    if (field instanceof HTMLInputElement) field.value = zone;
    if (field instanceof HTMLSelectElement) {
      const option = [...field.options].find(({ value }) => value === zone);
      if (option) option.selected = true;
    }
  }
}

/**
 * The largest unit and the next, as the server writes them.
 * @param {number} seconds
 * @returns {string}
 */
function roughSpan(seconds) {
  const parts = [];
  let left = seconds;
  for (const [unit, size] of UNITS.filter(([, size]) => size <= Math.max(seconds, 1)).slice(0, 2)) {
    if (left >= size || parts.length === 0) {
      parts.push(
        Math.floor(left / size).toLocaleString(locale, {
          style: "unit",
          unit,
          unitDisplay: "long",
        }),
      );
    }
    left %= size;
  }
  return parts.join(" ");
}
