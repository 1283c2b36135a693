import "./coach.css";

import type { TableTransport } from "../api/transport";
import type { TableInfo, View } from "../api/types";
import { isMyTurn } from "../board/board";
import type { TableLabels } from "../board/labels";
import { rich, t } from "../i18n";
import { useStore } from "../lib/store";
import { Icon, IconButton } from "../ui";
import { cardsOf, MoveName, reasonText } from "./labels";
import { Reasons } from "./Reasons";
import { ToolButton } from "./ToolButton";
import { Tracker } from "./Tracker";
import { showTracker, trackerShown } from "./TrackerToggle";
import { useHint } from "./useHint";

interface CoachProps {
  transport: TableTransport;
  table: TableInfo;
  view: View;
  labels: TableLabels;
  ready: boolean;
  onTakeBack: () => void;
}

/** What the coach adds to a live table: hints, takebacks and the tracker. */
export function useCoach({ transport, table, view, labels, ready, onTakeBack }: CoachProps) {
  const tracking = useStore(trackerShown);
  const { open, hint, failure, ask, close } = useHint(transport, table.seq);
  if (!table.may_ask || table.status !== "playing") return {};

  const tools = (
    <>
      <ToolButton
        icon="tracker"
        class="tracker-button"
        label={t("coach.tracker")}
        pressed={tracking}
        onPress={() => showTracker(!tracking)}
      />
      <ToolButton
        icon="takeBack"
        class="take-back"
        label={t("coach.takeBack")}
        onPress={ready && table.may_take_back && onTakeBack}
      />
    </>
  );
  const hintButton = (
    <ToolButton
      icon="hint"
      class="hint-button"
      label={t("coach.hint")}
      pressed={open}
      onPress={ready && isMyTurn(view) && (open ? close : ask)}
    />
  );
  const move = hint && <MoveName move={hint.move} labels={labels} />;
  const waiting = t(failure ? "coach.hint" : "coach.thinking");
  const panel = (open || tracking) && (
    <aside class={open && tracking ? "coach coach-both" : "coach"} aria-label={t("coach.name")}>
      {open && (
        <section class="hint" aria-label={t("coach.hint")}>
          <header>
            <Icon name="hint" />
            <p>{move ? rich("coach.hint.move", { move }) : waiting}</p>
            <IconButton icon="close" label={t("coach.hint.close")} onClick={close} />
          </header>
          {hint && <Reasons reasons={hint.reasons} labels={labels} />}
          {failure && <p class="hint-failure">{failure}</p>}
        </section>
      )}
      {tracking && <Tracker view={view} labels={labels} />}
    </aside>
  );
  // Always rendered: a live region that is inserted with its text is not read out.
  const announcement = (
    <div class="visually-hidden hint-announcement" role="status">
      {failure}
      {hint && (
        <p>
          {t("coach.hint.said")} {move}
        </p>
      )}
      {hint?.reasons.map((reason) => (
        <p key={reason.code}>{reasonText(reason, labels)}</p>
      ))}
    </div>
  );
  return { tools, hintButton, panel, announcement, marked: hint && cardsOf(hint.move) };
}
