import type { Declaration } from "../../../api/types";
import type { TableLabels } from "../../../board/labels";
import { RankCards } from "../../../cards";
import { combinationName } from "./labels";

/** A declared combination, as three or four small cards without suits. */
export function Declared({ made, labels }: { made: Declaration; labels: TableLabels }) {
  const name = combinationName(made, labels);
  return (
    <b class="declared" role="img" aria-label={name} title={name}>
      <RankCards rank={made.rank} count={made.count} suits={labels.suits} />
    </b>
  );
}
