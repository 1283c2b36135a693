import type { ComponentChildren } from "preact";
import { ignoreDoubleClick } from "../ui";

interface ActionButtonProps {
  /** Without it the button is disabled, but stays focusable. */
  onPress?: (() => void) | false | null | undefined;
  kind?: "main" | "celebration" | "side" | "call";
  children: ComponentChildren;
}

export function ActionButton({ onPress, kind = "main", children }: ActionButtonProps) {
  return (
    <button
      type="button"
      class={`action action-${kind}`}
      data-long={(typeof children === "string" && children.length > 20) || undefined}
      aria-disabled={!onPress}
      onClick={onPress ? ignoreDoubleClick(onPress) : undefined}
    >
      {children}
    </button>
  );
}
