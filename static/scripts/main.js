// Every page works without these scripts. They add dragging, ticking clocks and fewer reloads.

import { enableBoard } from "./board.js";
import { enableCopyButtons } from "./copy.js";
import { enableGameNavigation } from "./navigation.js";
import { watchForChanges } from "./refresh.js";
import { enableTimes } from "./times.js";

enableTimes();
enableCopyButtons();
if (document.getElementById("game")) {
  enableGameNavigation();
  enableBoard();
  watchForChanges();
}
