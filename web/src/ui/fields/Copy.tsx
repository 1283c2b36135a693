import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../Button";

const COPIED_MS = 2500;

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`, but may still copy a selection.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** The state that a `CopyField` and a `CopyButton` share. */
export function useCopy(text: string) {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; copied: boolean }>();
  useEffect(() => {
    if (!tried?.copied) return;
    const timer = setTimeout(() => setTried(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [tried]);
  async function run() {
    if (field.current) setTried({ text, copied: await copyFrom(field.current) });
  }
  return { text, field, run, copied: tried?.text === text ? tried.copied : undefined };
}

interface CopyProps {
  copy: ReturnType<typeof useCopy>;
  label: string;
}

export function CopyField({ copy, label, class: extra = "" }: CopyProps & { class?: string }) {
  return (
    <>
      <input
        ref={copy.field}
        class={`text-input copy-field ${extra}`}
        dir="ltr"
        readOnly
        aria-label={label}
        value={copy.text}
        onFocus={(event) => event.currentTarget.select()}
      />
      {copy.copied === false && (
        <p class="field-hint" role="alert">
          {t("invite.copyByHand")}
        </p>
      )}
    </>
  );
}

export function CopyButton({ copy, label }: CopyProps) {
  return (
    <Button icon={copy.copied ? "check" : "copy"} aria-live="polite" onClick={copy.run}>
      {copy.copied ? t("invite.copied") : label}
    </Button>
  );
}
