// Holds one stream for all of a browser's tabs. With one each, they would use up the six
// connections that a browser allows to a host, and no page would load.

import { openStream } from "./stream.js";

/** @type {Map<MessagePort, string>} Each tab, and the topic of its page. */
const tabs = new Map();

let closeStream = () => {};

self.addEventListener("connect", (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  if (!port) return;
  port.onmessage = ({ data }) => (data === null ? leave(port) : join(port, data));
});

/**
 * Connecting anew brings the newcomer up to date, and takes up a login that has changed.
 * @param {MessagePort} port
 * @param {string} topic
 */
function join(port, topic) {
  tabs.set(port, topic);
  closeStream();
  closeStream = openStream([...tabs.values()], (change) => {
    for (const tab of tabs.keys()) tab.postMessage(change);
  });
}

/** @param {MessagePort} port */
function leave(port) {
  tabs.delete(port);
  if (tabs.size === 0) closeStream();
}
