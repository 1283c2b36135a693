import { useId, useState } from "preact/hooks";
import { createTable } from "../fair";
import type { Game } from "../games/game";
import { NameField, useName } from "../gathering/NameField";
import { t } from "../i18n";
import { navigate } from "../router";
import { Button, Choice, Dialog, Notice, Toggle, useAttempt } from "../ui";
import { type Company, loadCompany, saveCompany, TIMERS, tableWithFriends } from "./company";
import type { Setup } from "./setup";

interface FriendsDialogProps {
  game: Game;
  setup: Setup;
  onChange: (setup: Setup) => void;
  onClose: () => void;
}

export function FriendsDialog({ game, setup, onChange, onClose }: FriendsDialogProps) {
  const id = useId();
  const name = useName();
  const [company, setCompany] = useState(loadCompany);
  const { busy, failure, run } = useAttempt();

  function change(changes: Partial<Company>) {
    setCompany({ ...company, ...changes });
    saveCompany({ ...company, ...changes });
  }
  function create(event: Event) {
    event.preventDefault();
    run(async () => {
      await name.save();
      const table = await createTable(tableWithFriends(game, setup.rules, company));
      navigate(`/t/${table.id}`);
    });
  }
  return (
    <Dialog
      title={t("friends.title", { game: t(`game.${game.id}`) })}
      onClose={onClose}
      footer={
        <>
          {failure && <Notice>{failure}</Notice>}
          <Button variant="primary" icon="people" type="submit" form={id} aria-busy={busy}>
            {t("friends.create")}
          </Button>
        </>
      }
    >
      <form id={id} onSubmit={create}>
        <NameField name={name} />
      </form>
      <Choice
        label={t("waitingRoom.timer")}
        options={TIMERS}
        text={(seconds) =>
          seconds ? t("waitingRoom.timer.seconds", { seconds }) : t("waitingRoom.timer.off")
        }
        value={company.seconds}
        onChange={(seconds) => change({ seconds })}
      />
      <Toggle
        label={t("friends.public")}
        hint={t("friends.public.hint")}
        checked={company.public}
        onChange={(listed) => change({ public: listed })}
      />
      <game.OptionsForm rules={setup.rules} onChange={(rules) => onChange({ ...setup, rules })} />
      {game.hasRunningScore && (
        <Toggle
          label={t("options.runningScore")}
          hint={t("options.runningScore.hint")}
          checked={company.runningScore}
          onChange={(runningScore) => change({ runningScore })}
        />
      )}
    </Dialog>
  );
}
