// Does what the user asks in order. A task that needs the server is shown at once as a guess, and
// the tasks after it wait their turn, through any loss of signal.

import { notePageChange } from "./clicks.js";
import { fetchPage, pauseBeforeRetry } from "./network.js";
import { holdingUpdates, setUrl, showError, showPage } from "./navigation.js";
import { changed, clearChoice, dropQueue, state, urlOf } from "./state.js";

/** @import { Hints, Task } from "./state.js" */

let isWorking = false;
/** Counts the user's actions, so that an answer to an earlier question can be told. */
let actions = 0;
/** @type {(task: Task) => void} */
let prepare = () => {};

/** @param {typeof prepare} listener It may perform a task of its own, which then comes first. */
export function beforeEachTask(listener) {
  prepare = listener;
}

/**
 * @param {Task} task
 * @param {Hints} [hints]
 */
export function perform(task, hints) {
  prepare(task);
  // The tasks that wait were made on top of the move whose promotion this one chooses.
  if (state.promotions && task.parameters?.action) {
    state.queue.unshift(task);
  } else {
    if (state.promotions) dropQueue();
    state.queue.push(task);
  }
  forgetQuestion();
  clearChoice();
  state.offersUndo = false;
  // A double click must not discard twice as much.
  if (task.isUndoable || task.parameters?.edit) notePageChange();
  void work();
  changed(hints);
}

/**
 * Asks the server about the position that is shown, such as why a move is illegal. The answer is
 * dropped if the user has done something else meanwhile.
 * @param {Record<string, string | null>} parameters
 */
export async function ask(parameters = {}) {
  if (state.queue.length > 0) return;
  const own = ++actions;
  const url = urlOf(state.position, parameters);
  const answer = await holdingUpdates(() => fetchPage(url)).catch(() => undefined);
  if (answer && own === actions) showPage(answer, "answer");
}

export function forgetQuestion() {
  actions++;
}

async function work() {
  if (isWorking) return;
  isWorking = true;
  for (let task; (task = state.queue[0]) && !state.promotions;) {
    if (task.url || task.parameters || task.fields) {
      await holdingUpdates(() => send(task));
    } else {
      state.position = task.predict?.(state.position) ?? state.position;
      state.queue.shift();
      task.finish?.();
    }
  }
  isWorking = false;
}

/** @param {Task} task */
async function send(task) {
  const url = task.url ?? urlOf(state.position, task.parameters);
  const [options, { id }] = [optionsOf(task), state.position];
  for (let failures = 0; state.queue[0] === task; failures++) {
    const answer = await fetchPage(url, options).catch(() => pauseBeforeRetry(failures));
    if (!answer || state.queue[0] !== task) continue;
    state.queue.shift();
    if (task.isUndoable) {
      setUrl(urlOf(state.position));
      history.pushState(null, "");
      state.offersUndo = true;
    }
    // The browser cannot be sent to the error page of a form, and would leave typed text behind.
    if (!options.body || answer.page.getElementById("game")) showPage(answer, "answer");
    else showError(answer.page.querySelector("main p")?.textContent);
    if (!answer.response.ok) {
      const { code } = answer.page.getElementById("edit-error")?.dataset ?? {};
      const isStillThere = state.position.id === id;
      task.refused?.({ code, isStillThere });
      if (!task.annotation || !isStillThere) dropQueue();
    }
    // Whatever followed a refused move was made on top of it. A set-up's swaps stand alone.
    if (state.showsRefusal && !state.board.input?.setUp) dropQueue();
    // The steps that waited are taken before the next frame is drawn.
    queueMicrotask(changed);
  }
}

/**
 * A stored board is changed by posts. They name the version of it that the page shows.
 * @param {Task} task
 * @returns {RequestInit}
 */
function optionsOf({ url, fields }) {
  if (url || !(fields || state.board.isStored)) return {};
  const version = document.querySelector("#steps input")?.getAttribute("value") ?? "0";
  return { method: "POST", body: new URLSearchParams({ version, ...fields }) };
}
