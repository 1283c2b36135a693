import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../api/endpoints";
import type { EntrantInfo, PersonInfo, TournamentInfo } from "../../api/types";
import { t } from "../../i18n";
import { Button, Dialog, Notice, Toggle, useAction } from "../../ui";
import { join, reinstate, renamePerson, setRealCards, withdraw } from "../api";
import { ConfirmButton } from "../fields/ConfirmButton";
import { TextField } from "../fields/fields";
import { EntrantName, personName } from "../names";
import { takesEntries } from "../selectors";

export function entrantNotes(entrant: EntrantInfo): string {
  if (entrant.withdrawn) return t("tournament.withdrawn");
  if (entrant.needs_partner) return t("tournament.entrant.lone");
  if (entrant.on_phones) return t("tournament.state.phones");
  if (entrant.real_cards) return t("tournament.state.cards");
  const some = entrant.people.some(({ claimed }) => claimed);
  return t(some ? "tournament.entrant.onePhone" : "tournament.entrant.noPhone");
}

interface EntrantDialogProps {
  tournament: TournamentInfo;
  entrant: EntrantInfo;
  onClose: () => void;
}

/** What an organiser, or the entrant themselves, can change about an entry. */
export function EntrantDialog({ tournament, entrant, onClose }: EntrantDialogProps) {
  const { id, me, format, status } = tournament;
  const { failure, run } = useAction();
  const name = <EntrantName tournament={tournament} id={entrant.id} />;
  const playing = !entrant.withdrawn && status !== "finished";
  return (
    <Dialog class="form-dialog" title={name} onClose={onClose}>
      <p role="status">{entrantNotes(entrant)}</p>
      {playing && format !== "duplicate" && (
        <Toggle
          label={t("tournament.entrant.cards")}
          hint={t("tournament.entrant.cards.hint")}
          checked={entrant.real_cards}
          onChange={(on) => run(() => setRealCards(id, entrant.id, on))}
        />
      )}
      {me?.organiser &&
        entrant.people.map((person, index) => (
          <NameForm
            key={`${person.id} ${person.name}`}
            label={t("tournament.entrant.name", { number: index + 1 })}
            person={person}
            onSave={(typed) => run(() => renamePerson(id, person.id, typed))}
          />
        ))}
      {me?.organiser && <p class="field-hint">{t("tournament.entrant.name.hint")}</p>}
      {failure && <Notice>{failure}</Notice>}
      {playing && (
        <ConfirmButton
          icon="leave"
          label={t("tournament.withdraw")}
          onConfirm={() => withdraw(id, entrant.id)}
        >
          <b>{name}</b>
          <p>{t("tournament.withdraw.confirm")}</p>
        </ConfirmButton>
      )}
      {entrant.withdrawn && takesEntries(tournament) && (
        <Button
          icon="takeBack"
          onClick={() => run(() => (me?.organiser ? reinstate(id, entrant.id) : join(tournament)))}
        >
          {t("tournament.reinstate")}
        </Button>
      )}
    </Dialog>
  );
}

interface NameFormProps {
  label: string;
  person: PersonInfo;
  onSave: (name: string) => void;
}

function NameForm({ label, person, onSave }: NameFormProps) {
  const [draft, setDraft] = useState(personName(person));
  function submit(event: Event) {
    event.preventDefault();
    onSave(draft);
  }
  return (
    <form class="name-form" onSubmit={submit}>
      <TextField label={label} maxLength={MAX_NAME_LENGTH} value={draft} onChange={setDraft} />
      <Button type="submit" disabled={!draft.trim() || draft === personName(person)}>
        {t("common.save")}
      </Button>
    </form>
  );
}
