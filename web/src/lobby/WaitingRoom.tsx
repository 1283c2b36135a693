import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchClub } from "../api/endpoints";
import type { TableTransport } from "../api/transport";
import type { TableInfo } from "../api/types";
import { updateReceipt } from "../fair";
import { findGame } from "../games";
import { HouseRules } from "../games/HouseRules";
import { rich, t } from "../i18n";
import { navigate } from "../lib/navigation";
import { GamePicture } from "../page/GamePicture";
import { NotFoundPage } from "../page/NotFoundPage";
import { NotificationSlot, useNotificationLine } from "../page/NotificationSlot";
import { SiteHeader } from "../page/SiteHeader";
import { NameField, useName } from "../players/NameField";
import { Button, Dialog, Notice, useAction, useTitle } from "../ui";
import { HostLeaveDialog } from "./HostLeaveDialog";
import { Invitation } from "./Invitation";
import { openSeats, SeatName, tableSummary } from "./labels";
import { mayBlock } from "./seats/BlockButton";
import { occupantKey, SeatDialog } from "./seats/SeatDialog";
import { SeatPlan } from "./seats/SeatPlan";
import "./waiting-room.css";

interface WaitingRoomProps {
  table: TableInfo;
  transport: TableTransport;
  onTable: (table: TableInfo) => void;
  /** Buttons for the header. */
  tools?: ComponentChildren;
  /** What has just happened at the table. */
  news?: ComponentChildren;
  /** What goes above the invitation. */
  children?: ComponentChildren;
}

function isMember(table: TableInfo): boolean {
  return table.hosting || table.seat !== null;
}

function isInvited(table: TableInfo): boolean {
  return table.seat !== null && !table.seats[table.seat]?.ready;
}

/** Whether it is a rematch or a partners' table that someone has not accepted yet. */
function isOffer(table: TableInfo): boolean {
  return table.seats.some(({ ready, challenge }) => !ready && !challenge);
}

/** The open seats, or once there are none, those that are kept for friends. */
function seatsToFill(table: TableInfo): number[] {
  const open = openSeats(table);
  return open.length ? open : table.seats.flatMap(({ challenge }, at) => (challenge ? [at] : []));
}

/** Whose return a full table waits for. */
function awaited(table: TableInfo) {
  if (!table.auto_start || openSeats(table).length > 0) return undefined;
  return table.seats.find(({ offline, program }) => offline && !program);
}

function heading(table: TableInfo): ComponentChildren {
  const host = table.seats.find((seat) => seat.host);
  if (!isMember(table)) {
    if (!host) return t("waitingRoom.title.visitor");
    return rich("waitingRoom.title.invited", { name: <SeatName seat={host} /> });
  }
  const challenge = table.seats[table.seat ?? -1]?.challenge;
  const sender = table.seats[challenge?.seat ?? -1];
  if (sender) return rich("home.challenged", { name: <SeatName seat={sender} /> });
  if (isOffer(table)) {
    return t(table.previous ? "waitingRoom.title.rematch" : "waitingRoom.title.partner");
  }
  if (awaited(table)) return t("waitingRoom.title");
  return t(seatsToFill(table).length ? "waitingRoom.title" : "waitingRoom.title.full");
}

function statusText(table: TableInfo): ComponentChildren {
  const count = openSeats(table).length;
  if (isInvited(table)) return t("waitingRoom.offered");
  if (count) return t(table.hosting ? "waitingRoom.youArrange" : "waitingRoom.open", { count });
  if (!isMember(table)) return t("waitingRoom.full");
  if (table.seats.some((seat) => !seat.ready)) return t("waitingRoom.unanswered");
  const absent = awaited(table);
  if (absent) return rich("waitingRoom.absent", { name: <SeatName seat={absent} /> });
  return t(table.hosting ? "waitingRoom.youStart" : "waitingRoom.hostStarts");
}

