import type { ComponentType } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Fields } from "../lib/storage";
import { Button, Dialog, Notice } from "../ui";
import type { DealFormProps, Names } from "./fields";
import type { Position, Problem, ScoredDeal, Scoring } from "./scoring";

export interface PadGame<Deal> {
  scoring: Scoring<Deal>;
  DealForm: ComponentType<DealFormProps<Deal>>;
}

export function problemText({ problem, row, team = 0, total = 0 }: Problem, names: Names): string {
  return t(problem, { row: row ? t(row) : "", name: names[team], total });
}

export function outcomeText({ outcome }: ScoredDeal, names: Names): string | undefined {
  if (!outcome) return undefined;
  const matchsticks = t("stovkahra.matchsticks", { count: outcome.earned });
  return t("stovkahra.sheet.outcome", { team: names[outcome.winner], matchsticks });
}

interface DealDialogProps<Deal> extends PadGame<Deal> {
  rules: Fields;
  names: Names;
  number: number;
  before: Position;
  /** Missing for a new deal. */
  entered?: Deal;
  onSave: (deal: Deal) => void;
  onRemove: () => void;
  onClose: () => void;
}

export function DealDialog<Deal>(props: DealDialogProps<Deal>) {
  const { scoring, DealForm, rules, names, before, entered } = props;
  const [deal, setDeal] = useState(entered ?? scoring.parse({}));
  // Counts that are still being typed are not refused.
  const [refused, setRefused] = useState(false);
  const form = useId();
  const scored = scoring.score(rules, before, deal);
  function submit(event: Event) {
    event.preventDefault();
    if ("problem" in scored) setRefused(true);
    else props.onSave(deal);
  }
  const footer = (
    <>
      {"problem" in scored ? (
        refused && <Notice>{problemText(scored, names)}</Notice>
      ) : (
        <p class="pad-preview" role="status">
          {t("pad.points", { ours: scored.points[0], theirs: scored.points[1] })}{" "}
          {outcomeText(scored, names)}
        </p>
      )}
      {entered && <Button onClick={props.onRemove}>{t("pad.remove")}</Button>}
      <Button variant="primary" type="submit" form={form}>
        {t("common.save")}
      </Button>
    </>
  );
  return (
    <Dialog
      class="pad-dialog"
      title={t("pad.deal", { number: props.number })}
      footer={footer}
      onClose={props.onClose}
    >
      <form id={form} class="pad-form" onSubmit={submit}>
        <DealForm
          {...{ rules, names, before, deal }}
          onChange={(changes) => setDeal((old) => ({ ...old, ...changes }))}
        />
      </form>
    </Dialog>
  );
}
