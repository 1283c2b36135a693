import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Choice, Notice } from "../../ui";
import { pairRound } from "../api";
import { FormDialog } from "../fields/FormDialog";
import { Select, TextField } from "../fields/fields";
import { formatDuration } from "../labels";
import { EntrantNames } from "../names";
import { activeEntrants, hasKnockout } from "../selectors";

const LIMITS = [null, ...[10, 15, 20, 30, 45, 60, 90, 120, 180].map((minutes) => minutes * 60)];
const MAX_WAIT_SECONDS = 60 * 86_400;

interface PairDialogProps {
  tournament: TournamentInfo;
  title: string;
  onPaired: () => void;
  onClose: () => void;
}

/** A `datetime-local` input's value: the time on this device's clock, to the minute. */
function localTime(seconds: number): string {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}

export function PairDialog({ tournament, title, onPaired, onClose }: PairDialogProps) {
  const now = Date.now() / 1000;
  const [when, setWhen] = useState<"now" | "later">("now");
  const [time, setTime] = useState(localTime(now + 600));
  const [limit, setLimit] = useState<number | null>(null);
  const starts = when === "later" ? new Date(time).getTime() / 1000 : null;
  const badTime = starts !== null && !(starts > now - 60 && starts < now + MAX_WAIT_SECONDS);

  const active = activeEntrants(tournament);
  const lone = hasKnockout(tournament) ? [] : active.filter((each) => each.needs_partner);
  const offline = active.filter((each) => !each.on_phones && !each.needs_partner);
  const blocked = tournament.format === "duplicate" && offline.length > 0;
  return (
    <FormDialog
      title={title}
      submitLabel={t("tournament.pair.submit")}
      disabled={badTime || blocked}
      onSubmit={() =>
        pairRound(tournament.id, { starts, time_limit_seconds: limit }).then(onPaired)
      }
      onClose={onClose}
    >
      {blocked && (
        <Notice>
          {t("error.needs_phones")}{" "}
          <EntrantNames tournament={tournament} ids={offline.map(({ id }) => id)} />
        </Notice>
      )}
      {lone.length > 0 && (
        <p>
          {t("tournament.pair.lone")}{" "}
          <EntrantNames tournament={tournament} ids={lone.map(({ id }) => id)} />
        </p>
      )}
      <Choice
        label={t("tournament.pair.start")}
        options={["now", "later"]}
        text={(each) => t(`tournament.pair.${each}`)}
        value={when}
        onChange={setWhen}
      />
      {when === "later" && (
        <TextField
          type="datetime-local"
          label={t("tournament.pair.time")}
          dir="ltr"
          value={time}
          onChange={setTime}
        />
      )}
      {badTime && <Notice>{t("tournament.pair.badTime")}</Notice>}
      <Select
        label={t("tournament.pair.limit")}
        hint={t("tournament.pair.limit.hint")}
        options={LIMITS}
        text={(seconds) => (seconds ? formatDuration(seconds) : t("tournament.pair.limit.none"))}
        value={limit}
        onChange={setLimit}
      />
    </FormDialog>
  );
}
