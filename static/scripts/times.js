// Counts the clocks down, and shows moments in the reader's own time zone.

const UNITS = /** @type {const} */ ([
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

// The site's English is British, with the day before the month.
const locale = document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang;

/** @type {WeakMap<Element, number>} When each clock runs out, by this browser's own time. */
const deadlines = new WeakMap();

export function enableTimes() {
  updateTimes();
  setInterval(updateTimes, 1000);
}

export function updateTimes() {
  for (const clock of document.querySelectorAll("[data-countdown]")) {
    const deadline =
      deadlines.get(clock) ?? Date.now() + 1000 * Number(clock.getAttribute("data-countdown"));
    deadlines.set(clock, deadline);
    const text = roughSpan(Math.max(0, Math.round((deadline - Date.now()) / 1000)));
    if (clock.textContent !== text) clock.textContent = text;
  }
  for (const moment of document.querySelectorAll("time.moment")) {
    const time = new Date(moment.getAttribute("datetime") ?? "");
    moment.textContent = time.toLocaleString(locale, { dateStyle: "long", timeStyle: "short" });
    moment.classList.remove("moment");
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
