// An admin decides draw requests on a phone, and players claim by the tablebase. These tests need the
// tables that scripts/fetch-tablebases fetches.

import assert from "node:assert/strict";
import { test } from "node:test";

import { api, Game, newAccount } from "./support/api.js";
import { clickMove, pictureOn } from "./support/board.js";
import { assertSound } from "./support/inspect.js";
import { follow, press } from "./support/keyboard.js";
import { openPageAs, PHONE, run, SCRIPTS, sees, unfold } from "./support/site.js";

const WON = "4k3/8/4K3/4P3/8/8/8/8 w - - 0 1";
const DRAWN = "4k3/8/4P3/4K3/8/8/8/8 w - - 0 1";
const WALL_WITH_ROOK = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 w - - 0 1";

const [admin, white, black] = [await newAccount("arbiter"), await newAccount(), await newAccount()];
run(["user", "admin", admin.username]);

/** Black asks for a draw, and the page goes from the overview to that request. */
async function openRequest(page, terms) {
  const game = await Game.start({ white, black, ...terms });
  const { id } = await api(`${game.path}/draw-request`, black, { ground: "known-ending" });
  await page.goto("/admin");
  await page.locator(`#request-${id} a`).click();
  return game;
}

for (const [scripts, options] of SCRIPTS) {
  test(`a won game is drawn despite the warning, and that is undone, ${scripts}`, async (t) => {
    const page = await openPageAs(t, admin, { ...options, viewport: PHONE });
    const game = await openRequest(page, { fen: WON, actions: ["Kd6", "Kd8"] });
    await sees(page, "heading", "A draw is not justified");
    const { y, height } = await page.getByRole("link", { name: "Decline" }).boundingBox();
    assert.ok(y + height < PHONE.height, "the decision is on the first screen");
    await page.locator("#step-first").click();
    await page.waitForURL(/ply=0/);
    assert.equal(await pictureOn(page, "e6"), "king-white");

    await follow(page, "End the game as a draw");
    await page.getByText("the tablebase gives another result").waitFor();
    await press(page, "Yes, it is a draw");
    await page.getByText("Write a note that says why").waitFor();
    await page.getByLabel("Note").fill("It looks level");
    await press(page, "Yes, it is a draw");
    await sees(page, "heading", "The request has been granted.");
    await follow(page, "Take the ruling back");
    await press(page, "Yes, take it back");
    await page.getByText("and the game went on").waitFor();

    await follow(page, "See the request");
    await follow(page, "Decline");
    await press(page, "Yes, decline it");
    await sees(page, "heading", "The request has been declined.");
    assert.equal((await game.play("e6")).status, "running");
  });

  test(`an admin stops the clocks and asks, and a player answers, ${scripts}`, async (t) => {
    const page = await openPageAs(t, admin, { ...options, viewport: PHONE });
    const game = await openRequest(page, { fen: WALL_WITH_ROOK });
    await sees(page, "heading", "The server cannot tell");
    await press(page, "Stop the clocks");
    await sees(page, "button", "Let the clocks run");
    await follow(page, "Ask both players");
    await page.getByLabel("Your question").fill("How will you break through?");
    await press(page, "Send the question");
    await page.getByText("Admin arbiter asks:").waitFor();

    const player = await openPageAs(t, white, { ...options, viewport: PHONE });
    await player.goto(game.path);
    await follow(player, "An admin has a question for you");
    await player.getByLabel("Your answer to the question").fill("By giving up the rook.");
    await press(player, "Answer the admin");
    await player.locator("#question").waitFor({ state: "detached" });
    await page.reload();
    await page.getByText("By giving up the rook.").waitFor();
  });

  test(`a hidden position is judged only after a logged look, ${scripts}`, async (t) => {
    const page = await openPageAs(t, admin, { ...options, viewport: PHONE });
    await openRequest(page, { variant: "dark", actions: ["e4", "Nf6"] });
    await page.getByText("The position is hidden").waitFor();
    await press(page, "Show the true position");
    await sees(page, "heading", "The grounds");
    await sees(page, "heading", "The server cannot tell");
    assert.equal(await pictureOn(page, "f6"), "knight-black");
  });

  test(`players claim by the tablebase, also with a move, ${scripts}`, async (t) => {
    const page = await openPageAs(t, white, { ...options, viewport: PHONE });
    const start = (fen) => Game.start({ white, black, fen, tablebase_claims: true });
    await page.goto((await start(DRAWN)).path);
    await unfold(page, "Claim by the tablebase");
    await press(page, "Claim a draw");
    await sees(page, "heading", "Draw: a tablebase claim");

    await page.goto((await start("4k3/8/8/3r4/8/2N5/P7/4K3 w - - 0 1")).path);
    await clickMove(page, "c3", "d5");
    const claim = page.getByRole("combobox", { name: "Claim by the tablebase" });
    await claim.selectOption("Claim a draw");
    await page.locator("#confirm").click();
    await page.getByText("The tablebase gives another result").waitFor();
    await claim.selectOption("Claim a win");
    await page.locator("#confirm").click();
    await sees(page, "heading", "You won: a tablebase claim");
  });
}

test("the pages are accessible, and fit a phone in Czech", async (t) => {
  const page = await openPageAs(t, admin, { viewport: PHONE, locale: "cs" });
  const game = await openRequest(page, { fen: WON });
  const request = page.url();
  await game.play("Kd6");
  await api(`/admin${game.path}/question`, admin, { question: "Proč?" });
  const ruling = `/admin${game.path}/ruling?ruling=end&result=0-1`;
  for (const path of ["/admin", request, ruling, `/admin${game.path}/question`]) {
    await page.goto(path);
    await assertSound(page);
  }
});
