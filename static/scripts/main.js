// Every page works without these scripts. They add dragging, ticking clocks and live updates.

import { enableBoard } from "./board.js";
import { guardClicks } from "./clicks.js";
import { enableCopyButtons } from "./copy.js";
import { enableDrafts } from "./drafts.js";
import { guardForms } from "./forms.js";
import { enableLiveUpdates } from "./live.js";
import { enableGameNavigation } from "./navigation.js";
import { remember } from "./patch.js";
import { enableTimes } from "./times.js";

// First, while the page is still as it was served.
document.querySelectorAll("main[data-live]").forEach((main) => remember(main));

guardClicks();
enableTimes();
enableCopyButtons();
guardForms();
enableDrafts();
enableLiveUpdates();
if (document.getElementById("game")) {
  enableGameNavigation();
  enableBoard();
}
