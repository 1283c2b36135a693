import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { randomHex } from "../../lib/random";
import { Button } from "../../ui";
import { seed } from "../api";
import { FormDialog } from "../fields/FormDialog";
import { useSearch } from "../fields/useSearch";
import { EntrantName, entrantName } from "../names";
import { activeEntrants } from "../selectors";

interface SeedingDialogProps {
  tournament: TournamentInfo;
  onClose: () => void;
}

/** The organiser picks entrants from the strongest down. The rest keep their order. */
export function SeedingDialog({ tournament, onClose }: SeedingDialogProps) {
  const ids = activeEntrants(tournament).map(({ id }) => id);
  const [picked, setPicked] = useState<string[]>([]);
  const order = picked.filter((id) => ids.includes(id));
  const { field, found } = useSearch(ids, (id) => entrantName(tournament, id));

  function toggle(id: string) {
    setPicked(order.includes(id) ? order.filter((each) => each !== id) : [...order, id]);
  }
  function drawRest() {
    const rest = ids.filter((id) => !order.includes(id)).map((id) => ({ id, lot: randomHex(8) }));
    rest.sort((one, other) => one.lot.localeCompare(other.lot));
    setPicked([...order, ...rest.map(({ id }) => id)]);
  }
  return (
    <FormDialog
      title={t("tournament.seeding")}
      submitLabel={t("common.save")}
      disabled={order.length === 0}
      onSubmit={() => seed(tournament.id, order).then(onClose)}
      onClose={onClose}
    >
      <p>{t("tournament.seeding.hint")}</p>
      <div class="tournament-buttons">
        <Button onClick={drawRest}>{t("tournament.seeding.random")}</Button>
        <Button onClick={() => setPicked([])}>{t("tournament.seeding.clear")}</Button>
      </div>
      {field}
      <div class="seed-list">
        {found.map((id) => (
          <button
            key={id}
            type="button"
            class="entrant-row"
            aria-pressed={order.includes(id)}
            onClick={() => toggle(id)}
          >
            <span class="entrant-position">{order.indexOf(id) + 1 || ""}</span>{" "}
            <EntrantName tournament={tournament} id={id} />
          </button>
        ))}
      </div>
    </FormDialog>
  );
}
