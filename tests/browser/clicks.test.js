// A second click never acts on the page that the first one brought.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Game, newAccount } from "./support/api.js";
import { centre, sitDown, spot } from "./support/board.js";
import { openPage, openPageAs, PHONE, press, SCRIPTS, sees, setupLink } from "./support/site.js";

const INTERVALS_MS = [60, 250, 500];

const admin = await newAccount("arbiter");

async function middleOf(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Clicks twice in one place, and gives the different forms that were sent. */
async function doubleClick(page, locator, interval, pointer = page.mouse.click.bind(page.mouse)) {
  const [posts, middle] = [new Set(), await middleOf(locator)];
  const note = (request) =>
    request.method() === "POST" && posts.add(`${request.url()} ${request.postData()}`);
  page.on("request", note);
  await pointer(...middle);
  await sleep(interval);
  await pointer(...middle);
  await sleep(200);
  page.off("request", note);
  return [...posts];
}

/**
 * Puts each action and its opposite in one place. Under automation a click also reaches a page that
 * has no styles yet, so the place is within the 8 pixels of margin where even that has no link.
 */
async function alignOpposites(page) {
  const forms = ["registration", "suspend", "reinstate"].map((end) => `[action$="/${end}"]`);
  const place = "position: fixed; top: 300px; left: 0; width: 6px; min-width: 0; padding: 0";
  const rule = `:is(${forms}) button { ${place}; overflow: hidden; }`;
  await page.goto("/");
  const sheet = await page.locator('link[rel="stylesheet"]').getAttribute("href");
  const body = (await (await page.request.get(sheet)).text()) + rule;
  await page.route("**/style.css", (route) => route.fulfill({ contentType: "text/css", body }));
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the first admin is made", async (t) => {
  const page = await openPageAs(t, admin);
  await page.goto(setupLink);
  await page.getByRole("button", { name: admin.username }).click();
  await page.waitForURL("/admin/site");
});

for (const [scripts, options] of SCRIPTS) {
  test(`a double click closes registration and suspends for good, ${scripts}`, async (t) => {
    const { username } = await newAccount();
    const page = await openPageAs(t, admin, options);
    await alignOpposites(page);
    const player = `/admin/players/${username}`;
    for (const [path, action, opposite, undo, form] of [
      [
        "/admin/players",
        "Close registration",
        "Open registration",
        "/admin/registration",
        { open: true },
      ],
      [player, "Suspend the account", "Lift the suspension", `${player}/reinstate`, {}],
    ]) {
      for (const interval of INTERVALS_MS) {
        await page.goto(path);
        try {
          const posts = await doubleClick(page, button(page, action), interval);
          assert.equal(posts.length, 1, `${posts} after ${interval} ms`);
          await sees(page, "button", opposite);
        } finally {
          // The other tests need open registration, even if this one has failed.
          await page.request.post(undo, { form });
        }
      }
    }
  });
}

test("a double tap blocks a player, and a later tap in that place unblocks", async (t) => {
  const { username } = await newAccount();
  const page = await openPageAs(t, admin, { viewport: PHONE, hasTouch: true });
  await page.goto(`/players/${username}`);
  const tap = (x, y) => page.touchscreen.tap(x, y);
  const posts = await doubleClick(page, button(page, `Block ${username}`), 400, tap);
  assert.equal(posts.length, 1);
  await sees(page, "button", `Unblock ${username}`);
  await sleep(900);
  await button(page, `Unblock ${username}`).tap();
  await sees(page, "button", `Block ${username}`);
});

test("a page whose scripts are still loading is guarded too", async (t) => {
  const { username } = await newAccount();
  const page = await openPageAs(t, admin);
  await alignOpposites(page);
  await page.goto(`/admin/players/${username}`);
  await page.route("**/main.js", () => {});
  // The moment for which the style sheet guards the page is made to last.
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const middle = await middleOf(button(page, "Suspend the account"));
  await page.mouse.click(...middle);
  await sees(page, "button", "Lift the suspension");
  await page.mouse.click(...middle);
  await sleep(500);
  assert.equal(await button(page, "Lift the suspension").count(), 1);
});

test("a double click deletes one move, but steps back by two", async (t) => {
  const page = await openPage(t);
  const parameter = (name) => new URL(page.url()).searchParams.get(name);
  await page.goto("/analysis/chess?moves=e4+e5+Nf3+Nc6");
  await doubleClick(page, page.locator("#delete-line"), 400);
  await page.waitForURL(/at=/);
  assert.equal(parameter("moves"), "e2e4 e7e5 g1f3");

  const previous = await middleOf(page.locator("#step-previous"));
  for (const at of [2, 1]) {
    await page.mouse.click(...previous);
    await page.waitForURL(new RegExp(`at=${at}`));
  }
});

test("a double tap on a square plays no move, and a quick confirmation does", async (t) => {
  const { game, page } = await sitDown(t, {}, { viewport: PHONE, hasTouch: true });
  await spot(page, "e2").tap();
  const { x, y } = await centre(page, "e4");
  await page.touchscreen.tap(x, y);
  await sees(page, "heading", "Play e4?");
  // Wherever the layout has put the button, it is now under the finger.
  const confirm = button(page, "Confirm move");
  const place = { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9 };
  await confirm.evaluate((element, style) => void Object.assign(element.style, style), place);
  await page.touchscreen.tap(x, y);
  await sleep(200);
  assert.equal((await game.state()).seq, 0);

  const other = await Game.start({ white: game.white, black: game.black });
  await page.goto(other.path);
  for (const square of ["d2", "d4"]) await spot(page, square).tap();
  await press(page, "Confirm move");
  await page.getByText("Last move: 1. d4").waitFor();
  assert.equal(await other.lastAction(), "d2d4");
});
