import "./coach.css";

import type { TableInfo, View } from "../api/types";
import { rich, t } from "../i18n";
import { useStore } from "../store";
import { isMyTurn } from "../table/board";
import type { Live } from "../table/useTable";
import type { Voice } from "../table/voice";
import { Icon, IconButton } from "../ui";
import { Reasons } from "./Reasons";
import { Tool } from "./Tool";
import { Tracker } from "./Tracker";
import { showTracker, trackerShown } from "./TrackerToggle";
import { useHint } from "./useHint";
import { cardsOf, MoveName, reasonText } from "./words";

interface CoachProps {
  live: Live;
  table: TableInfo;
  view: View;
  voice: Voice;
  ready: boolean;
}

/** What the coach adds to a live table: hints, takebacks and the tracker. */
export function useCoach({ live, table, view, voice, ready }: CoachProps) {
  const tracking = useStore(trackerShown);
  const { open, hint, failure, ask, close } = useHint(table.id, table.seq);
  if (!table.may_ask || table.status !== "playing") return {};

  const tools = (
    <>
      <Tool
        icon="tracker"
        class="tracker-button"
        label={t("coach.tracker")}
        pressed={tracking}
        onPress={() => showTracker(!tracking)}
      />
      <Tool
        icon="takeBack"
        class="take-back"
        label={t("coach.takeBack")}
        onPress={ready && table.may_take_back && live.takeBack}
      />
    </>
  );
  const hintButton = (
    <Tool
      icon="hint"
      class="hint-button"
      label={t("coach.hint")}
      pressed={open}
      onPress={ready && isMyTurn(view) && (open ? close : ask)}
    />
  );
  const move = hint && <MoveName move={hint.move} voice={voice} />;
  const waiting = t(failure ? "coach.hint" : "coach.thinking");
  const panel = (open || tracking) && (
    <aside class="coach" aria-label={t("coach.name")}>
      {open && (
        <section class="hint" aria-label={t("coach.hint")}>
          <header>
            <Icon name="hint" />
            <p>{move ? rich("coach.hint.move", { move }) : waiting}</p>
            <IconButton icon="close" label={t("coach.hint.close")} onClick={close} />
          </header>
          {hint && <Reasons reasons={hint.reasons} voice={voice} />}
          {failure && <p class="hint-failure">{failure}</p>}
        </section>
      )}
      {tracking && <Tracker view={view} voice={voice} />}
    </aside>
  );
  // Always on the page: a live region that arrives with its text is not read out.
  const announcement = (
    <div class="visually-hidden hint-said" role="status">
      {failure}
      {hint && (
        <p>
          {t("coach.hint.said")} {move}
        </p>
      )}
      {hint?.reasons.map((reason) => (
        <p key={reason.code}>{reasonText(reason, voice)}</p>
      ))}
    </div>
  );
  return { tools, hintButton, panel, announcement, marked: hint && cardsOf(hint.move) };
}
