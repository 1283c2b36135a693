/**
 * As much of a modal <dialog> as `ui/Dialog.tsx` needs, for Safari before 15.4 and Firefox before 98.
 * The usual polyfill covers a dialog with its own overlay if the dialog is in a stacking context.
 */
import "./dialog.css";

const FOCUSABLE = "a[href], button:enabled, input:enabled, summary, [tabindex='0']";

/** The open dialogs, with the one on top last, and what had the focus before each. */
const openers = new Map<HTMLElement, Element | null>();
const topDialog = () => [...openers.keys()].at(-1);
const controls = (dialog: HTMLElement) => [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)];

/** There is no top layer, so the ancestors must neither clip a dialog nor stay below anything. */
function markAncestors(): void {
  for (const marked of document.querySelectorAll("[data-has-modal]")) {
    marked.removeAttribute("data-has-modal");
  }
  for (let parent = topDialog()?.parentElement; parent; parent = parent.parentElement) {
    parent.setAttribute("data-has-modal", "");
  }
}

function showModal(this: HTMLElement): void {
  openers.set(this, document.activeElement);
  this.setAttribute("open", "");
  this.setAttribute("role", "dialog");
  this.setAttribute("aria-modal", "true");
  markAncestors();
  (this.querySelector<HTMLElement>("[autofocus]") ?? controls(this)[0])?.focus();
}

function close(this: HTMLElement): void {
  const opener = openers.get(this);
  openers.delete(this);
  this.removeAttribute("open");
  markAncestors();
  if (opener instanceof HTMLElement) opener.focus();
}

const cancel = () => topDialog()?.dispatchEvent(new Event("cancel", { cancelable: true }));

document.addEventListener("keydown", (event) => {
  const dialog = topDialog();
  if (event.key === "Escape") cancel();
  if (event.key !== "Tab" || !dialog) return;
  const inOrder = event.shiftKey ? controls(dialog).reverse() : controls(dialog);
  const { activeElement } = document;
  if (dialog.contains(activeElement) && activeElement !== inOrder.at(-1)) return;
  event.preventDefault();
  inOrder[0]?.focus();
});
// The body takes no taps while a dialog is open, so one outside the dialog reaches the root.
document.documentElement.addEventListener("click", ({ target, currentTarget }) => {
  if (target === currentTarget) cancel();
});

Object.assign(Object.getPrototypeOf(document.createElement("dialog")), { showModal, close });
