import type { ChkobbaView, PuzzleInfo } from "../api/types";
import { list, t } from "../i18n";
import { suitName } from "../i18n/cards";
import { Minis } from "../table/Minis";
import type { Voice } from "../table/voice";
import { Dialog } from "../ui";

interface MemoryProps {
  puzzle: PuzzleInfo;
  voice: Voice;
}

const COUNTS = ["cards", "diamonds", "sevens", "sixes"] as const;

/** What a player with a perfect memory would know of the other hands, and of the counts. */
export function Clues({ puzzle: { view, others }, voice }: MemoryProps) {
  return (
    <div class="clues">
      <dl>
        {others.map(({ seat, holds, may_hold }) => (
          <div key={seat}>
            <dt>{voice.name(seat)}</dt>
            <dd>
              {holds.length > 0 && <Minis cards={holds} voice={voice} />}
              {may_hold.length > 0 && (
                <span class="clues-maybe">
                  {t("puzzle.maybe")} <Minis cards={may_hold} voice={voice} />
                </span>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {view.game === "chkobba" && <Counts view={view} voice={voice} />}
    </div>
  );
}

function Counts({ view: { tally }, voice }: { view: ChkobbaView; voice: Voice }) {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {[...COUNTS, "hayya" as const].map((name) => (
            <th key={name} scope="col">
              {t(`puzzle.count.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {voice.teams.map((team) => (
          <tr key={team}>
            <th scope="row">{voice.team(team)}</th>
            {COUNTS.map((name) => (
              <td key={name}>{tally[name][team]}</td>
            ))}
            <td>{tally.hayya === team ? 1 : 0}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MemoryDialog({ puzzle, voice, onClose }: MemoryProps & { onClose: () => void }) {
  const { view, gone, others } = puzzle;
  const suits = [..."CDHS"].map((suit) => gone.filter((card) => card.endsWith(suit)));
  const voids = view.game === "stovkahra" ? others : [];
  return (
    <Dialog title={t("puzzle.memory")} game={view.game} class="memory" onClose={onClose}>
      <section>
        <p>{t(`puzzle.memory.${view.game}`)}</p>
        <Clues {...{ puzzle, voice }} />
        {voids.map(({ seat, voids }) => (
          <p key={seat}>
            {voids.length > 0 &&
              t("puzzle.voids", {
                name: voice.plainName(seat),
                suits: list(voids.map((suit) => suitName(suit, voice.suits))),
              })}
          </p>
        ))}
      </section>
      <section class="memory-gone">
        <h3>{t("puzzle.gone")}</h3>
        {suits.map((cards) => cards[0] && <Minis key={cards[0]} cards={cards} voice={voice} />)}
      </section>
    </Dialog>
  );
}
