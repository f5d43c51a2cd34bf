// Keeps drafts: text that the user has typed and not yet sent. A draft survives stepping through
// the game, submitting another form, and a live update that removes its field.

import { pin } from "./patch.js";
import { load, store } from "./storage.js";

/** An annotation is left out, since it is saved while it is typed. */
const GAME_FIELDS = "#game textarea:not(#annotation *)";
/** Where the keys of the last submitted form's drafts are stored. */
const SENT_KEY = "sent drafts";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base The text that the server put in the field.
 * @property {string} [version] The version of the saved text that the user began to edit.
 */

export function enableDrafts() {
  discardSentDrafts();
  restoreDrafts();
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement) || !target.matches(GAME_FIELDS)) return;
    const draft = { text: target.value, base: target.defaultValue, version: versionOf(target) };
    pinVersion(target, draft.version);
    store(storageKey(target), draft.text === draft.base ? null : draft);
  });
  document.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!(target instanceof HTMLFormElement) || defaultPrevented) return;
    store(SENT_KEY, keysOf(target));
  });
}

/**
 * Call this once the server has accepted a form that a script has sent.
 * @param {HTMLFormElement} form
 */
export function discardDrafts(form) {
  for (const key of keysOf(form)) store(key, null);
}

/**
 * @param {HTMLFormElement} form
 * @returns {string[]}
 */
function keysOf(form) {
  return [...form.elements].filter((field) => field instanceof HTMLTextAreaElement).map(storageKey);
}

/** Discards the last form's drafts if the server accepted it: it redirected, and not to a login. */
function discardSentDrafts() {
  const [entry] = performance.getEntriesByType("navigation");
  const isRedirected = entry instanceof PerformanceNavigationTiming && entry.redirectCount > 0;
  if (isRedirected && document.body.dataset.reader) {
    for (const key of load(SENT_KEY) ?? []) store(key, null);
  }
  store(SENT_KEY, null);
}

/** Puts the stored drafts back into their fields. */
export function restoreDrafts() {
  for (const field of document.querySelectorAll("textarea")) {
    /** @type {Draft | null} */
    const draft = field.matches(GAME_FIELDS) ? load(storageKey(field)) : null;
    if (!draft?.text) continue;
    if (field.value === draft.text || field.defaultValue === draft.base) {
      // A rejected form comes back with the draft in it and shows the conflicting text, so its
      // newer version stands.
      if (field.value !== draft.text) pinVersion(field, draft.version);
      field.value = draft.text;
      // The section is opened so that the draft cannot be submitted unseen.
      field.closest("details")?.setAttribute("open", "");
    } else {
      // Newer text has been saved elsewhere, and the draft must not replace it.
      showAsNotice(field, draft.text);
    }
  }
}

/**
 * @param {HTMLTextAreaElement} field
 * @returns {string | undefined} The version of the saved text that the field's form would replace.
 */
function versionOf(field) {
  return versionInput(field)?.value;
}

/**
 * Fixes the form's version at the one that the user began to edit. If a live update raised it, the
 * server would miss the conflict and overwrite text that the user has never seen.
 * @param {HTMLTextAreaElement} field
 * @param {string | undefined} version
 */
function pinVersion(field, version) {
  const input = versionInput(field);
  if (!input || version === undefined) return;
  input.value = version;
  pin(input);
}

/**
 * @param {HTMLTextAreaElement} field
 * @returns {HTMLInputElement | null | undefined}
 */
function versionInput(field) {
  return field.form?.querySelector('input[name="version"]');
}

/** @returns {HTMLTextAreaElement[]} The fields whose text the server does not have. */
export function unsavedFields() {
  const isUnsaved = (/** @type {HTMLTextAreaElement} */ field) =>
    field.value !== field.defaultValue || field.hasAttribute("aria-invalid");
  return [...document.querySelectorAll("textarea")].filter(isUnsaved);
}

/**
 * Shows the text of any of these fields that has been removed from the page.
 * @param {HTMLTextAreaElement[]} fields
 */
export function showOrphanedDrafts(fields) {
  for (const field of fields.filter(({ isConnected, value }) => !isConnected && value.trim())) {
    showAsNotice(field, field.value);
  }
}

/**
 * Shows a field's draft in a notice above the page, and removes it from storage.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function showAsNotice(field, text) {
  showAside(document.querySelector("main")?.dataset.draftKept, text);
  store(storageKey(field), null);
}

/**
 * Shows text that could not be saved above the page, where no update removes it.
 * @param {string | undefined} reason
 * @param {string} text
 */
export function showAside(reason, text) {
  const create = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    Object.assign(document.createElement(tag), properties);
  const main = document.querySelector("main");
  const notice = create("aside", { className: "notice warn kept-draft", tabIndex: -1 });
  notice.append(create("p", { textContent: reason }));
  notice.append(create("blockquote", { textContent: text }));
  main?.before(notice);
  if (document.activeElement === document.body) notice.focus();
}

/** @param {HTMLTextAreaElement} field */
function storageKey(field) {
  return [document.body.dataset.reader, field.form?.getAttribute("action"), field.name].join(" ");
}
