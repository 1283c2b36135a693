import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { ActionButton } from "../board/ActionButton";
import { Announcer } from "../board/Announcer";
import type { Frame } from "../board/board";
import { TableLabels } from "../board/labels";
import { SoundButton } from "../board/SoundButton";
import { useCoach } from "../coach/useCoach";
import { BOARDS } from "../games/boards";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { NotificationSlot } from "../page/NotificationSlot";
import { useSettings } from "../settings/settings";
import { IconButton } from "../ui";
import { ChatButton } from "./chat/ChatButton";
import { ChatPanel } from "./chat/ChatPanel";
import type { Chat } from "./chat/useChat";
import { Clock, TurnLine } from "./clock/Clock";
import { TurnAlert } from "./clock/TurnAlert";
import { needsDeclarationDelay } from "./declarationDelay";
import { MatchEndDialog, resultText } from "./dialogs/MatchEndDialog";
import type { DialogName } from "./dialogs/MenuDialog";
import { MenuDialogs } from "./dialogs/MenuDialogs";
import { SheetDialog } from "./dialogs/SheetDialog";
import { MissedEvents, useHasMissed } from "./events/MissedEvents";
import { useEventLine } from "./events/useEventLine";
import { heldMove } from "./heldMove";
import { PauseVote, pauseAsked } from "./PauseVote";
import { isClientPaced } from "./participants";
import type { Displayed } from "./playback";
import { hasRematch, rematchLabel } from "./Rematch";
import { useBestPlay } from "./result/bestPlay";
import type { TournamentParts } from "./tournamentParts";
import type { TableController } from "./useTable";

interface MatchProps {
  controller: TableController;
  /** The latest state. `displayed` may lag behind it while moves are animated. */
  table: TableInfo;
  chat: Chat;
  displayed: Displayed;
  frame: Frame;
  removed: boolean;
  tournament?: TournamentParts;
}

interface Interruption {
  status?: ComponentChildren;
  actions?: ComponentChildren;
}

/** The status and buttons to show when something stops the viewer from playing. */
function interruption(
  controller: TableController,
  table: TableInfo,
  removed: boolean,
  labels: TableLabels,
): Interruption {
  const own = table.seats[table.seat ?? -1];
  if (controller.held) return heldMove(controller.held.card, labels);
  if (controller.status === "lost") return { status: t("table.reconnecting") };
  if (table.status !== "playing") return {};
  if (removed) {
    const why = t(table.tournament ? "seated.replaced.mine" : "table.removed");
    return { actions: <ActionButton>{why}</ActionButton> };
  }
  if (table.paused && table.tournament) return { status: t("seated.paused") };
  if (own?.stand_in) {
    const actions = <ActionButton onPress={controller.reclaimSeat}>{t("table.back")}</ActionButton>;
    return { status: t(table.paused ? "table.paused" : "table.standIn"), actions };
  }
  if (table.paused) {
    const actions = own && (
      <ActionButton onPress={() => controller.pause(false)}>{t("table.resume")}</ActionButton>
    );
    return { status: t("table.paused"), actions };
  }
  return controller.sending && needsDeclarationDelay(table) ? { status: t("table.declaring") } : {};
}

function afterMatch(
  controller: TableController,
  table: TableInfo,
  labels: TableLabels,
  tournament: TournamentParts | undefined,
  onResult: () => void,
) {
  const watch = table.rematch && (() => navigate(`/t/${table.rematch}`));
  const onRematch = table.seat === null ? watch : hasRematch(table) && controller.rematch;
  const actions = (
    <>
      {tournament?.action}
      {onRematch && <ActionButton onPress={onRematch}>{rematchLabel(table)}</ActionButton>}
      <ActionButton kind="side" onPress={onResult}>
        {t("table.result")}
      </ActionButton>
    </>
  );
  return { status: tournament?.result || resultText(table, labels), actions };
}

export function Match(props: MatchProps) {
  const { controller, table, chat, displayed, frame, removed, tournament } = props;
  const { transport } = controller;
  const { current, sheet } = displayed;
  const { suits } = useSettings();
  const [panel, setPanel] = useState<DialogName | null>(null);
  const [endSeen, setEndSeen] = useState(false);
  // A match that ends early leaves a position in which someone is still to move.
  const view = table.ending ? { ...frame.view, to_move: null } : frame.view;
  const { game } = view;
  const { Board } = BOARDS[game];
  const labels = new TableLabels(game, suits[game], table);
  const eventLine = useEventLine(table, labels, chat) || tournament?.progress;
  const hasMissed = useHasMissed(table) && controller.status !== "lost";

  const over = current && table.status === "finished";
  const { status, actions } = over
    ? afterMatch(controller, table, labels, tournament, () => setEndSeen(false))
    : interruption(controller, table, removed, labels);
  const bestPlay = useBestPlay(view, over);
  const ready = current && !controller.sending && !over && !table.paused;
  const coach = useCoach({
    transport,
    table,
    view,
    labels,
    ready,
    onTakeBack: controller.takeBack,
  });
  const clock = { table, time: controller.time };
  const turn = !isClientPaced(table) && <TurnLine {...clock} labels={labels} />;

  const tools = (
    <>
      <ChatButton chat={chat} />
      {coach.tools}
      <SoundButton />
      <IconButton
        icon="menu"
        class="counts-notifications"
        label={t("table.menu")}
        onClick={() => setPanel("menu")}
      />
    </>
  );
  return (
    <>
      <Board
        view={view}
        effects={frame.effects ?? {}}
        labels={labels}
        ready={ready}
        onMove={controller.move}
        {...{ tools, status, actions, eventLine }}
        clock={
          <>
            <Clock {...clock} />
            {coach.hintButton}
          </>
        }
        coach={coach.panel}
        marked={controller.held?.card ? [controller.held.card] : coach.marked}
        question={
          pauseAsked(table) ? (
            <PauseVote {...{ table, labels }} onVote={controller.pause} />
          ) : (
            hasMissed && <MissedEvents labels={labels} onOpen={() => setPanel("events")} />
          )
        }
        chat={chat.open && <ChatPanel chat={chat} onSend={controller.chat} />}
      />
      {coach.announcement}
      <NotificationSlot name="match" table={table} />
      <TurnAlert {...clock} game={game} />
      <Announcer frame={frame} sheetOpen={sheet !== null} inMenu={panel !== null} />
      <p class="visually-hidden" role="status">
        {!over && status}
      </p>
      <MenuDialogs {...{ panel, controller, table, view, labels, turn }} onOpen={setPanel} />
      {sheet && (
        <SheetDialog fresh view={sheet} {...{ labels, turn }} onClose={controller.closeSheet} />
      )}
      {over && !endSeen && (
        <MatchEndDialog
          {...{ table, view, labels, bestPlay, tournament }}
          transport={transport}
          onRematch={controller.rematch}
          onClose={() => setEndSeen(true)}
        />
      )}
    </>
  );
}
