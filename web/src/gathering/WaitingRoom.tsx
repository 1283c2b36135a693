import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askTable, fetchClub } from "../api/club";
import type { TableInfo } from "../api/types";
import { joinTable, noteHand } from "../fair";
import { findGame } from "../games";
import { HouseRules } from "../games/HouseRules";
import { rich, t } from "../i18n";
import { GamePicture } from "../page/GamePicture";
import { Masthead } from "../page/Masthead";
import { NotFoundPage } from "../page/NotFoundPage";
import { navigate } from "../router";
import { Button, Dialog, Notice, useAttempt, useTitle } from "../ui";
import { mayBlock } from "./BlockButton";
import { HostLeaving } from "./HostLeaving";
import { Invitation } from "./Invitation";
import { NameField, useName } from "./NameField";
import { holderKey, SeatDialog } from "./SeatDialog";
import { SeatPlan } from "./SeatPlan";
import { openSeats, SeatName, tableFacts } from "./words";
import "./waiting-room.css";

interface WaitingRoomProps {
  table: TableInfo;
  onTable: (table: TableInfo) => void;
  /** Buttons for the header. */
  tools?: ComponentChildren;
}

function isMember(table: TableInfo): boolean {
  return table.hosting || table.seat !== null;
}

function isOffered(table: TableInfo): boolean {
  return table.seat !== null && !table.seats[table.seat]?.ready;
}

function heading(table: TableInfo): ComponentChildren {
  const host = table.seats.find((seat) => seat.host);
  if (!isMember(table)) {
    if (!host) return t("waitingRoom.title.visitor");
    return rich("waitingRoom.title.invited", { name: <SeatName seat={host} /> });
  }
  if (table.seats.some((seat) => !seat.ready)) return t("waitingRoom.title.rematch");
  return t(openSeats(table).length ? "waitingRoom.title" : "waitingRoom.title.full");
}

function standing(table: TableInfo): string {
  const count = openSeats(table).length;
  if (isOffered(table)) return t("waitingRoom.offered");
  if (count) return t(table.hosting ? "waitingRoom.youArrange" : "waitingRoom.open", { count });
  if (!isMember(table)) return t("waitingRoom.full");
  if (table.seats.some((seat) => !seat.ready)) return t("waitingRoom.unanswered");
  return t(table.hosting ? "waitingRoom.youStart" : "waitingRoom.hostStarts");
}

/** The whole page while a table waits for its players. */
export function WaitingRoom({ table, onTable, tools }: WaitingRoomProps) {
  const [panel, setPanel] = useState<"rules" | "close" | number>();
  const { busy, failure, run } = useAttempt();
  const name = useName();
  useTitle(t("waitingRoom.title"));
  useEffect(() => noteHand(table), [table]);
  const game = findGame(table.game);
  if (!game) return <NotFoundPage />;

  const open = openSeats(table);
  const member = isMember(table);
  const hasChoices = (seat: number) => table.hosting || mayBlock(table, seat);
  const barred = name.me?.barred;
  const shut = () => setPanel(undefined);
  const sit = (seat?: number) =>
    run(async () => {
      if (!member) await name.save();
      onTable(await joinTable(table, seat));
    });
  const start = () => run(async () => onTable(await askTable(table.id, "start")));
  const fill = () =>
    run(async () => {
      const to = `bot:${(await fetchClub()).default_bot}`;
      let now = table;
      for (let [seat] = openSeats(now); seat !== undefined; [seat] = openSeats(now)) {
        now = await askTable(table.id, "give", { seat, to });
        onTable(now);
      }
    });
  const quit = (action: "leave" | "close") =>
    run(async () => {
      shut();
      await askTable(table.id, action);
      navigate("/");
    });

  const facts = [
    ...tableFacts(table),
    t(table.public ? "waitingRoom.public" : "waitingRoom.private"),
  ];
  return (
    <div class="gathering" data-game={game.id}>
      <Masthead>{tools}</Masthead>
      <main class="gathering-main">
        <div class="gathering-place">
          <GamePicture game={game.id} />
          <SeatPlan
            table={table}
            game={game.id}
            onSeat={(seat) => (hasChoices(seat) ? setPanel(seat) : sit(seat))}
          />
        </div>
        <div class="gathering-side">
          <div class="gathering-heading">
            <h1>{heading(table)}</h1>
            <p role="status">{standing(table)}</p>
          </div>
          <Button
            class="gathering-rules"
            icon="sliders"
            aria-haspopup="dialog"
            onClick={() => setPanel("rules")}
          >
            <span>
              <b>{t(`game.${game.id}`)}</b> <small>{facts.join(" · ")}</small>
            </span>
          </Button>
          {member && !isOffered(table) && <Invitation table={table} game={game} />}
          <div class="gathering-actions" aria-busy={busy}>
            {failure && <Notice>{failure}</Notice>}
            {barred && !failure && <Notice>{t(`error.${barred}`)}</Notice>}
            {!member && !barred && open.length > 0 && (
              <form
                onSubmit={(event) => {
                  event.preventDefault();
                  sit();
                }}
              >
                <NameField name={name} />
                <Button variant="primary" type="submit">
                  {t("waitingRoom.sit")}
                </Button>
              </form>
            )}
            {isOffered(table) && (
              <Button variant="primary" icon="check" onClick={() => sit()}>
                {t("waitingRoom.accept")}
              </Button>
            )}
            {table.hosting && open.length > 0 && (
              <Button icon="bot" onClick={fill}>
                {t("waitingRoom.fill")}
              </Button>
            )}
            {table.hosting && !open.length && table.seats.every((seat) => seat.ready) && (
              <Button variant="primary" icon="play" onClick={start}>
                {t("waitingRoom.start")}
              </Button>
            )}
            {member && (
              <Button
                variant="quiet"
                onClick={() => (table.hosting ? setPanel("close") : quit("leave"))}
              >
                {t("waitingRoom.leave")}
              </Button>
            )}
          </div>
        </div>
      </main>
      {panel === "rules" && (
        <Dialog title={t("options.title")} onClose={shut}>
          <HouseRules game={game.id} rules={table.rules} runningScore={table.running_score} />
        </Dialog>
      )}
      {panel === "close" && <HostLeaving table={table} onQuit={quit} onClose={shut} />}
      {typeof panel === "number" && hasChoices(panel) && (
        <SeatDialog
          key={holderKey(table, panel)}
          number={panel}
          {...{ table, onTable }}
          onClose={shut}
        />
      )}
    </div>
  );
}
