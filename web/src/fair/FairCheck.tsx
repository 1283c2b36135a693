import { errorText, loadChunk } from "../api/client";
import type { TableTransport } from "../api/transport";
import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { useAsync } from "../lib/useAsync";
import { Icon, Notice } from "../ui";
import type { Verdict } from "./check";
import { loadReceipt } from "./receipts";
import "./fair.css";

const ICONS = { checked: "shield", consistent: "info", failed: "alert" } as const;

interface FairCheckProps {
  table: TableInfo;
  transport: TableTransport;
}

async function checkTable({ table, transport }: FairCheckProps): Promise<Verdict> {
  // The hashing code and the verdict's messages are loaded on demand, to keep them out of the main bundle.
  const [{ check }, record] = await Promise.all([
    loadChunk(() => import("./check")),
    transport.record(),
  ]);
  return check(record, table, loadReceipt(table.id));
}

/** Shows whether a finished match was dealt fairly, with expandable details. */
export function FairCheck(props: FairCheckProps) {
  const { value: verdict, error, reload } = useAsync(() => checkTable(props));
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
        {steps.map(({ name, passed, count = 0 }) => (
          <li key={name} data-passed={passed}>
            <Icon name={passed ? "check" : "close"} />
            {t(passed ? `fair.step.${name}` : `fair.step.${name}.failed`, { count })}
          </li>
        ))}
      </ul>
      {gap && <p>{t(`fair.gap.${gap}`)}</p>}
      {unexplained && <p>{t("fair.unexplained")}</p>}
      {gap !== "local" && (
        <p>
          <b>{t("fair.limits.title")}</b> {t("fair.limits")}
        </p>
      )}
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
