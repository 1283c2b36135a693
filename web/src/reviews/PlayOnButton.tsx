import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { Button, Notice, useAction } from "../ui";
import { retryFrom } from "./api";
import type { Cursor } from "./cursor";

interface PlayOnProps {
  id: string;
  place: Pick<Cursor, "move" | "line" | "seat">;
  label?: string;
  variant?: "primary" | "secondary" | "quiet";
}

/** Starts a second try against the computer. */
export function PlayOnButton({ id, place, label, variant = "secondary" }: PlayOnProps) {
  const { busy, failure, run } = useAction();
  const start = async () => navigate(`/t/${(await retryFrom(id, place)).id}`);
  return (
    <>
      <Button variant={variant} icon="again" aria-busy={busy} onClick={() => run(start)}>
        {label ?? t("review.playOn")}
      </Button>
      {failure && <Notice>{failure}</Notice>}
    </>
  );
}
