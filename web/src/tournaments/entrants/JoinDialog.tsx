import { useId, useState } from "preact/hooks";
import { SHORT_CODE_LENGTH } from "../../api/endpoints";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { NameField, useName } from "../../players/NameField";
import { CodeInput, isComplete } from "../../ui";
import { join } from "../api";
import { FormDialog } from "../fields/FormDialog";

interface JoinDialogProps {
  tournament: TournamentInfo;
  /** The code from a partner's link. */
  partner: string;
  onClose: () => void;
}

export function JoinDialog({ tournament, partner, onClose }: JoinDialogProps) {
  const id = useId();
  const name = useName();
  const [code, setCode] = useState(partner);
  const withPartner = code.trim() !== "" || Boolean(tournament.me?.entrant);
  const pairs = tournament.team_size > 1;
  async function submit() {
    await name.save();
    await join(tournament, withPartner ? code : undefined);
    onClose();
  }
  const how = withPartner ? "tournament.join.partner" : "tournament.join.alone";
  return (
    <FormDialog
      title={t("tournament.join")}
      submitLabel={t(pairs ? how : "tournament.join")}
      disabled={withPartner && !isComplete(code, SHORT_CODE_LENGTH)}
      onSubmit={submit}
      onClose={onClose}
    >
      <div class="field">
        <NameField name={name} />
        <p class="field-hint">{t("tournament.join.name")}</p>
      </div>
      {pairs && (
        <div class="field">
          <label class="field-label" for={id}>
            {t("tournament.partner.theirs")}
          </label>
          <CodeInput id={id} length={SHORT_CODE_LENGTH} value={code} onChange={setCode} />
          <p class="field-hint">{t("tournament.partner.theirs.hint")}</p>
        </div>
      )}
    </FormDialog>
  );
}
