// Text that the reader has typed and not yet sent. It outlives a step through the game, the
// sending of another form, and an update that takes its field away.

const GAME_FIELDS = '#game form[method="post"] textarea';

export function enableDrafts() {
  restoreDrafts();
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement) || !target.matches(GAME_FIELDS)) return;
    store(target, target.value === target.defaultValue ? null : target.value);
  });
  document.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!(target instanceof HTMLFormElement) || defaultPrevented) return;
    for (const field of target.querySelectorAll("textarea")) store(field, null);
  });
}

export function restoreDrafts() {
  for (const field of document.querySelectorAll("textarea")) {
    const draft = field.matches(GAME_FIELDS) && storage()?.getItem(keyOf(field));
    if (!draft) continue;
    field.value = draft;
    // Nothing is to be sent unseen.
    field.closest("details")?.setAttribute("open", "");
  }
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
 * @param {string} heading
 */
export function keepOrphans(fields, heading) {
  for (const field of fields.filter(({ isConnected, value }) => !isConnected && value.trim())) {
    const create = (/** @type {string} */ tag, /** @type {object} */ properties) =>
      Object.assign(document.createElement(tag), properties);
    const notice = create("aside", { className: "notice warn kept-draft", tabIndex: -1 });
    notice.append(create("p", { textContent: heading }));
    notice.append(create("blockquote", { textContent: field.value }));
    document.querySelector("main")?.before(notice);
    if (document.activeElement === document.body) notice.focus();
    store(field, null);
  }
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {string | null} text
 */
function store(field, text) {
  if (text === null) storage()?.removeItem(keyOf(field));
  else storage()?.setItem(keyOf(field), text);
}

/** @param {HTMLTextAreaElement} field */
function keyOf(field) {
  return [document.body.dataset.reader, field.form?.getAttribute("action"), field.name].join(" ");
}

/** @returns {Storage | undefined} The tab's own, unless the browser denies it. */
function storage() {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