/** The whole page while a table waits for its players. */
export function WaitingRoom(props: WaitingRoomProps) {
  const { table, transport, onTable, tools, news, children } = props;
  const [panel, setPanel] = useState<"rules" | "close" | number>();
  const { busy, failure, run } = useAction();
  const name = useName();
  const notification = useNotificationLine();
  useTitle(t("waitingRoom.title"));
  useEffect(() => updateReceipt(table), [table]);
  const game = findGame(table.game);
  if (!game) return <NotFoundPage />;

  const open = openSeats(table);
  const member = isMember(table);
  // An offer closes with its maker's leaving, so there is nothing to ask them.
  const offered = isOffer(table);
  const hasChoices = (seat: number) => table.hosting || mayBlock(table, seat);
  const barred = name.me?.barred ?? (table.removed && "removed");
  const closeDialog = () => setPanel(undefined);
  const sit = (seat?: number) =>
    run(async () => {
      if (!member) await name.save();
      onTable(await transport.join(table, seat));
    });
  const start = () => run(async () => onTable(await transport.start()));
  const fill = () =>
    run(async () => {
      const to = `bot:${(await fetchClub()).default_bot}`;
      let now = table;
      for (const seat of seatsToFill(table)) {
        // Someone may have sat down meanwhile.
        if (seatsToFill(now).includes(seat)) now = await transport.giveSeat(seat, to);
        onTable(now);
      }
    });
  const quit = (action: "leave" | "close") =>
    run(async () => {
      closeDialog();
      await transport[action]();
      navigate("/");
    });

  const facts = [
    ...tableSummary(table),
    t(table.public ? "waitingRoom.public" : "waitingRoom.private"),
  ];
  return (
    <div class="waiting-room" data-game={game.id}>
      <SiteHeader>{tools}</SiteHeader>
      <main class="waiting-room-main">
        <div class="waiting-room-table">
          <GamePicture game={game.id} />
          <SeatPlan
            table={table}
            game={game.id}
            onSeat={(seat) => (hasChoices(seat) ? setPanel(seat) : sit(seat))}
          />
        </div>
        <div class="waiting-room-side">
          <div class="waiting-room-heading">
            <h1>{heading(table)}</h1>
            <p role="status">{notification || news || statusText(table)}</p>
          </div>
          <Button
            class="waiting-room-rules"
            icon="sliders"
            aria-haspopup="dialog"
            onClick={() => setPanel("rules")}
          >
            <span>
              <b>{t(`game.${game.id}`)}</b> <small>{facts.join(" · ")}</small>
            </span>
          </Button>
          {children}
          {member && !isInvited(table) && <Invitation {...{ table, transport, game }} />}
          {table.seat !== null && !isInvited(table) && table.turn_seconds === null && (
            <NotificationSlot name="offer" reason="turn" />
          )}
          <div class="waiting-room-actions" aria-busy={busy}>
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
            {isInvited(table) && (
              <Button variant="primary" icon="check" onClick={() => sit()}>
                {t("waitingRoom.accept")}
              </Button>
            )}
            {table.hosting && seatsToFill(table).length > 0 && (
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
                onClick={() => (table.hosting && !offered ? setPanel("close") : quit("leave"))}
              >
                {t(isInvited(table) ? "rematch.decline" : "waitingRoom.leave")}
              </Button>
            )}
          </div>
        </div>
      </main>
      {panel === "rules" && (
        <Dialog title={t("options.title")} onClose={closeDialog}>
          <HouseRules game={game.id} rules={table.rules} runningScore={table.running_score} />
        </Dialog>
      )}
      {panel === "close" && <HostLeaveDialog table={table} onQuit={quit} onClose={closeDialog} />}
      {typeof panel === "number" && hasChoices(panel) && (
        <SeatDialog
          key={occupantKey(table, panel)}
          number={panel}
          {...{ table, transport, onTable }}
          onClose={closeDialog}
        />
      )}
    </div>
  );
}
