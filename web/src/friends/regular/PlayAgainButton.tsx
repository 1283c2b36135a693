import { errorText } from "../../api/client";
import type { RegularInfo } from "../../api/types";
import { playAgain } from "../../fair";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Button, toast, useAction } from "../../ui";

export function PlayAgainButton({ regular }: { regular: RegularInfo }) {
  const { busy, run } = useAction();
  const play = () =>
    playAgain(regular.id).then(
      (table) => navigate(`/t/${table.id}`),
      (error) => toast(errorText(error)),
    );
  return (
    <Button
      variant="primary"
      icon="again"
      aria-label={t("regular.play.named", { name: regular.name })}
      aria-busy={busy}
      onClick={() => run(play)}
    >
      {t("regular.play")}
    </Button>
  );
}
