import { createStore, useStore } from "../lib/store";

const SHOWN_MS = 5000;
const message = createStore("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows and announces a temporary message. A new one replaces the last. */
export function toast(text: string): void {
  clearTimeout(timer);
  message.set(text);
  timer = setTimeout(() => message.set(""), SHOWN_MS);
}

/** Rendered once, and always: a live region must exist before its text arrives. */
export function Toasts() {
  const text = useStore(message);
  return (
    <div class="toasts" role="status">
      {text && <p class="toast">{text}</p>}
    </div>
  );
}
