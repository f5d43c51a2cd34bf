// Stands between the browser and the server, as a network that can fail.

import { once } from "node:events";
import { connect, createServer } from "node:net";

import { origin } from "./site.js";

/** Gives the origin to browse, the open event streams, a switch for the network, and what the server has sent. */
export async function startRelay(t) {
  const { hostname, port } = new URL(origin);
  const [sockets, streams] = [new Set(), new Set()];
  const sent = [];
  let isUp = true;

  const relay = createServer((browser) => {
    if (!isUp) return browser.destroy();
    const server = connect(Number(port), hostname);
    const hangUp = () => {
      for (const socket of [browser, server]) socket.destroy();
      for (const set of [sockets, streams]) set.delete(browser);
    };
    for (const socket of [browser, server]) socket.on("error", hangUp).on("close", hangUp);
    sockets.add(browser);
    browser.on("data", (bytes) => bytes.includes("GET /events") && streams.add(browser));
    server.on("data", (bytes) => sent.push(bytes));
    browser.pipe(server).pipe(browser);
  });
  await once(relay.listen(0, hostname), "listening");

  function setUp(value) {
    isUp = value;
    if (!isUp) for (const socket of sockets) socket.destroy();
  }
  t.after(() => relay.close().unref());
  return { origin: `http://${hostname}:${relay.address().port}`, streams, setUp, sent };
}
