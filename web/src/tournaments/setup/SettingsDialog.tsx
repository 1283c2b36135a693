import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { changeSettings, MAX_TITLE_LENGTH } from "../api";
import { FormDialog } from "../fields/FormDialog";
import { TextField } from "../fields/fields";
import { hasKnockout } from "../selectors";
import { ClockFields, RoundsFields, type Settings } from "./SettingsFields";

interface SettingsDialogProps {
  tournament: TournamentInfo;
  onClose: () => void;
}

export function SettingsDialog({ tournament, onClose }: SettingsDialogProps) {
  // Only these are sent, so that another organiser's change to the rest is kept.
  const [changes, setChanges] = useState<Partial<Settings & { name: string }>>({});
  const settings = { ...tournament, rounds: tournament.planned_rounds, ...changes };
  const change = (part: typeof changes) => setChanges({ ...changes, ...part });
  const { format, rounds, secret } = tournament;
  return (
    <FormDialog
      title={t("tournament.settings")}
      submitLabel={t("common.save")}
      disabled={Object.keys(changes).length === 0}
      onSubmit={() => changeSettings(tournament.id, changes).then(onClose)}
      onClose={onClose}
    >
      <TextField
        label={t("tournament.name")}
        required
        maxLength={MAX_TITLE_LENGTH}
        value={settings.name}
        onChange={(name) => change({ name })}
      />
      {!hasKnockout(tournament) && secret === null && (
        <RoundsFields
          format={format}
          paired={rounds.length}
          settings={settings}
          onChange={change}
        />
      )}
      <ClockFields settings={settings} onChange={change} />
      <p class="field-hint">{t("tournament.settings.hint")}</p>
    </FormDialog>
  );
}
