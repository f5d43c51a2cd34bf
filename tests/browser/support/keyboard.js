// Uses links and buttons by keyboard. That is quicker than a click, which waits for the page to stand still.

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
