// Uses links and buttons by keyboard, since a second click in the place of the last one is ignored
// for a moment.

import { summary } from "./site.js";

export function follow(page, name) {
  return page.getByRole("link", { name }).first().press("Enter");
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).first().press("Enter");
}

export function unfold(page, name) {
  return summary(page, name).first().press("Enter");
}
