// A guest plays the computer on a phone, from the welcome page to the review.

import assert from "node:assert/strict";
import { test } from "node:test";

import { clickMove, pictureOn } from "./support/board.js";
import { assertSound } from "./support/inspect.js";
import { follow, openPage, press, sees, signUp, TOUCH, unfold } from "./support/site.js";

const awaitSeq = (page, seq) => page.locator(`#game[data-seq="${seq}"]`).waitFor();

test("from a move on the welcome page to a review of a game that is kept", async (t) => {
  const page = await openPage(t, TOUCH);
  await page.goto("/");
  await clickMove(page, "e2", "e4");
  await awaitSeq(page, 2);
  await assertSound(page);

  // A move that can be taken back is played at once.
  await clickMove(page, "d1", "e2");
  await awaitSeq(page, 4);
  await press(page, "Take back");
  await awaitSeq(page, 2);
  assert.equal(await pictureOn(page, "d1"), "queen-white");
  await press(page, "Hint");
  // The button appears under the finger, where a tap at once would count as a double one.
  await page.getByRole("button", { name: "Confirm move" }).press("Enter");
  await awaitSeq(page, 4);

  await follow(page, "Register to keep them");
  await signUp(page, "newcomer");
  await sees(page, "link", "newcomer");
  await unfold(page, "Resign");
  await press(page, "Yes, resign");
  await press(page, "Review");
  await sees(page, "heading", "Turning points");
  await assertSound(page);
});

test("without scripts, from the welcome page and from the form", async (t) => {
  const page = await openPage(t, { javaScriptEnabled: false });
  await page.goto("/");
  await clickMove(page, "g1", "f3");
  await press(page, "Start the game");
  await awaitSeq(page, 2);
  assert.equal(await pictureOn(page, "f3"), "knight-white");

  await page.goto("/rules/dark");
  await follow(page, "Choose the computer’s level");
  await page.getByLabel("5", { exact: true }).check();
  await press(page, "Start the game");
  await page.getByText("Computer, level 5", { exact: true }).waitFor();
  await sees(page, "link", "Dark Chess");
});
