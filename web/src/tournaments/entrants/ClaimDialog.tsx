import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { NameField, useName } from "../../players/NameField";
import { claimPlace } from "../api";
import { FormDialog } from "../fields/FormDialog";
import { RadioList } from "../fields/RadioList";
import { useSearch } from "../fields/useSearch";
import { entrantName } from "../names";
import { type ClaimKind, claimablePlaces, PlaceName } from "./places";

interface ClaimDialogProps {
  tournament: TournamentInfo;
  kind: ClaimKind;
  onClose: () => void;
}

/** Asks the organisers for a listed place, a player's place, or to be one of them. */
export function ClaimDialog({ tournament, kind, onClose }: ClaimDialogProps) {
  const name = useName();
  const [chosen, setChosen] = useState<string>();
  const places = new Map(claimablePlaces(tournament, kind).map((each) => [each.person.id, each]));
  const { field, found } = useSearch([...places.values()], ({ entrant }) =>
    entrantName(tournament, entrant.id),
  );
  async function submit() {
    await name.save();
    await claimPlace(tournament.id, chosen ?? null);
    onClose();
  }
  return (
    <FormDialog
      title={t(`tournament.claim.${kind}`)}
      submitLabel={t("tournament.claim.send")}
      disabled={kind !== "organiser" && !places.has(chosen ?? "")}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{t(`tournament.claim.${kind}.hint`)}</p>
      <NameField name={name} />
      {field}
      {kind !== "organiser" && (
        <RadioList
          label={t("tournament.claim.place")}
          options={found.map(({ person }) => person.id)}
          text={(id) => <PlaceName tournament={tournament} place={places.get(id)} />}
          value={chosen}
          onChange={setChosen}
        />
      )}
    </FormDialog>
  );
}
