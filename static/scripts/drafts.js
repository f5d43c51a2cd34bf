// Text that the reader has typed and not yet sent. It outlives a step through the game, the
// sending of another form, and an update that takes its field away.

import { pin } from "./patch.js";
import { load, store } from "./storage.js";

const GAME_FIELDS = '#game form[method="post"] textarea';
/** Lists the drafts of the form that led to this page. */
const SENT_KEY = "sent drafts";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base What the field was served with.
 * @property {string} [version] That of the saved text which the reader began with.
 */

export function enableDrafts() {
  forgetDelivered();
  restoreDrafts();
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement) || !target.matches(GAME_FIELDS)) return;
    const draft = { text: target.value, base: target.defaultValue, version: versionOf(target) };
    keepVersion(target, draft.version);
    store(keyOf(target), draft.text === draft.base ? null : draft);
  });
  document.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!(target instanceof HTMLFormElement) || defaultPrevented) return;
    store(SENT_KEY, [...target.querySelectorAll("textarea")].map(keyOf));
  });
}

/** The server has taken a form only if it redirected, and not in order to ask for a login. */
function forgetDelivered() {
  const [arrival] = performance.getEntriesByType("navigation");
  const isRedirected = arrival instanceof PerformanceNavigationTiming && arrival.redirectCount > 0;
  if (isRedirected && document.body.dataset.reader) {
    for (const key of load(SENT_KEY) ?? []) store(key, null);
  }
  store(SENT_KEY, null);
}

export function restoreDrafts() {
  for (const field of document.querySelectorAll("textarea")) {
    /** @type {Draft | null} */
    const draft = field.matches(GAME_FIELDS) ? load(keyOf(field)) : null;
    if (!draft?.text) continue;
    if (field.value === draft.text || field.defaultValue === draft.base) {
      // A refusal has drawn the draft itself, and has shown what it would replace.
      if (field.value !== draft.text) keepVersion(field, draft.version);
      field.value = draft.text;
      // Nothing is to be sent unseen.
      field.closest("details")?.setAttribute("open", "");
    } else {
      // Newer text has been saved elsewhere, and the draft must not replace it.
      setAside(field, draft.text);
    }
  }
}

/**
 * @param {HTMLTextAreaElement | HTMLSelectElement} field
 * @returns {string | undefined} The version of the saved text that the field's form would replace.
 */
export function versionOf(field) {
  return versionInput(field)?.value;
}

/**
 * Ties typed text to the version that it began with. If an update brought a newer one, the server
 * would take the text for a change to that, and overwrite what the reader has never seen.
 * @param {HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string | undefined} version
 */
export function keepVersion(field, version) {
  const input = versionInput(field);
  if (!input || version === undefined) return;
  input.value = version;
  pin(input);
}

/**
 * @param {HTMLTextAreaElement | HTMLSelectElement} field
 * @returns {HTMLInputElement | null | undefined}
 */
function versionInput(field) {
  return field.form?.querySelector('input[name="version"]');
}

/** @returns {HTMLTextAreaElement[]} The fields whose text the server does not have. */
export function typedFields() {
  const isTyped = (/** @type {HTMLTextAreaElement} */ field) =>
    field.value !== field.defaultValue || field.hasAttribute("aria-invalid");
  return [...document.querySelectorAll("textarea")].filter(isTyped);
}

/**
 * Shows the text of those fields that are no longer on the page.
 * @param {HTMLTextAreaElement[]} fields
 */
export function keepOrphans(fields) {
  for (const field of fields.filter(({ isConnected, value }) => !isConnected && value.trim())) {
    setAside(field, field.value);
  }
}

/**
 * Shows a field's draft above the page, and forgets it.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function setAside(field, text) {
  const create = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    Object.assign(document.createElement(tag), properties);
  const main = document.querySelector("main");
  const notice = create("aside", { className: "notice warn kept-draft", tabIndex: -1 });
  notice.append(create("p", { textContent: main?.dataset.draftKept }));
  notice.append(create("blockquote", { textContent: text }));
  main?.before(notice);
  if (document.activeElement === document.body) notice.focus();
  store(keyOf(field), null);
}

/** @param {HTMLTextAreaElement} field */
function keyOf(field) {
  return [document.body.dataset.reader, field.form?.getAttribute("action"), field.name].join(" ");
}
