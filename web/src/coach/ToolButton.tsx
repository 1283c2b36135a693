import { Icon, type IconName } from "../ui";

interface ToolButtonProps {
  icon: IconName;
  label: string;
  class?: string;
  pressed?: boolean;
  /** False disables the button, which stays focusable. */
  onPress: (() => void) | false;
}

export function ToolButton({ icon, label, class: extra = "", pressed, onPress }: ToolButtonProps) {
  return (
    <button
      type="button"
      class={`icon-button tool-button ${extra}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={!onPress}
      onClick={onPress || undefined}
    >
      <Icon name={icon} />
    </button>
  );
}
