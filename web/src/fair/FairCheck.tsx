import { errorText, request } from "../api/client";
import { tablePath } from "../api/club";
import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { Icon, Notice } from "../ui";
import { useLoaded } from "../useLoaded";
import type { Verdict } from "./check";
import { loadKept } from "./kept";
import "./fair.css";

const ICONS = { checked: "shield", consistent: "info", failed: "alert" } as const;

async function checkTable(table: TableInfo): Promise<Verdict> {
  // The hashing is fetched only now, so that it never delays the first card.
  const [{ check }, record] = await Promise.all([
    import("./check"),
    request("GET", `${tablePath(table.id)}/record`),
  ]);
  return check(record, table, loadKept(table.id));
}

/** Whether a finished match was dealt fairly, with the details a tap away. */
export function FairCheck({ table }: { table: TableInfo }) {
  const { value: verdict, error, reload } = useLoaded(() => checkTable(table));
  if (error !== undefined) {
    return <Notice onRetry={reload}>{t("fair.unchecked", { reason: errorText(error) })}</Notice>;
  }
  if (!verdict) return <p class="fair fair-pending">{t("fair.checking")}</p>;
  return (
    <details class="fair" data-outcome={verdict.outcome}>
      <summary>
        <Icon name={ICONS[verdict.outcome]} />
        <span>
          <b>{t(`fair.${verdict.outcome}`)}</b> <small>{t(`fair.${verdict.outcome}.brief`)}</small>
        </span>
        <Icon name="forward" />
      </summary>
      <Details {...verdict} />
    </details>
  );
}

function Details({ steps, gap, unexplained, proof }: Verdict) {
  return (
    <div class="fair-details">
      <ul>
        {steps.map(({ name, holds, count = 0 }) => (
          <li key={name} data-holds={holds}>
            <Icon name={holds ? "check" : "close"} />
            {t(holds ? `fair.step.${name}` : `fair.step.${name}.failed`, { count })}
          </li>
        ))}
      </ul>
      {gap && <p>{t(`fair.gap.${gap}`)}</p>}
      {unexplained && <p>{t("fair.unexplained")}</p>}
      <p>
        <b>{t("fair.limits.title")}</b> {t("fair.limits")}
      </p>
      {proof && (
        <dl>
          <dt>{t("fair.commitment")}</dt>
          <dd dir="ltr">{proof.commitment}</dd>
          <dt>{t("fair.secret")}</dt>
          <dd dir="ltr">{proof.secret}</dd>
        </dl>
      )}
    </div>
  );
}
