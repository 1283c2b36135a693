import type { ComponentChildren } from "preact";

interface ActionProps {
  /** Without it the button rests, but stays in place and keeps the focus. */
  onPress?: (() => void) | false | null | undefined;
  kind?: "main" | "feat" | "side";
  children: ComponentChildren;
}

export function Action({ onPress, kind = "main", children }: ActionProps) {
  return (
    <button
      type="button"
      class={`action action-${kind}`}
      aria-disabled={!onPress}
      // The second click of a double click would act on whatever the button says next.
      onClick={(event) => event.detail < 2 && onPress && onPress()}
    >
      {children}
    </button>
  );
}
