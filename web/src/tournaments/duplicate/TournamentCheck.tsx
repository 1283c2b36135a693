import "../../fair/fair.css";

import { useMemo, useState } from "preact/hooks";
import { loadChunk, request } from "../../api/client";
import { tablePath } from "../../api/endpoints";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Button, Icon, Notice, useAction } from "../../ui";
import { loadEntry } from "../storage";
import type { TournamentVerdict } from "./check";

/** Checks every revealed deal of a duplicate tournament. It fetches a record for each table. */
export function TournamentCheck({ tournament }: { tournament: TournamentInfo }) {
  // Kept, so that a check which was cut short goes on from where it stopped.
  const records = useMemo(() => new Map<string, unknown>(), []);
  const [progress, setProgress] = useState({ done: 0, all: 0 });
  const [found, setFound] = useState<{ verdict: TournamentVerdict; of: string }>();
  const { busy, failure, run } = useAction();
  const state = `${tournament.rounds.flatMap(({ pars }) => pars).length} ${tournament.secret}`;
  const verdict = found?.of === state ? found.verdict : undefined;

  const start = () =>
    run(async () => {
      const { checkTournament, revealedTables } = await loadChunk(() => import("./check"));
      const tables = revealedTables(tournament);
      for (const [done, id] of tables.entries()) {
        setProgress({ done, all: tables.length });
        if (!records.has(id)) records.set(id, await request("GET", `${tablePath(id)}/record`));
      }
      setFound({
        verdict: checkTournament(tournament, records, loadEntry(tournament.id)),
        of: state,
      });
    });
  return (
    <div class="tournament-check">
      <Button icon="shield" aria-busy={busy} onClick={start}>
        {busy ? t("deals.checking", progress) : t("deals.check")}
      </Button>
      {failure && <Notice>{t("fair.unchecked", { reason: failure })}</Notice>}
      <div role="status">
        {verdict && (
          <div class="fair" data-outcome={verdict.outcome}>
            <div class="fair-details">
              <b>{t(`deals.${verdict.outcome}`)}</b>
              <ul>
                {verdict.steps.map((step) => (
                  <li key={step.name} data-passed={step.passed}>
                    <Icon name={step.passed ? "check" : "close"} />
                    {t(step.passed ? `deals.step.${step.name}` : `deals.step.${step.name}.failed`)}
                  </li>
                ))}
              </ul>
              {verdict.gap && <p>{t(`deals.gap.${verdict.gap}`)}</p>}
              <p>
                <b>{t("fair.limits.title")}</b> {t("fair.limits")}
              </p>
              <dl>
                <dt>{t("fair.commitment")}</dt>
                <dd dir="ltr">{tournament.commitment}</dd>
              </dl>
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
