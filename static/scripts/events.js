// How a tab hears of changes: through the stream that all tabs share, or failing that its own.

import { openStream } from "./stream.js";

/** @typedef {(change: import("./stream.js").Change) => void} Listener */

/** How often a hidden tab with no shared stream asks for the count in its title. */
const HIDDEN_PERIOD_MS = 60_000;

/**
 * @param {string} topic What the page follows besides the reader's own affairs; it may be empty.
 * @param {Listener} onChange
 */
export function listen(topic, onChange) {
  try {
    const worker = new SharedWorker(document.body.dataset.worker ?? "", { type: "module" });
    worker.onerror = () => listenAlone(topic, onChange);
    worker.port.onmessage = ({ data }) => onChange(data);
    const join = () => worker.port.postMessage(topic);
    join();
    window.addEventListener("online", join);
    window.addEventListener("pageshow", (event) => event.persisted && join());
    window.addEventListener("pagehide", () => worker.port.postMessage(null));
  } catch {
    listenAlone(topic, onChange);
  }
}

/**
 * Only a tab in view keeps its connection. A hidden one takes the first event and hangs up.
 * @param {string} topic
 * @param {Listener} onChange
 */
function listenAlone(topic, onChange) {
  let close = () => {};
  function connect() {
    close();
    close = openStream([topic], (change) => {
      if (document.hidden) close();
      onChange(change);
    });
  }
  connect();
  setInterval(() => document.hidden && connect(), HIDDEN_PERIOD_MS);
  document.addEventListener("visibilitychange", () => (document.hidden ? close() : connect()));
  window.addEventListener("online", connect);
}
