import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { useCoach } from "../coach/useCoach";
import { t } from "../i18n";
import { navigate } from "../router";
import { changeSettings, useSettings } from "../settings/settings";
import { IconButton } from "../ui";
import { Action } from "./Action";
import { Announcer } from "./Announcer";
import type { Frame } from "./board";
import { BOARDS } from "./boards";
import { ChatButton } from "./chat/ChatButton";
import { ChatPanel } from "./chat/ChatPanel";
import type { Chat } from "./chat/useChat";
import { Clock, TurnLine } from "./clock/Clock";
import { Reminder } from "./clock/Reminder";
import { pacedHere } from "./company";
import { hasRematch, MatchEnd, rematchLabel, verdict } from "./MatchEnd";
import type { Panel } from "./Menu";
import { isDiscreet } from "./moves";
import { Panels } from "./Panels";
import { PauseVote, pauseAsked } from "./PauseVote";
import type { Shown } from "./playback";
import { SheetDialog } from "./SheetDialog";
import { useNews } from "./useNews";
import type { Live } from "./useTable";
import { Voice } from "./voice";

interface MatchProps {
  live: Live;
  /** As it stands. The cards, in `shown`, follow at their own pace. */
  table: TableInfo;
  chat: Chat;
  shown: Shown;
  frame: Frame;
  removed: boolean;
}

interface Interruption {
  status?: ComponentChildren;
  actions?: ComponentChildren;
}

/** What keeps the viewer from playing on, if anything does, and the way out of it. */
function interruption(live: Live, table: TableInfo, removed: boolean): Interruption {
  const own = table.seats[table.seat ?? -1];
  if (live.link === "lost") return { status: t("table.reconnecting") };
  if (table.status !== "playing") return {};
  if (removed) return { actions: <Action>{t("table.removed")}</Action> };
  if (own?.stand_in) {
    const actions = <Action onPress={live.comeBack}>{t("table.back")}</Action>;
    return { status: t("table.standIn"), actions };
  }
  if (table.paused) {
    const actions = own && <Action onPress={() => live.pause(false)}>{t("table.resume")}</Action>;
    return { status: t("table.paused"), actions };
  }
  return live.sending && isDiscreet(table) ? { status: t("table.discreet") } : {};
}

function afterMatch(live: Live, table: TableInfo, voice: Voice, onResult: () => void) {
  const watch = table.rematch && (() => navigate(`/t/${table.rematch}`));
  const onRematch = table.seat === null ? watch : hasRematch(table) && live.rematch;
  const actions = (
    <>
      {onRematch && <Action onPress={onRematch}>{rematchLabel(table)}</Action>}
      <Action kind="side" onPress={onResult}>
        {t("table.result")}
      </Action>
    </>
  );
  return { status: verdict(table, voice), actions };
}

export function Match({ live, table, chat, shown, frame, removed }: MatchProps) {
  const { current, sheet } = shown;
  const { suits, sound } = useSettings();
  const [panel, setPanel] = useState<Panel | null>(null);
  const [endSeen, setEndSeen] = useState(false);
  // A match that ends early leaves a position in which someone is still to move.
  const view = table.ending ? { ...frame.view, to_move: null } : frame.view;
  const { game } = view;
  const { Board } = BOARDS[game];
  const voice = new Voice(game, suits[game], table);
  const news = useNews(table, voice, chat);

  const over = current && table.status === "finished";
  const { status, actions } = over
    ? afterMatch(live, table, voice, () => setEndSeen(false))
    : interruption(live, table, removed);
  const ready = current && !live.sending && !over && !table.paused;
  const coach = useCoach({ live, table, view, voice, ready });
  const clock = { table, time: live.time };
  const turn = !pacedHere(table) && <TurnLine {...clock} voice={voice} />;

  const tools = (
    <>
      <ChatButton chat={chat} />
      {coach.tools}
      <IconButton
        class="sound-button"
        icon={sound ? "sound" : "muted"}
        label={t(sound ? "table.mute" : "table.unmute")}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton icon="menu" label={t("table.menu")} onClick={() => setPanel("menu")} />
    </>
  );
  return (
    <>
      <Board
        view={view}
        beat={frame.beat ?? {}}
        voice={voice}
        ready={ready}
        onMove={live.move}
        {...{ tools, status, actions, news }}
        clock={
          <>
            <Clock {...clock} />
            {coach.hintButton}
          </>
        }
        coach={coach.panel}
        marked={coach.marked}
        question={pauseAsked(table) && <PauseVote {...{ table, voice }} onVote={live.pause} />}
        chat={chat.open && <ChatPanel chat={chat} onSay={live.say} />}
      />
      {coach.announcement}
      <Reminder {...clock} game={game} />
      <Announcer frame={frame} reading={sheet !== null} inMenu={panel !== null} />
      <p class="visually-hidden" role="status">
        {!over && status}
      </p>
      <Panels {...{ panel, live, table, view, voice, turn }} onOpen={setPanel} />
      {sheet && <SheetDialog view={sheet} {...{ voice, turn }} onClose={live.closeSheet} />}
      {over && !endSeen && (
        <MatchEnd
          {...{ table, view, voice }}
          recordUrl={live.recordUrl}
          onRematch={live.rematch}
          onClose={() => setEndSeen(true)}
        />
      )}
    </>
  );
}
