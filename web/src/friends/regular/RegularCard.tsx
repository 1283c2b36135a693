import { useState } from "preact/hooks";
import type { RegularInfo } from "../../api/types";
import { botName } from "../../board/botName";
import { personName } from "../../board/seating";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { tableSummary } from "../../lobby/labels";
import { ConfirmDialog, IconButton } from "../../ui";
import { leaveRegular, renameRegular } from "../api";
import { NameDialog } from "./NameDialog";
import { PlayAgainButton } from "./PlayAgainButton";
import { Tally } from "./Tally";

export function RegularCard({ regular, reload }: { regular: RegularInfo; reload: () => void }) {
  const [panel, setPanel] = useState<"rename" | "leave">();
  const close = () => setPanel(undefined);
  function done() {
    close();
    reload();
  }
  const game = findGame(regular.game);
  const names = regular.seats.map(({ kind, person, bot }) => {
    if (kind === "reserved") return t("regular.reserved");
    return person ? personName(person) : bot ? botName(bot) : t("seat.open");
  });
  return (
    <section class="friend-section" data-game={game?.id} aria-label={regular.name}>
      <header>
        <h2>
          <bdi>{regular.name}</bdi>
        </h2>
        <IconButton icon="pencil" label={t("regular.rename")} onClick={() => setPanel("rename")} />
        <IconButton icon="leave" label={t("regular.leave")} onClick={() => setPanel("leave")} />
      </header>
      <p class="field-hint">
        {names.map((name, seat) => [seat > 0 && " · ", <bdi key={seat}>{name}</bdi>])}
        <br />
        {[game && t(`game.${game.id}`), ...tableSummary(regular)].join(" · ")}
      </p>
      <PlayAgainButton regular={regular} />
      <Tally regular={regular} />
      {panel === "rename" && (
        <NameDialog
          title={t("regular.rename")}
          name={regular.name}
          onSave={(name) => renameRegular(regular.id, name).then(done)}
          onClose={close}
        />
      )}
      {panel === "leave" && (
        <ConfirmDialog
          danger
          title={t("regular.leave")}
          confirmLabel={t("waitingRoom.leave")}
          onConfirm={() => leaveRegular(regular.id).then(done)}
          onClose={close}
        >
          <p>{t("regular.leave.text")}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
