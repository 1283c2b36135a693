import { useState } from "preact/hooks";
import { errorText } from "../api/client";
import { askTable, fetchClub } from "../api/club";
import type { TableInfo } from "../api/types";
import { joinTable } from "../fair";
import { findGame } from "../games";
import { botName } from "../games/botName";
import { rich, t } from "../i18n";
import { Button, Dialog, Notice, useAttempt } from "../ui";
import { useLoaded } from "../useLoaded";
import { BlockButton, mayBlock } from "./BlockButton";
import { SeatName, seatRole } from "./words";

interface SeatDialogProps {
  table: TableInfo;
  number: number;
  onTable: (table: TableInfo) => void;
  onClose: () => void;
}

/** What can be done about one seat: by the host before or during the match, and blocking. */
export function SeatDialog({ table, number, onTable, onClose }: SeatDialogProps) {
  const club = useLoaded(fetchClub);
  const { failure, run } = useAttempt();
  // Taking a person's seat is for good, so it is asked about first.
  const [giving, setGiving] = useState<string>();
  const seat = table.seats[number];
  if (!seat) return null;

  const send = (action: () => Promise<TableInfo>) =>
    run(async () => {
      onTable(await action());
      onClose();
    });
  const ask = (action: "give" | "swap" | "host", body = {}) =>
    send(() => askTable(table.id, action, { seat: number, ...body }));
  const someoneElse = seat.kind === "person" && number !== table.seat;
  const give = (to: string) => (someoneElse ? setGiving(to) : ask("give", { to }));
  const waiting = table.status === "waiting";
  const bots = number === table.seat ? [] : (club.value?.bots ?? []);
  const name = <SeatName seat={seat} />;

  const choices = (
    <div class="seat-choices">
      {waiting && seat.kind === "open" && (
        <Button icon="person" onClick={() => send(() => joinTable(table, number))}>
          {t("seat.move")}
        </Button>
      )}
      {waiting &&
        seat.kind !== "open" &&
        table.seats.map(
          (each, other) =>
            other !== number && (
              <Button key={other} icon="swap" onClick={() => ask("swap", { other })}>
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
        <Button icon="crown" onClick={() => ask("host")}>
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
      {waiting && (someoneElse || seat.kind === "bot") && (
        <Button icon="close" onClick={() => give("open")}>
          {t(someoneElse ? "seat.remove" : "seat.clear")}
        </Button>
      )}
    </div>
  );
  const footer = giving && (
    <>
      <Button onClick={() => setGiving(undefined)}>{t("common.cancel")}</Button>
      <Button
        variant="primary"
        onClick={(click) => click.detail < 2 && ask("give", { to: giving, remove: true })}
      >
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
      {giving && <p role="alert">{rich("seat.remove.text", { name })}</p>}
      {!giving && manages(table) && choices}
      {!giving && mayBlock(table, number) && (
        <div class="seat-choices">
          <BlockButton {...{ table, number, onTable }} />
        </div>
      )}
      {club.error !== undefined && <Notice onRetry={club.reload}>{errorText(club.error)}</Notice>}
      {failure && <Notice>{failure}</Notice>}
    </Dialog>
  );
}

export function manages(table: TableInfo): boolean {
  return table.hosting && table.status !== "finished";
}

/** Changes with the seat's holder, so that a choice about one person never falls on the next. */
export function holderKey(table: TableInfo, number: number): string {
  const seat = table.seats[number];
  return `${number} ${seat?.kind} ${seat?.name}`;
}
