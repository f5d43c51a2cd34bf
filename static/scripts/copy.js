/** Shows the buttons that copy a field, where the browser allows copying. */
export function enableCopyButtons() {
  for (const button of document.querySelectorAll("button")) {
    const field = document.getElementById(button.dataset.copy ?? "");
    if (!(field instanceof HTMLInputElement) || !navigator.clipboard) continue;
    button.hidden = false;
    button.addEventListener("click", async () => {
      field.select();
      await navigator.clipboard.writeText(field.value);
      button.textContent = button.dataset.done ?? "";
    });
  }
}
