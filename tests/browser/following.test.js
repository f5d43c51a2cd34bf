// Looking through a game, and leaving its page open, with scripts on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { api, challenge, Game, newAccount } from "./support/api.js";
import { centre, clickMove, marked, sitDown } from "./support/board.js";
import { follow, openPage, openPageAs, sees, unfold } from "./support/site.js";

const POLLING_PERIOD_MS = 10_000;

/** Opens a game in a browser whose time moves only when the test says so. */
async function openWithClock(t, game, account) {
  const page = await (account ? openPageAs(t, account) : openPage(t));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  await page.goto(game.path);
  return page;
}

/** Lets the page ask the server for news, once. */
async function poll(page, game) {
  const answered = page.waitForResponse(game.path);
  await page.clock.runFor(POLLING_PERIOD_MS);
  await (await answered).finished();
}

test("buttons, arrow keys and the list step through the moves without a reload", async (t) => {
  const { page } = await sitDown(t, { actions: ["e4", "e5", "Nf3", "Nc6"] });
  let loads = 0;
  page.on("request", (request) => (loads += request.isNavigationRequest()));
  const steps = [
    [() => follow(page, "One move back"), "The position after 2. Nf3", ["f3", "g1"]],
    [() => page.keyboard.press("ArrowLeft"), "The position after 1… e5", ["e5", "e7"]],
    [() => follow(page, "To the start"), "The start position", []],
    [() => page.keyboard.press("ArrowRight"), "The position after 1. e4", ["e2", "e4"]],
    [() => follow(page, "Nf3"), "The position after 2. Nf3", ["f3", "g1"]],
    [() => follow(page, "To the latest position"), "Your move", ["b8", "c6"]],
  ];
  for (const [step, heading, lastMove] of steps) {
    await step();
    await sees(page, "heading", heading);
    assert.deepEqual(await marked(page, "last"), lastMove);
  }
  assert.equal(loads, 0);
});

test("a turned board stays turned while a move is made", async (t) => {
  const { page } = await sitDown(t);
  const corner = await centre(page, "a1");
  await follow(page, "Turn the board");
  await sees(page, "group", "The board, with Black at the bottom");
  await clickMove(page, "e2", "e4");
  await sees(page, "heading", "Play e4?");
  const turned = await centre(page, "h8");
  assert.ok(Math.hypot(turned.x - corner.x, turned.y - corner.y) < 1, "h8 is where a1 was");
});

test("a half-written message survives a look at the moves", async (t) => {
  const { page } = await sitDown(t, { actions: ["e4", "e5"] });
  await unfold(page, "Ask an admin for a draw");
  await page.getByLabel("Ground").selectOption("other");
  await page.getByLabel("Message to the admins").fill("Since move");
  await follow(page, "One move back");
  await sees(page, "heading", "The position after 1. e4");
  assert.equal(await page.getByLabel("Ground").inputValue(), "other");
  assert.equal(await page.getByLabel("Message to the admins").inputValue(), "Since move");
  assert.ok(await page.getByLabel("Message to the admins").isVisible());
});

test("the opponent's move, offer and resignation appear on an open page", async (t) => {
  const game = await Game.start({ actions: ["e4", "e5", "Nf3"] });
  const page = await openWithClock(t, game, game.white);

  await game.play("Nc6");
  await poll(page, game);
  await sees(page, "heading", "Your move");
  assert.deepEqual(await marked(page, "last"), ["b8", "c6"]);
  assert.match(await page.title(), /^\(1\) /);

  await api(`${game.path}/draw`, game.black, { answer: "offer" });
  await poll(page, game);
  await sees(page, "link", `${game.black.username} offers a draw.`);

  await api(`${game.path}/resign`, game.black, {});
  await poll(page, game);
  await sees(page, "heading", "You won: resignation");
});

test("a draw request appears on an open page, also beside an unfolded section", async (t) => {
  const game = await Game.start({ actions: ["e4", "e5"] });
  const page = await openWithClock(t, game, game.white);
  await unfold(page, "Resign");
  await api(`${game.path}/draw-request`, game.black, { ground: "other", message: "Peace?" });
  await poll(page, game);
  await page.getByText("Peace?").waitFor();
});

test("a challenge that is left open shows that it has been accepted", async (t) => {
  const [challenger, friend] = [await newAccount(), await newAccount()];
  const offer = { path: `/challenges/${(await challenge(challenger, {})).id}` };
  const page = await openWithClock(t, offer, challenger);
  await api(`${offer.path}/accept`, friend, {});
  await page.clock.runFor(POLLING_PERIOD_MS);
  await sees(page, "link", "Go to the game");
});

test("news waits while the reader looks at an earlier position", async (t) => {
  const game = await Game.start({ actions: ["e4"] });
  const page = await openWithClock(t, game);
  await follow(page, "To the start");
  await sees(page, "heading", "The start position");

  await game.play("e5");
  // By the second answer, the first would have caused its redraw.
  await poll(page, game);
  await poll(page, game);
  assert.equal(await page.locator("#prompt").innerText(), "The start position");
  await follow(page, "Back to the latest position");
  await page.getByText("Last move: 1… e5").waitFor();
});

test("only the clock of the player to move counts down", async (t) => {
  const game = await Game.start();
  const page = await openWithClock(t, game);
  await page.clock.fastForward("25:30:00");
  assert.deepEqual(await page.getByRole("timer").allInnerTexts(), ["3 days", "1 day 22 hours"]);
});
