import { errorText } from "../../api/client";
import type { RegularInfo } from "../../api/types";
import { personName } from "../../board/seating";
import { playAgain } from "../../fair";
import { list, t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { Button, toast, useAction } from "../../ui";
import { notCalled } from "./members";

export function PlayAgainButton({ regular }: { regular: RegularInfo }) {
  const { busy, run } = useAction();
  const play = () =>
    playAgain(regular.id).then(
      (table) => {
        navigate(`/t/${table.id}`);
        const names = notCalled(regular, table).map(personName);
        if (names.length) toast(t("regular.notCalled", { names: list(names) }));
      },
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
