// Time zones, vacations, and clocks that stand still.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { api, Game, newAccount } from "./support/api.js";
import {
  openPage,
  openPageAs,
  PHONE,
  press,
  SCRIPTS,
  sees,
  setupLink,
  signUp,
  openTab,
} from "./support/site.js";

const DAY = 86_400_000;
const date = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

test("registration takes the browser's zone", async (t) => {
  const page = await openPage(t, { timezoneId: "Asia/Tokyo" });
  await page.goto("/register");
  await signUp(page, "traveller");
  await page.goto("/settings/time");
  assert.equal(await page.getByLabel("Time zone").inputValue(), "Asia/Tokyo");
  await page.goto("/settings");
  assert.match(await page.locator("time").first().innerText(), /JST$/);
});

test("a guest sees the deadline in the browser's zone, which is named", async (t) => {
  const game = await Game.start();
  const page = await openPage(t, { timezoneId: "Asia/Tokyo" });
  await page.goto(game.path);
  const local = new Date(Date.parse((await game.state()).deadline) + (9 * DAY) / 24);
  const expected = new RegExp(`${local.toISOString().slice(11, 16)} GMT\\+9$`);
  await page.locator(".turn time").filter({ hasText: expected }).waitFor();
});

for (const [name, options] of SCRIPTS) {
  test(`a vacation is planned, booked, seen by the opponent and ended, ${name}`, async (t) => {
    const game = await Game.start({ vacation: true });
    await Game.start({ white: game.white });
    const page = await openPageAs(t, game.white, options);
    await page.goto("/settings/time");
    await page.getByLabel("Last day away").fill(date(6));
    await press(page, "Show what it costs");
    await page.getByText("It does not protect 1 game").waitFor();
    // On some dates this button lies where the last one did, and a click at once would be taken for
    // the second half of a double click.
    await page.getByRole("button", { name: "Book this vacation" }).press("Enter");
    await page.getByText("Your vacation is booked.").waitFor();

    const opponent = await openPageAs(t, game.black, options);
    await opponent.goto(game.path);
    await opponent.getByText(`${game.white.username} is on vacation.`).waitFor();
    await openTab(opponent, "Details");
    await opponent.locator("#breakdown").getByText("Vacation", { exact: true }).waitFor();

    await press(page, "End now");
    await page.getByText("Past vacations").waitFor();
    assert.equal((await api(`${game.path}/clock`)).away.white, null);
  });

  test(`new days off are listed by date before they are saved, ${name}`, async (t) => {
    const { white } = await Game.start({ days_off: true });
    const page = await openPageAs(t, white, options);
    await page.goto("/settings/time");
    await page.getByLabel("First day off").selectOption("Thursday");
    await page.getByLabel("Second day off").selectOption("Friday");
    await press(page, "Show the dates");
    await page.getByText("Check the dates before you save").waitFor();
    const listed = await page.locator(".days-off li").allInnerTexts();
    assert.match(listed.at(-1), /^(Thursday|Friday)\s+\d+\s\w+\s\d{4}/);
    assert.equal((await api("/me/calendar", white)).pending, null);

    await press(page, "Save these days");
    await page.getByText("Your days off are still").waitFor();
    assert.deepEqual(await page.locator(".days-off li").allInnerTexts(), listed);
  });
}

test("the countdown runs, but not during a pause", async (t) => {
  const game = await Game.start({ vacation: true });
  const page = await openPage(t);
  await page.clock.install();
  const clock = page.locator("[data-countdown]");
  const readAfter = async (days) => {
    await page.clock.fastForward(days * DAY);
    const text = (await clock.innerText()).replaceAll("\u00a0", " ");
    return [text, await clock.evaluate((element) => element.classList.contains("is-paused"))];
  };

  await api("/me/vacations", game.white, { to: new Date(Date.now() + 2 * DAY).toISOString() });
  await page.goto(game.path);
  // Only the browser's time jumps, so a live update would put the clock back: leave it unanswered.
  await page.route("**/*", () => {});
  assert.deepEqual(await readAfter(1), ["2 days 23 hours", true]);
  assert.deepEqual(await readAfter(2), ["1 day 23 hours", false]);
});

test("the pages pass axe and fit a phone, in both languages and both schemes", async (t) => {
  const admin = await newAccount("W".repeat(20));
  const promotion = await openPageAs(t, admin);
  await promotion.goto(setupLink);
  await promotion.locator("main button").click();
  await sees(promotion, "link", "Clocks");

  const game = await Game.start({ white: admin, vacation: true, days_off: true });
  await Game.start({ white: admin });
  await api("/me/vacations", admin, { to: date(4) });
  await api("/admin/outages", admin, { from: date(-3), to: date(-3), note: "w".repeat(80) });
  const plan = `/settings/time/plan?from=${date(10)}&to=${date(20)}`;
  const week = "/settings/time/week?time_zone=America/Argentina/Buenos_Aires";
  const weeks = [`${week}&days_off=monday&second_day_off=friday`, week];

  for (const look of [{ locale: "cs" }, { colorScheme: "dark" }]) {
    const page = await openPageAs(t, admin, { viewport: PHONE, ...look });
    for (const path of ["/settings/time", ...weeks, plan, `${plan}x`, "/admin/time", game.path]) {
      await page.goto(path);
      await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const html = page.locator("html");
      const excess = await html.evaluate((root) => root.scrollWidth - root.clientWidth);
      assert.deepEqual([path, excess, violations.map(({ id }) => id)], [path, 0, []]);
    }
  }
});
