// Keeps a double click or a held key from sending a form that was not meant to be sent.

/** After this long without an answer, the form may be sent again. */
const PATIENCE_MS = 5000;

export function guardForms() {
  let sentAt = -Infinity;
  document.addEventListener("submit", (event) => {
    if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
    if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
    else sentAt = event.timeStamp;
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
