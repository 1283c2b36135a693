import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type NativeProps = Omit<ComponentProps<"button">, "class" | "icon"> & { class?: string };

interface ButtonProps extends NativeProps {
  variant?: "primary" | "secondary" | "quiet";
  icon?: IconName;
}

export function Button({
  variant = "secondary",
  icon,
  class: extra = "",
  children,
  ...rest
}: ButtonProps) {
  return (
    <button type="button" class={`button button-${variant} ${extra}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends NativeProps {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, class: extra = "", ...rest }: IconButtonProps) {
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** A click handler that skips a double click's second click, which may land on a new button. */
export function ignoreDoubleClick(action: () => unknown) {
  return (click: MouseEvent) => click.detail < 2 && action();
}
