// Keeps a double click or a held key from sending a form that was not meant to be sent.

/** After this long without an answer, the form may be sent again. */
const PATIENCE_MS = 5000;

let sentAt = -Infinity;

/** Whether a form is on its way, and so the page is about to be left. */
export function isSending() {
  return performance.now() - sentAt < PATIENCE_MS;
}

export function guardForms() {
  document.addEventListener("submit", (event) => {
    if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
    if (isSending()) event.preventDefault();
    else sentAt = performance.now();
  });
  // The browser's back button restores the page as it was left.
  window.addEventListener("pageshow", () => {
    sentAt = -Infinity;
  });
  // The Enter that shows a typed move must not go on to confirm it.
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) {
      event.preventDefault();
    }
  });
}
