// Tournaments, ladders and matches, as their directors and players use them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { api, newAccount } from "./support/api.js";
import { assertSound } from "./support/inspect.js";
import { follow, press, unfold } from "./support/keyboard.js";
import { openPageAs, PHONE, run, SCRIPTS, sees } from "./support/site.js";

const DAY = 86_400;
const TERMS = { variant: "chess", clock: { initial: 3 * DAY, increment: 3 * DAY, cap: 3 * DAY } };

const [director, admin] = [await newAccount("organiser"), await newAccount("arbiter")];
run(["user", "admin", admin.username]);
const players = [];
for (let number = 1; number <= 40; number++) {
  players.push(await newAccount(`member${String(number).padStart(2, "0")}`));
}
const named = (name) => players.find((it) => it.username === name);

/** Waits until a stage has so many games, and returns them. */
async function gamesOf(path, stage, count) {
  for (;;) {
    const sections = (await api(path)).stages[stage - 1]?.sections ?? [];
    const games = sections.flatMap((section) => section.games);
    if (games.length === count) return games;
    await sleep(100);
  }
}

/** The player with the lower number wins each game that is running. */
async function favouritesWin(games) {
  for (const { id, white, black } of games.filter((game) => game.result === null)) {
    await api(`/games/${id}/resign`, named(white > black ? white : black), {});
  }
}

async function started(settings, entrants) {
  const { id } = await api("/tournaments", director, { ...TERMS, ...settings });
  for (const player of entrants) await api(`/tournaments/${id}/join`, player, {});
  await api(`/tournaments/${id}/start`, director, {});
  return `/tournaments/${id}`;
}

test("a championship of 40 is run to its winner", async (t) => {
  const desk = await openPageAs(t, director);
  await desk.goto("/");
  await follow(desk, "Competitions");
  await follow(desk, "New tournament");
  await desk.getByLabel("Name").fill("Club championship");
  await desk.getByLabel("Most players").fill("1");
  await press(desk, "Create");
  await desk.getByText("Give a whole number from 2 to 2,000").waitFor();
  await desk.getByLabel("Most players").fill("40");
  await press(desk, "Create");
  await sees(desk, "heading", "Club championship");
  const path = new URL(desk.url()).pathname;

  const phone = await openPageAs(t, players[0], { viewport: PHONE });
  await phone.goto("/tournaments");
  await follow(phone, "Club championship");
  await phone.getByText("With 40 players, 7 games start at once").waitFor();
  await press(phone, "Enter");
  await phone.getByText("You are entered.").waitFor();
  for (const player of players.slice(1)) await api(`${path}/join`, player, {});
  await desk.getByText("40 of 40 places taken").waitFor();
  await follow(desk, "Director’s page");
  await unfold(desk, "Start now");
  await press(desk, "Yes, start");
  await gamesOf(path, 1, 140);
  await sees(phone, "heading", "Section E");

  const leaver = await openPageAs(t, players[39], { viewport: PHONE, javaScriptEnabled: false });
  await leaver.goto(path);
  await unfold(leaver, "Withdraw");
  await press(leaver, "Yes, withdraw");
  await leaver.getByText("You have withdrawn.").waitFor();
  await follow(desk, "Director’s page");
  await desk.getByLabel("Player", { exact: true }).fill("member39");
  await unfold(desk, "Remove");
  await press(desk, "Yes, remove them");
  await desk.getByText("That is done.").waitFor();
  await phone
    .getByRole("link", { name: /^\+ .*member39/ })
    .first()
    .waitFor();

  const games = await gamesOf(path, 1, 140);
  await favouritesWin(games);
  await gamesOf(path, 2, 10);
  await sees(phone, "heading", "Final");
  const upset = games.find((it) => [it.white, it.black].sort().join() === "member02,member09");
  const result = upset.white === "member09" ? "1-0" : "0-1";
  await api(`/admin/games/${upset.id}/result`, admin, { seen: 0, result });
  await desk.getByText("By the present results it should have been member09.").waitFor();
  await unfold(desk, "Pair them again");
  await assertSound(desk);
  await press(desk, "Yes, pair them again");
  await phone.locator("#section-2-1").getByText("member09").first().waitFor();

  await favouritesWin(await gamesOf(path, 2, 10));
  await phone.locator("#winners").getByText("member01").waitFor();
  await follow(phone.locator("#winners"), "member01");
  await sees(phone, "heading", "Tournaments won");
});

