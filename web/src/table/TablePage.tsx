import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Link } from "../router";
import { SettingsDialog } from "../settings/SettingsDialog";
import { changeSettings, useSettings } from "../settings/settings";
import { IconButton, useTitle } from "../ui";
import { Action } from "./Action";
import { Announcer } from "./Announcer";
import type { Frame } from "./board";
import { BOARDS } from "./boards";
import { Confirm } from "./Confirm";
import { MatchEnd, verdict } from "./MatchEnd";
import { Menu, type Panel } from "./Menu";
import type { Shown } from "./playback";
import { SheetDialog } from "./SheetDialog";
import { wakeSound } from "./sounds";
import { useTable } from "./useTable";
import { Voice } from "./voice";

export function TablePage({ id }: { id: string }) {
  // The key keeps anything of one match from reaching its rematch.
  return <LiveTable key={id} id={id} />;
}

function LiveTable({ id }: { id: string }) {
  const live = useTable(id);
  const { shown, link } = live;
  useEffect(() => {
    addEventListener("click", wakeSound);
    return () => removeEventListener("click", wakeSound);
  }, []);
  if (link === "missing") return <Doorway>{t("table.missing")}</Doorway>;
  if (shown?.frame) return <Match live={live} shown={shown} frame={shown.frame} />;
  if (link === "lost") return <Doorway>{t("table.reconnecting")}</Doorway>;
  if (!shown) return <Doorway>{t("common.loading")}</Doorway>;
  return <Doorway>{t(shown.table.status === "waiting" ? "table.waiting" : "table.over")}</Doorway>;
}

function Doorway({ children }: { children: ComponentChildren }) {
  return (
    <main class="doorway">
      <p role="status">{children}</p>
      <Link class="button button-quiet" href="/">
        {t("common.home")}
      </Link>
    </main>
  );
}

interface MatchProps {
  live: ReturnType<typeof useTable>;
  shown: Shown;
  frame: Frame;
}

function Match({ live, shown: { table, current, sheet }, frame }: MatchProps) {
  const { suits, sound } = useSettings();
  const [panel, setPanel] = useState<Panel | null>(null);
  const [endSeen, setEndSeen] = useState(false);
  // A match that ends early leaves a position in which someone is still to move.
  const view = table.ending ? { ...frame.view, to_move: null } : frame.view;
  const { game } = view;
  useTitle(t(`game.${game}`));

  const { Board } = BOARDS[game];
  const voice = new Voice(game, suits[game], table);
  const over = current && table.status === "finished";
  const close = () => setPanel(null);

  const tools = (
    <>
      <IconButton
        icon={sound ? "sound" : "muted"}
        label={t(sound ? "table.mute" : "table.unmute")}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton icon="menu" label={t("table.menu")} onClick={() => setPanel("menu")} />
    </>
  );
  const afterMatch = (
    <>
      {table.seat !== null && <Action onPress={live.rematch}>{t("table.rematch")}</Action>}
      <Action kind="side" onPress={() => setEndSeen(false)}>
        {t("table.result")}
      </Action>
    </>
  );
  const linkNotice = live.link === "lost" ? t("table.reconnecting") : undefined;
  return (
    <>
      <Board
        view={view}
        beat={frame.beat ?? {}}
        voice={voice}
        ready={current && !live.sending && !over}
        onMove={live.move}
        tools={tools}
        status={over ? verdict(table, voice) : linkNotice}
        actions={over ? afterMatch : undefined}
      />
      <Announcer frame={frame} />
      <p class="visually-hidden" role="status">
        {linkNotice}
      </p>
      {panel === "menu" && (
        <Menu game={game} table={table} hasSheet={!!view.last_sheet} onOpen={setPanel} />
      )}
      {panel === "settings" && <SettingsDialog game={game} onClose={close} />}
      {panel === "sheet" && <SheetDialog view={view} voice={voice} onClose={close} />}
      {panel === "resign" && (
        <Confirm
          game={game}
          title={t("table.resign.title")}
          text={t("table.resign.text")}
          verb={t("table.resign")}
          onConfirm={live.resign}
          onClose={close}
        />
      )}
      {sheet && <SheetDialog view={sheet} voice={voice} onClose={live.closeSheet} />}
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
