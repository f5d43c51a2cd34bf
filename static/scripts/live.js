// Keeps an open page, its counts and its title up to date.

import { showCounts } from "./counts.js";
import { listen } from "./events.js";
import { enableRefresh } from "./refresh.js";

export function enableLiveUpdates() {
  const topic = document.querySelector("main")?.dataset.live;
  if (topic === undefined && !document.body.dataset.reader) return;
  const refresh = topic === undefined ? undefined : enableRefresh();
  listen(topic ?? "", ({ topics, waiting }) => {
    if (waiting) showCounts(waiting);
    if (topics.some((changed) => [topic, "me", "admins"].includes(changed))) refresh?.();
  });
}
