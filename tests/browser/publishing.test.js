// Setting up a position, and reading a published game on the site and in another site's frame.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { newAccount } from "./support/api.js";
import { assertSound } from "./support/inspect.js";
import { follow, openPage, openPageAs, PHONE, press, SCRIPTS, sees } from "./support/site.js";

const author = await newAccount();
const PROSE = "A remark that fills several lines of a phone. ".repeat(25);
const PGN = `1. e4 {${PROSE}} (1. d4 {[%cal Gc2c4]}) 1... e5 2. Nf3 {${PROSE}} 2... Nc6 *`;

const square = (page, name) => page.locator(`[data-square="${name}"]`);
const holds = (page, name, piece) => square(page, name).locator(`[href$="#${piece}"]`).waitFor();
const showsFen = (page, fen) => page.locator(`#fen[value^="${fen}"]`).waitFor();

for (const [mode, options] of SCRIPTS) {
  test(`a position is set up and analysed, ${mode}`, async (t) => {
    const page = await openPage(t, options);
    await page.goto("/editor/chess?fen=4k3/8/8/8/8/8/8/8+w");
    await page.getByText("White must have").waitFor();
    await page.getByRole("link", { name: "king, White", exact: true }).click();
    await square(page, "e1").click();
    await page.getByRole("link", { name: "rook, White", exact: true }).click();
    await square(page, "h1").click();
    await page.getByLabel("White may castle kingside").check();
    if (!options.javaScriptEnabled) await press(page, "Apply");
    await showsFen(page, "4k3/8/8/8/8/8/8/4K2R w K");
    if (options.javaScriptEnabled) {
      await square(page, "e8").dragTo(square(page, "c7"));
      await page.getByRole("link", { name: "pawn, Black", exact: true }).dragTo(square(page, "a7"));
      await square(page, "a7").focus();
      for (const key of ["Delete", "ArrowDown", "n", "ArrowRight", "P"]) {
        await page.keyboard.press(key);
      }
      await showsFen(page, "8/2k5/nP6/8/8/8/8/4K2R w K");
      await page.getByLabel("Black", { exact: true }).check();
      await showsFen(page, "8/2k5/nP6/8/8/8/8/4K2R b K");
      await assertSound(page);
    }
    await follow(page, "Analyse");
    await page.waitForURL(/\/analysis\/chess\?fen=.*4K2R/);
  });

  test(`on a phone the board follows a publication's text, ${mode}`, async (t) => {
    const page = await openPageAs(t, author, { ...options, viewport: PHONE });
    await page.goto("/publications/new");
    await page.getByLabel("Title").fill("Two remarks");
    await page.getByLabel("Moves and comments in PGN").fill(PGN);
    await page.getByLabel("Title").press("Enter");
    await sees(page, "heading", "Two remarks");
    await follow(page, "1. d4");
    await holds(page, "d4", "pawn-white");
    await page.locator(".board .shape").waitFor();
    const [board, move] = await Promise.all(
      [".reader-board", "[aria-current=step]"].map((it) => page.locator(it).boundingBox()),
    );
    assert.ok(board.y >= 0 && move.y >= board.y + board.height && move.y < PHONE.height);
    await follow(page, "One move back");
    await holds(page, "d2", "pawn-white");
    if (!options.javaScriptEnabled) return;

    await page.keyboard.press("ArrowRight");
    await holds(page, "e4", "pawn-white");
    await page.evaluate(() =>
      scrollBy(0, document.getElementById("at-4").getBoundingClientRect().top - 390),
    );
    await holds(page, "f3", "knight-white");
    assert.match(await page.locator("#share-picture").getAttribute("href"), /at=4/);
    await assertSound(page);

    const html = await page.locator("#share-frame").inputValue();
    const clubSite = createServer((_, answer) =>
      answer.setHeader("content-type", "text/html").end(html),
    );
    await once(clubSite.listen(0, "127.0.0.1"), "listening");
    t.after(() => clubSite.close());
    const club = await page.context().newPage();
    await club.goto(`http://127.0.0.1:${clubSite.address().port}/`);
    const frame = club.frameLocator("iframe");
    await frame.getByRole("link", { name: "One move forward" }).click();
    await holds(frame, "e4", "pawn-white");
  });
}
