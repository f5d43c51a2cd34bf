// Sets the scene, and plays the opponent, through the JSON API.

import assert from "node:assert/strict";

import { origin, PASSWORD } from "./site.js";

const THREE_DAYS = 259_200;
const CLOCK = { initial: THREE_DAYS, increment: THREE_DAYS, cap: THREE_DAYS };

let accounts = 0;

/** A POST if there is a body, else a GET. It must succeed. */
export async function api(path, account, body) {
  const headers = { "content-type": "application/json", connection: "close" };
  if (account) headers.authorization = `Bearer ${account.token}`;
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  const response = await fetch(`${origin}/api/v1${path}`, request);
  const text = await response.text();
  assert.ok(response.ok, `${path}: ${response.status} ${text}`);
  return JSON.parse(text);
}

export function newAccount(username = `player${++accounts}`) {
  return api("/accounts", undefined, { username, password: PASSWORD });
}

export function challenge(challenger, terms) {
  const defaults = { variant: "chess", color: "white", clock: CLOCK };
  return api("/challenges", challenger, { ...defaults, ...terms });
}

export class Game {
  /** Between new accounts unless `white` and `black` are given; `actions` are played at once. */
  static async start({ white, black, actions = [], ...terms } = {}) {
    white ??= await newAccount();
    black ??= await newAccount();
    const offer = await challenge(white, { ...terms, opponent: black.username });
    const { id } = await api(`/challenges/${offer.id}/accept`, black, {});
    const game = new Game(id, white, black);
    for (const action of actions) await game.play(action);
    return game;
  }

  constructor(id, white, black) {
    Object.assign(this, { id, white, black, path: `/games/${id}` });
  }

  state(viewer) {
    return api(this.path, viewer);
  }

  /** Plays for whoever is to act. */
  async play(action, extras) {
    const { seq, to_act } = await this.state();
    return api(`${this.path}/actions`, this[to_act], { seq, action, ...extras });
  }

  async lastAction() {
    return (await this.state()).actions.at(-1);
  }
}
