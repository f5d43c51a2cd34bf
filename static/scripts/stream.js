// One connection to the server's events, kept up through lost connections and restarts.

/** @typedef {{ games: number, challenges: number, draw_requests: number, notices: number }} Waiting */
/** @typedef {{ topics: string[], waiting: Waiting | null }} Change */

const MOST_TOPICS = 100;
/** The server pings every 25 seconds, so a longer silence is a connection that died unnoticed. */
const LONGEST_SILENCE_MS = 60_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;

/**
 * The first change after each connection names every topic, so nothing is missed in between.
 * @param {string[]} topics Empty ones are left out.
 * @param {(change: Change) => void} onChange
 * @returns {() => void} Closes the stream for good.
 */
export function openStream(topics, onChange) {
  const list = [...new Set(topics.filter(Boolean))].slice(-MOST_TOPICS).join();
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let pause = FIRST_PAUSE_MS;

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  /** @param {number} delay */
  function reconnectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function connect() {
    source?.close();
    source = new EventSource(`/events?topics=${list}`);
    reconnectIn(LONGEST_SILENCE_MS);
    source.addEventListener("ping", () => reconnectIn(LONGEST_SILENCE_MS));
    source.addEventListener("change", (event) => {
      pause = FIRST_PAUSE_MS;
      reconnectIn(LONGEST_SILENCE_MS);
      onChange(JSON.parse(event.data));
    });
    // The browser would give up at the first 502 or 503. Chance spreads a restart's crowd.
    source.addEventListener("error", () => {
      close();
      reconnectIn(pause * (1 + Math.random()));
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    });
  }

  connect();
  return close;
}
