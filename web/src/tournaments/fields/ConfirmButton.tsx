import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, ConfirmDialog, type IconName } from "../../ui";

interface ConfirmButtonProps {
  label: string;
  icon?: IconName;
  variant?: "primary" | "secondary" | "quiet";
  onConfirm: () => Promise<unknown>;
  /** What will happen. */
  children: ComponentChildren;
}

/** A button for an act that is hard to undo. It asks first. */
export function ConfirmButton({ label, onConfirm, children, ...button }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          title={label}
          confirmLabel={label}
          onConfirm={() => onConfirm().then(close)}
          onClose={close}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
