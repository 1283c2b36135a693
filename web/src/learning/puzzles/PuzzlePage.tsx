import { useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import type { GameId } from "../../api/games";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { useAsync } from "../../lib/useAsync";
import { AsyncPage } from "../../page/AsyncPage";
import { MessagePage } from "../../page/MessagePage";
import { learning } from "../sync/device";
import { assign, markVisited } from "./assignment";
import { STOCK } from "./catalogue";
import { PuzzleBoard } from "./PuzzleBoard";
import { repeats, today } from "./schedule";

interface PuzzlePageProps {
  game: GameId;
  /** A number, a theme, "daily", "next" or "mistakes". */
  which: string;
}

export function PuzzlePage({ game, which }: PuzzlePageProps) {
  const [round, setRound] = useState(0);
  const isSingle = /^(\d+|daily)$/.test(which);
  const onNext = () => (isSingle ? navigate(`/puzzles/${game}/next`) : setRound(round + 1));
  return <Round key={round} {...{ game, which, onNext }} />;
}

function Round({ game, which, onNext }: PuzzlePageProps & { onNext: () => void }) {
  const loaded = useAsync(async () => ({ assignment: await assign(game, which) }));
  const another = (
    <a class="button button-primary" href={`/puzzles/${game}/next`}>
      {t("puzzle.next")}
    </a>
  );
  const { error } = loaded;
  if (error instanceof ApiError && error.code === "offline" && Number(which) > STOCK) {
    return (
      <MessagePage title={t("puzzle.title", { number: which })}>
        <p>{t("puzzle.notInStock", { last: STOCK })}</p>
        {another}
      </MessagePage>
    );
  }
  return (
    <AsyncPage local loaded={loaded}>
      {({ assignment }) => {
        if (!assignment) {
          const [soonest] = repeats(learning.get(), game);
          const text = soonest
            ? t("puzzle.own.later", { count: soonest.due - today() })
            : t("puzzle.own.none");
          return (
            <MessagePage title={t("puzzle.own.list")}>
              <p>{text}</p>
              {another}
            </MessagePage>
          );
        }
        const next = () => {
          markVisited(assignment);
          onNext();
        };
        return <PuzzleBoard assignment={assignment} onNext={next} />;
      }}
    </AsyncPage>
  );
}