for (const [index, [scripts, options]] of SCRIPTS.entries()) {
  test(`a director invites, writes, reminds and gives time, ${scripts}`, async (t) => {
    const page = await openPageAs(t, director, { ...options, viewport: PHONE });
    await page.goto("/tournaments/new");
    await page.getByLabel("Name").fill(`Cup ${index}`);
    await page.getByLabel("Knockout").check();
    await page.getByLabel("By invitation").check();
    await press(page, "Create");
    await sees(page, "heading", `Cup ${index}`);
    const path = new URL(page.url()).pathname;
    await follow(page, "Director’s page");
    await follow(page, "Edit the settings");
    await page.getByLabel("When full").check();
    await page.getByLabel("Most players").fill("2");
    await press(page, "Save");
    await page.getByText("Starts when full").waitFor();
    await follow(page, "Director’s page");
    await page.getByLabel("Names").fill("member03, member04");
    await press(page, "Invite them");
    await sees(page, "heading", "Not yet entered");
    for (const player of players.slice(2, 4)) await api(`${path}/join`, player, {});
    await gamesOf(path, 1, 2);

    await page.reload();
    await page.getByLabel("Announcement").fill("Good luck!");
    await press(page, "Send");
    await page.waitForURL(/done=announce/);
    await press(page, "Remind");
    await page.waitForURL(/done=remind/);
    await unfold(page, "Give time");
    await press(page, "3 days");
    await press(page, "Yes, give it");
    await page.getByText("Director organiser gave member03").waitFor();
    await follow(page, `Cup ${index}`);
    await page.getByText("Good luck!").waitFor();
  });

  test(`a player joins a ladder and challenges, and offers a match, ${scripts}`, async (t) => {
    const { id } = await api("/ladders", director, { ...TERMS, name: `Ladder ${index}` });
    await api(`/ladders/${id}/join`, players[5], {});
    const page = await openPageAs(t, players[6], { ...options, viewport: PHONE });
    await page.goto(`/ladders/${id}`);
    await press(page, "Enter");
    await unfold(page, "Challenge: member06");
    await press(page, "Start the game");
    await page.waitForURL(/games\/\d+/);
    await sees(page, "link", `Ladder ${index}`);

    await page.goto("/challenges/new?variant=shogi&opponent=member06");
    await unfold(page, "Play a match of several games");
    await page.getByLabel("Played to").selectOption("A number of wins");
    await press(page, "Create the challenge");
    await page.getByText("Match to 2 wins").waitFor();
  });
}

test("the pages are accessible, and fit a phone in Czech", async (t) => {
  const roundRobin = await started(
    { name: "Přebor", format: "round-robin", section_size: 15 },
    players.slice(0, 15),
  );
  const knockout = await started({ name: "Pohár", format: "knockout" }, players.slice(0, 11));
  await favouritesWin((await gamesOf(roundRobin, 1, 105)).slice(0, 30));
  await gamesOf(knockout, 1, 6);
  const ladder = await api("/ladders", director, { ...TERMS, name: "Žebříček" });
  await api(`/ladders/${ladder.id}/join`, director, {});
  const open = await api("/tournaments", director, { ...TERMS, name: "Jaro", format: "knockout" });
  const control = roundRobin.replace("tournaments", "competitions");
  const paths = ["/tournaments", "/tournaments/new", roundRobin, knockout, ladder.url, open.url];
  for (const colorScheme of ["light", "dark"]) {
    const page = await openPageAs(t, director, { viewport: PHONE, locale: "cs", colorScheme });
    for (const path of [...paths, `${control}/director`, `${control}/log`]) {
      await page.goto(path);
      await assertSound(page);
    }
    await page.goto(roundRobin);
    assert.equal(await page.locator(".crosstable td a").count(), 2 * 105);
  }
});
