// Every page works without these scripts. They add dragging, ticking clocks and fewer reloads.

import { enableBoard } from "./board.js";
import { enableCopyButtons } from "./copy.js";
import { guardForms } from "./forms.js";
import { enableGameNavigation } from "./navigation.js";
import { watchForChanges } from "./refresh.js";
import { enableTimes } from "./times.js";

enableTimes();
enableCopyButtons();
guardForms();
watchForChanges();
if (document.getElementById("game")) {
  enableGameNavigation();
  enableBoard();
}
