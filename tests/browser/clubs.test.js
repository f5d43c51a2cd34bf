// Clubs, team matches, discussions, private messages and reports, as their players use them.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { api, newAccount } from "./support/api.js";
import { assertSound } from "./support/inspect.js";
import { follow, press, unfold } from "./support/keyboard.js";
import { openPageAs, PHONE, run, sees } from "./support/site.js";

const WITHOUT_SCRIPTS = { viewport: PHONE, javaScriptEnabled: false };

const admin = await newAccount("warden");
run(["user", "admin", admin.username]);

async function newTeam(prefix) {
  const team = [];
  for (let number = 1; number <= 4; number++) team.push(await newAccount(`${prefix}${number}`));
  return team;
}

async function found(page, name, admission) {
  await page.goto("/clubs");
  await follow(page, "Found a club");
  await page.getByLabel("Club’s name").fill(name);
  await page.getByLabel(admission).check();
  await press(page, "Create");
  await sees(page, "heading", name);
  return new URL(page.url()).pathname;
}

async function gamesOf(path, count) {
  for (;;) {
    const games = (await api(path)).boards.flatMap((board) => board.games);
    if (games.length === count) return games;
    await sleep(100);
  }
}

test("two clubs are founded, and play a match of four boards to its result", async (t) => {
  const [home, away] = [await newTeam("knight"), await newTeam("W".repeat(19))];
  const captain = await openPageAs(t, home[0], { viewport: PHONE });
  const rival = await openPageAs(t, away[0], WITHOUT_SCRIPTS);
  const knights = await found(captain, "Knights", "By approval");
  const rooks = await found(rival, "Rooks", "Open to all");
  for (const player of away.slice(1)) await api(`${rooks}/join`, player, {});
  await api(`${knights}/join`, home[1], {});
  await follow(captain, "Members");
  await captain.getByText("Asks to join").waitFor();
  await assertSound(captain);
  await press(captain, "Approve");
  await captain.getByText("2 members").waitFor();
  await captain.getByLabel("Names").fill("knight3, knight4");
  await press(captain, "Invite them");
  await captain.getByText("Invited").first().waitFor();
  for (const player of home.slice(2)) await api(`${knights}/join`, player, {});

  await captain.goto(rooks);
  await assertSound(captain);
  await follow(captain, "Challenge them for Knights");
  await sees(captain, "heading", "New team match");
  await assertSound(captain);
  await press(captain, "Propose the match");
  await captain.getByText("Rooks has not answered yet").waitFor();
  const path = new URL(captain.url()).pathname;
  await rival.goto("/notices");
  await follow(rival, "a team match is proposed");
  await press(rival, "Accept the terms");
  for (const page of [rival, captain]) {
    await press(page, "I want to play");
    await page.getByText("You have volunteered.").waitFor();
  }
  for (const [side, team] of Object.entries({ home, away })) {
    for (const player of team.slice(1)) await api(`${path}/join`, player, { side });
  }

  await captain.getByLabel("Board 1").selectOption("knight2");
  await press(captain, "Name this line-up");
  await captain.getByText("knight2 cannot play on two boards.").waitFor();
  await assertSound(captain);
  await captain.getByLabel("Board 2").selectOption("knight1");
  await press(captain, "Name this line-up");
  await captain.getByText("Line-up named").waitFor();
  await rival.reload();
  await press(rival, "Name this line-up");
  await captain.locator("#boards tbody tr").first().getByText("knight2").waitFor();

  for (const [index, game] of (await gamesOf(path, 8)).entries()) {
    const team = index < 5 ? away : home;
    const loser = team.find((it) => [game.white, game.black].includes(it.username));
    await api(`/games/${game.id}/resign`, loser, {});
  }
  await captain.locator("#winners").getByText("Knights").waitFor();
  await captain.getByText("5 – 3").waitFor();
  await assertSound(captain);
});

test("a rude post and a rude message are reported and removed", async (t) => {
  const [author, reader] = [await newAccount("writer"), await newAccount("reader")];
  const writing = await openPageAs(t, author, WITHOUT_SCRIPTS);
  const reading = await openPageAs(t, reader, { viewport: PHONE });
  await writing.goto("/settings/profile");
  await writing.getByLabel("Real name", { exact: true }).fill("李".repeat(80));
  await writing.getByLabel("Country", { exact: true }).selectOption("Taiwan");
  await press(writing, "Save");
  await writing.getByText("Taiwan").waitFor();
  await writing.goto("/discussions");
  await unfold(writing, "New thread");
  await writing.getByLabel("Text", { exact: true }).fill("w".repeat(200));
  await press(writing, "Post");
  await writing.getByText("This cannot be empty.").waitFor();
  await writing.getByLabel("Title").fill("Rude words");
  await press(writing, "Post");
  await sees(writing, "heading", "Rude words");

  await reading.goto("/discussions");
  await reading.locator(".is-unread").waitFor();
  await assertSound(reading);
  await follow(reading, "Rude words");
  await reading.getByLabel("Your reply").waitFor();
  await assertSound(reading);
  await follow(reading, "Report");
  await reading.getByLabel("What is wrong with it?").waitFor();
  await assertSound(reading);
  await press(reading, "Send the report");
  await reading.getByText("Thank you.").waitFor();
  await follow(reading, "Go back");
  await follow(reading, "writer");
  await press(reading, "Follow");
  await sees(reading, "button", "Stop following");
  await assertSound(reading);

  await reading.goto("/conversations/writer");
  await reading.getByLabel("Your message").fill("A draft");
  await writing.goto("/players/reader");
  await writing.getByRole("link", { name: "Write", exact: true }).press("Enter");
  await writing.getByLabel("Your message").fill("More rude words");
  await press(writing, "Send");
  await reading.getByText("More rude words").waitFor();
  await press(reading, "Send");
  await reading.locator(".is-mine").getByText("A draft").waitFor();
  await assertSound(reading);
  await follow(reading, "Report");
  await press(reading, "Send the report");
  await reading.getByText("Thank you.").waitFor();

  const queue = await openPageAs(t, admin, { viewport: PHONE });
  await queue.goto("/admin/reports");
  await assertSound(queue);
  await press(queue, "Yes, remove it");
  await queue.locator("#report-1").waitFor({ state: "detached" });
  await unfold(queue, "Remove the text");
  await press(queue, "Remove, and silence writer");
  await queue.getByText("Nothing has been reported.").waitFor();
  await writing.reload();
  await writing.getByText("An admin has silenced your account.").waitFor();
});
