// What the board does without waiting for the server. Both browsers run these tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Game } from "./api.js";
import { centre, clickMove, dragMove, heading, marked, pictureOn, sitDown, spot } from "./board.js";
import { startRelay } from "./relay.js";
import { follow, PHONE, press, sees } from "./site.js";

export const LATENCY_MS = 150;
const OPENING = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4".split(" ");

/** Waits until the page has made all the requests that follow its loading, and forgets them. */
export async function settle(relay) {
  do {
    relay.requests.length = 0;
    await sleep(700);
  } while (relay.requests.length > 0);
}

/** Opens a new game as White, on a slow network that may fail. */
export async function sitDownFarAway(t, terms, options) {
  const relay = await startRelay(t, LATENCY_MS);
  const seat = await sitDown(t, terms, { baseURL: relay.origin, losesSignal: true, ...options });
  await settle(relay);
  return { ...seat, relay };
}

/** `options` are those of `openPage`. */
export function testTheCore(options) {
  test("every tap, key and turn of the wheel steps, and makes no request", async (t) => {
    const { page, relay } = await sitDownFarAway(t, { actions: OPENING }, options);
    await page.locator("#step-previous").click({ clickCount: 10 });
    assert.equal(await heading(page), "The position after 1… e5");
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("ArrowRight");
    await page.keyboard.up("ArrowRight");
    assert.equal(await heading(page), "The position after 4. Bxc6");
    assert.deepEqual(
      [await pictureOn(page, "c6"), await pictureOn(page, "b5")],
      ["bishop-white", undefined],
    );
    await sees(page, "img", "1× knight");
    await spot(page, "d4").hover();
    for (const next of ["4… dxc6", "5. O-O"]) {
      await page.mouse.wheel(0, 100);
      await sees(page, "heading", `The position after ${next}`);
    }
    await follow(page, "Flip the board");
    await follow(page, "Back to the latest position");
    await clickMove(page, "f3", "d4");
    assert.equal(await heading(page), "Play Nxd4?");
    await sleep(400);
    assert.deepEqual(relay.requests, []);
  });

  test("without a signal the page stays, and a confirmed move waits for it", async (t) => {
    const { game, page, relay } = await sitDownFarAway(t, { actions: ["e4", "e5"] }, options);
    relay.setUp(false);
    await follow(page, "One move back");
    await follow(page, "One move forward");
    await follow(page, "Analyse");
    await page.getByText("No connection.").waitFor();
    await follow(page, "My games");
    await dragMove(page, "g1", "f3");
    await press(page, "Confirm move");
    await sees(page, "heading", "Not sent yet. Trying again…");
    assert.equal(await page.locator(".moves").getByText("Nf3").count(), 0);
    assert.equal((await game.state()).seq, 2);

    relay.setUp(true);
    await sees(page, "heading", `${game.black.username} to move`);
    assert.equal(await game.lastAction(), "g1f3");
    assert.equal(await page.getByText("No connection.").count(), 0);
  });

  test("a move whose answer is lost is played once", async (t) => {
    const { game, page, relay } = await sitDownFarAway(t, {}, options);
    await clickMove(page, "e2", "e4");
    relay.loseNextAnswer();
    await press(page, "Confirm move");
    await sees(page, "heading", "Not sent yet. Trying again…");
    await game.play("e5");
    relay.setUp(true);
    await page.getByText("Last move: 1… e5").waitFor();
    assert.deepEqual((await game.state()).actions, ["e2e4", "e7e5"]);
  });

  test("a double tap never plays a move, nor presses anything in the next game", async (t) => {
    const fen = "8/P6k/7p/8/8/8/8/4K3 w - - 0 1";
    const game = await Game.start({ fen });
    const { game: first, page } = await sitDownFarAway(
      t,
      { white: game.white },
      { ...options, viewport: PHONE },
    );
    const doubleTap = async ({ x, y }, pause) => {
      await page.mouse.click(x, y);
      await sleep(pause);
      await page.mouse.click(x, y);
    };
    const middle = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await spot(page, "e2").click();
    await doubleTap(await centre(page, "e4"), 120);
    assert.deepEqual([await heading(page), (await first.state()).seq], ["Play e4?", 0]);

    await doubleTap(await middle(page.locator("#confirm-and-next")), 400);
    await page.waitForURL(`**${game.path}`);
    await clickMove(page, "a7", "a8");
    await doubleTap(await middle(page.getByRole("link", { name: "rook", exact: true })), 120);
    assert.deepEqual([await heading(page), (await game.state()).seq], ["Play a8=R?", 0]);
    assert.equal(await first.lastAction(), "e2e4");
  });

  test("moves on the analysis board land at once, and none is dropped", async (t) => {
    const { page, relay } = await sitDownFarAway(t, {}, options);
    await follow(page, "Analyse");
    await page.locator(".analysis").waitFor();
    relay.setUp(false);
    for (const [from, to] of [
      ["e2", "e4"],
      ["d7", "d5"],
      ["e4", "d5"],
    ]) {
      await clickMove(page, from, to);
      assert.ok((await pictureOn(page, to)).startsWith("pawn"));
    }
    await follow(page, "One move back");
    await dragMove(page, "e4", "e5");
    relay.setUp(true);
    await page.locator(".variation [aria-current]", { hasText: "2. e5" }).waitFor();
    assert.equal(
      await page
        .locator(".tree")
        .textContent()
        .then((it) => it.trim()),
      "1. e4d52. exd52. e5",
    );

    await settle(relay);
    await follow(page, "To the start");
    await press(page, "2. exd5");
    assert.deepEqual(
      [await heading(page), await marked(page, "last")],
      ["Black to move", ["d5", "e4"]],
    );
    await sleep(400);
    assert.deepEqual(relay.requests, []);
  });
}
