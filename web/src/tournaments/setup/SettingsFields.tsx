import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { TIMERS } from "../../lobby/create/tableOptions";
import { Choice } from "../../ui";
import { Select } from "../fields/fields";
import { formatDuration } from "../labels";

const MAX_ROUNDS = 20;
const PLAYOFFS = [null, 2, 4, 8, 16, 32, 64];
const GRACES = [...[2, 5, 10, 15, 30, 60, 24 * 60].map((minutes) => minutes * 60), null];

/** What can still change once a tournament is made, other than its name. */
export interface Settings {
  rounds: number | null;
  playoff: number | null;
  turn_seconds: number | null;
  grace_seconds: number | null;
}

type Format = TournamentInfo["format"];

export const hasPlannedRounds = (format: Format) => format === "swiss" || format === "duplicate";
export const allowsPlayoff = (format: Format) => format === "swiss" || format === "round_robin";

export function playoffText(count: number | null): string {
  return count ? t("tournament.playoff.best", { number: count }) : t("tournament.playoff.none");
}

export function graceText(seconds: number | null): string {
  return seconds ? formatDuration(seconds) : t("tournament.grace.none");
}

interface FieldsProps {
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

export function RoundsFields(props: FieldsProps & { format: Format; paired: number }) {
  const { settings, onChange, format, paired } = props;
  const counts = Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1);
  return (
    <>
      {hasPlannedRounds(format) && (
        <Select
          label={t("tournament.rounds")}
          hint={settings.rounds ? undefined : t("tournament.rounds.auto.hint")}
          options={paired ? counts.slice(paired - 1) : [null, ...counts]}
          text={(count) => (count ? String(count) : t("tournament.rounds.auto"))}
          value={settings.rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
      )}
      {allowsPlayoff(format) && (
        <Select
          label={t("tournament.playoff")}
          hint={t("tournament.playoff.hint")}
          options={PLAYOFFS}
          text={playoffText}
          value={settings.playoff}
          onChange={(playoff) => onChange({ playoff })}
        />
      )}
    </>
  );
}

export function ClockFields({ settings, onChange }: FieldsProps) {
  return (
    <>
      <Choice
        label={t("waitingRoom.timer")}
        hint={t("tournament.timer.hint")}
        options={TIMERS}
        text={(seconds) =>
          seconds ? t("waitingRoom.timer.seconds", { seconds }) : t("waitingRoom.timer.off")
        }
        value={settings.turn_seconds ?? 0}
        onChange={(seconds) => onChange({ turn_seconds: seconds || null })}
      />
      <Select
        label={t("tournament.grace")}
        hint={t("tournament.grace.hint")}
        options={GRACES}
        text={graceText}
        value={settings.grace_seconds}
        onChange={(grace_seconds) => onChange({ grace_seconds })}
      />
    </>
  );
}
