// Every variant's board takes a move by clicks: White's with scripts on, Black's with scripts off.

import assert from "node:assert/strict";
import { test } from "node:test";

import { api, Game, newAccount } from "./support/api.js";
import { clickMove } from "./support/board.js";
import { openPageAs, press, sees } from "./support/site.js";

const PLAIN_MOVE = /^([a-z]\d+)([a-z]\d+)$/;

test("a move by clicks, with scripts on and off", async (t) => {
  const [white, black] = [await newAccount(), await newAccount()];
  const seats = [
    [white, await openPageAs(t, white, { javaScriptEnabled: true }), black],
    [black, await openPageAs(t, black, { javaScriptEnabled: false }), white],
  ];
  const { variants } = await api("/variants");
  assert.ok(variants.length > 0);

  for (const { key } of variants) {
    await t.test(key, async () => {
      const game = await Game.start({ variant: key, white, black });
      for (const [player, page, opponent] of seats) {
        const { legal } = await game.state(player);
        const [action, from, to] = legal.map((text) => PLAIN_MOVE.exec(text)).find(Boolean);
        await page.goto(game.path);
        await clickMove(page, from, to);
        await press(page, "Confirm move");
        await sees(page, "heading", new RegExp(`^${opponent.username} to move`));
        assert.equal(await game.lastAction(), action);
      }
    });
  }
});
