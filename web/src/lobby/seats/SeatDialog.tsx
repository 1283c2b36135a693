import { useState } from "preact/hooks";
import { errorText } from "../../api/client";
import { fetchClub } from "../../api/endpoints";
import type { TableTransport } from "../../api/transport";
import type { TableInfo } from "../../api/types";
import { botName } from "../../board/botName";
import { findGame } from "../../games";
import { rich, t } from "../../i18n";
import { useAsync } from "../../lib/useAsync";
import { Button, Dialog, ignoreDoubleClick, Notice, useAction } from "../../ui";
import { SeatName, seatRole } from "../labels";
import { BlockButton, mayBlock } from "./BlockButton";

interface SeatDialogProps {
  table: TableInfo;
  number: number;
  transport: TableTransport;
  onTable: (table: TableInfo) => void;
  onClose: () => void;
}

/** The actions for one seat: the host's, before or during the match, and blocking. */
export function SeatDialog({ table, number, transport, onTable, onClose }: SeatDialogProps) {
  const club = useAsync(fetchClub);
  const { failure, run } = useAction();
  // Removing a person cannot be undone, so it needs confirmation.
  const [replacement, setReplacement] = useState<string>();
  const seat = table.seats[number];
  if (!seat) return null;

  const send = (action: () => Promise<TableInfo>) =>
    run(async () => {
      onTable(await action());
      onClose();
    });
  const assign = (to: string, remove?: boolean) =>
    send(() => transport.giveSeat(number, to, remove));
  const someoneElse = seat.kind === "person" && !seat.challenge && number !== table.seat;
  const give = (to: string) => (someoneElse ? setReplacement(to) : assign(to));
  const waiting = table.status === "waiting";
  const bots = number === table.seat ? [] : (club.value?.bots ?? []);
  const name = <SeatName seat={seat} />;

  const choices = (
    <div class="seat-choices">
      {waiting && seat.kind === "open" && (
        <Button icon="person" onClick={() => send(() => transport.join(table, number))}>
          {t("seat.move")}
        </Button>
      )}
      {waiting &&
        seat.kind !== "open" &&
        table.seats.map(
          (each, other) =>
            other !== number && (
              <Button
                key={other}
                icon="swap"
                onClick={() => send(() => transport.swapSeats(number, other))}
              >
                <span>
                  {each.kind === "open"
                    ? t("seat.swap.open", { number: other + 1 })
                    : rich("seat.swap", { name: <SeatName seat={each} /> })}
                  {table.seats.length > 2 && <small> {seatRole(table, other)}</small>}
                </span>
              </Button>
            ),
        )}
      {someoneElse && (
        <Button icon="crown" onClick={() => send(() => transport.makeHost(number))}>
          {t("seat.makeHost")}
        </Button>
      )}
      {bots
        .filter((bot) => bot !== seat.bot)
        .map((bot) => (
          <Button key={bot} icon="bot" onClick={() => give(`bot:${bot}`)}>
            {t(someoneElse ? "seat.replace" : "seat.bot", { bot: botName(bot) })}
          </Button>
        ))}
      {waiting && (someoneElse || seat.kind === "bot" || seat.challenge) && (
        <Button icon="close" onClick={() => give("open")}>
          {t(someoneElse ? "seat.remove" : "seat.clear")}
        </Button>
      )}
    </div>
  );
  const footer = replacement && (
    <>
      <Button onClick={() => setReplacement(undefined)}>{t("common.cancel")}</Button>
      <Button variant="primary" onClick={ignoreDoubleClick(() => assign(replacement, true))}>
        {t("seat.remove.confirm")}
      </Button>
    </>
  );
  return (
    <Dialog
      class="seat-dialog"
      game={findGame(table.game)?.id}
      title={name}
      {...{ footer, onClose }}
    >
      {replacement && <p role="alert">{rich("seat.remove.text", { name })}</p>}
      {!replacement && canManageSeats(table) && choices}
      {!replacement && mayBlock(table, number) && (
        <div class="seat-choices">
          <BlockButton {...{ table, number, transport, onTable }} />
        </div>
      )}
      {club.error !== undefined && <Notice onRetry={club.reload}>{errorText(club.error)}</Notice>}
      {failure && <Notice>{failure}</Notice>}
    </Dialog>
  );
}

export function canManageSeats(table: TableInfo): boolean {
  return table.hosting && table.status !== "finished";
}

/** Changes with the seat's occupant, so that an open dialog never acts on their replacement. */
export function occupantKey(table: TableInfo, number: number): string {
  const seat = table.seats[number];
  return `${number} ${seat?.kind} ${seat?.profile}`;
}
