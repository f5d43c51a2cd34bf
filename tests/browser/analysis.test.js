// The analysis board, its annotations, and conditional moves.

import assert from "node:assert/strict";
import { test } from "node:test";

import { api, Game } from "./support/api.js";
import { clickMove, confirm, dragMove, marked, spot, typeMove } from "./support/board.js";
import {
  follow,
  openPage,
  openPageAs,
  openTab,
  press,
  SCRIPTS,
  sees,
  unfold,
} from "./support/site.js";

/** Waits until the tree marks this move as the one on the board. */
function standsAt(page, text) {
  return page.locator(".tree [aria-current]", { hasText: text }).waitFor();
}

async function play(page, ...moves) {
  for (const move of moves) {
    await typeMove(page, move);
    await standsAt(page, move);
  }
}

for (const [scripts, options] of SCRIPTS) {
  test(`a newcomer tries a variation and shares it, ${scripts}`, async (t) => {
    const page = await openPage(t, options);
    await page.goto("/rules/chess");
    await follow(page, "Try it on a board");
    await clickMove(page, "e2", "e4");
    await standsAt(page, "e4");
    await play(page, "e5", "Nf3");
    await press(page, "1. e4");
    await standsAt(page, "e4");
    await play(page, "c5");
    await follow(page, "Make main line");
    await page.getByRole("group", { name: "Variation" }).getByText("Nf3").waitFor();

    await openTab(page, "Share or load");
    await page.waitForURL(/moves=e2e4\+c7c5/);
    const link = new URL(await page.getByLabel("Link to this board").inputValue());
    assert.equal(link.search, new URL(page.url()).search);
    const other = await openPage(t, options);
    await other.goto(link.pathname + link.search);
    assert.deepEqual(await marked(other, "last"), ["c5", "c7"]);
  });
}

test("a roll stands in the address, so a reload does not roll again", async (t) => {
  const page = await openPage(t);
  await page.goto("/analysis/dice");
  await follow(page, "Roll for me");
  const rolled = await page.locator(".roll").textContent();
  await page.waitForURL(/moves=roll%3A[12]&at=1$/);
  await page.reload();
  assert.equal(await page.locator(".roll").textContent(), rolled);
});

test("analysis is saved as it is made, on two devices of which one has no scripts", async (t) => {
  const game = await Game.start({ actions: ["e4"] });
  const address = `/analysis/chess?game=${game.id}`;
  const desk = await openPageAs(t, game.white);
  const plain = await openPageAs(t, game.white, { javaScriptEnabled: false });
  const comment = (page) => page.getByRole("textbox", { name: "Comment", exact: true });
  const shows = (page, text) => page.locator(".tree").getByText(text).waitFor();

  await desk.goto(address);
  await clickMove(desk, "c7", "c5");
  await desk.keyboard.type("!;Sharp");
  await spot(desk, "d5").click({ button: "right", modifiers: ["Shift"] });
  await desk.locator(".tree .has-shapes").waitFor();

  await plain.goto(address);
  await plain.getByRole("button", { name: "c5" }).click();
  assert.equal(await plain.locator(".board .shape.is-red").count(), 1);
  await comment(plain).fill("Sharp, but sound");
  await unfold(plain, "Glyphs");
  await plain.getByLabel("Unclear").check();
  await press(plain, "Save");
  await spot(plain, "g1").click();
  await plain.getByRole("button", { name: "f3" }).click();
  await standsAt(plain, "Nf3");

  await comment(desk).fill("Dull");
  await desk.locator("#quotation", { hasText: "Sharp, but sound" }).waitFor();
  assert.equal(await comment(desk).inputValue(), "Dull");
  await press(desk, "2. Nf3");
  await desk.locator(".kept-draft", { hasText: "Dull" }).waitFor();

  await desk.keyboard.press("Delete");
  await sees(desk, "button", "Undo deleting");
  await desk.keyboard.press("Control+z");
  await shows(desk, "Nf3");
  await comment(desk).fill("Last words");
  await follow(desk, "Back to the game");
  await desk.waitForURL(game.path);
  const { pgn } = await api(`${game.path}/analysis`, game.white);
  const expected = "1. e4 c5 $1 $13 {[%csl Rd5] Sharp, but sound} 2. Nf3 {Last words} *";
  assert.equal(pgn.split("\n\n")[1].trim(), expected);
});

test("two players: a conditional reply is played at once, and both pages show it", async (t) => {
  const game = await Game.start({ actions: ["e4"] });
  const [white, black] = [await openPageAs(t, game.white), await openPageAs(t, game.black)];
  await white.goto(game.path);
  await follow(white, "Analyse, or set conditional moves");
  await sees(white, "link", "Back to the game");
  await dragMove(white, "e7", "e5");
  await standsAt(white, "e5");
  await play(white, "Nf3", "Nc6", "Bb5");
  await white.getByRole("checkbox", { name: "Bb5" }).check();
  await press(white, "Save the ticked lines");
  await sees(white, "link", "Edit on the board");
  const lines = white.getByRole("region", { name: "Conditional moves" });
  await lines.getByText("1… e5 2. Nf3 Nc6 3. Bb5").waitFor();
  let loads = 0;
  white.on("request", (request) => (loads += request.isNavigationRequest()));

  await black.goto(game.path);
  assert.equal(await black.getByText("Conditional moves").count(), 0);
  await typeMove(black, "e5");
  await confirm(black, "e5");
  await sees(black, "heading", "Your move");
  assert.deepEqual(await marked(black, "last"), ["f3", "g1"]);
  await lines.getByText("2… Nc6 3. Bb5").waitFor();
  assert.deepEqual(await marked(white, "last"), ["f3", "g1"]);

  await typeMove(black, "d6");
  await confirm(black, "d6");
  await sees(white, "heading", "Your move");
  assert.equal(await lines.count(), 0);
  assert.equal(loads, 0);
});
