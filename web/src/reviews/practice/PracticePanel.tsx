import type { JudgedMove } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MoveName } from "../../coach/labels";
import { Reasons } from "../../coach/Reasons";
import { rich, t } from "../../i18n";
import { Button, IconButton } from "../../ui";
import { BetterMove, Verdict } from "../Decision";
import type { Practice } from "./practice";
import type { usePractice } from "./usePractice";

interface PracticePanelProps {
  practice: ReturnType<typeof usePractice>;
  labels: TableLabels;
  onLeave: () => void;
}

export function PracticePanel({ practice, labels, onLeave }: PracticePanelProps) {
  const { state, judged, isOpen } = practice;
  if (!state) return null;
  const { total, queue, missed, outcome } = state;
  const found = total - queue.length + Number(outcome?.kind === "found");
  // One button throughout, so that it keeps the keyboard's focus.
  const [label, onPress] = !judged
    ? (["review.back", onLeave] as const)
    : isOpen
      ? (["review.practice.show", practice.reveal] as const)
      : (["review.practice.next", practice.next] as const);
  return (
    <section class="practice" aria-label={t("review.practice")}>
      <header>
        <b>{t("review.practice.count", { found, total })}</b>
        <Button variant={isOpen ? "quiet" : "primary"} onClick={onPress}>
          {t(label)}
        </Button>
        {judged && <IconButton icon="close" label={t("review.back")} onClick={onLeave} />}
      </header>
      <div class="decision" role="status">
        {judged ? (
          <Feedback key={queue[0]} {...{ judged, outcome, labels }} />
        ) : (
          <p>{t("review.practice.done", { first: total - missed.length, total })}</p>
        )}
      </div>
    </section>
  );
}

interface FeedbackProps {
  judged: JudgedMove;
  outcome: Practice["outcome"];
  labels: TableLabels;
}

function Feedback({ judged, outcome, labels }: FeedbackProps) {
  const name = (move: string) => <MoveName move={move} labels={labels} />;
  if (!outcome) {
    return (
      <p>
        {rich("review.practice.ask", { move: name(judged.move) })} <Verdict judged={judged} />
      </p>
    );
  }
  if (outcome.kind === "wrong") {
    const tried = judged.options.find(({ move }) => move === outcome.move);
    return (
      <p>
        {rich("review.practice.wrong", { move: name(outcome.move) })}{" "}
        {tried && <Verdict judged={tried} />}
      </p>
    );
  }
  // The reasons are those for the coach's own move.
  const isOther = outcome.kind === "found" && outcome.move !== judged.best;
  return (
    <>
      <div class="decision-head">
        {outcome.kind === "found" ? (
          <b class="verdict" data-verdict="best">
            {t("review.practice.found")}
          </b>
        ) : (
          <BetterMove {...{ judged, labels }} />
        )}
        {isOther && <span>{rich("review.practice.asGood", { move: name(judged.best) })}</span>}
      </div>
      {!isOther && <Reasons reasons={judged.reasons} labels={labels} />}
    </>
  );
}
