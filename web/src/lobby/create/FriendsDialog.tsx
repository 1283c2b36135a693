import { useId, useState } from "preact/hooks";
import { createTable } from "../../fair";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { NameField, useName } from "../../players/NameField";
import { Button, Choice, Dialog, Notice, Toggle, useAction } from "../../ui";
import type { Setup } from "./setup";
import {
  loadTableOptions,
  saveTableOptions,
  type TableOptions,
  TIMERS,
  tableWithFriends,
} from "./tableOptions";

interface FriendsDialogProps {
  game: Game;
  setup: Setup;
  onChange: (setup: Setup) => void;
  onClose: () => void;
}

export function FriendsDialog({ game, setup, onChange, onClose }: FriendsDialogProps) {
  const id = useId();
  const name = useName();
  const [options, setOptions] = useState(loadTableOptions);
  const { busy, failure, run } = useAction();

  function change(changes: Partial<TableOptions>) {
    setOptions({ ...options, ...changes });
    saveTableOptions({ ...options, ...changes });
  }
  function create(event: Event) {
    event.preventDefault();
    run(async () => {
      await name.save();
      const table = await createTable(tableWithFriends(game, setup.rules, options));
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
        value={options.seconds}
        onChange={(seconds) => change({ seconds })}
      />
      <Toggle
        label={t("friends.public")}
        hint={t("friends.public.hint")}
        checked={options.public}
        onChange={(listed) => change({ public: listed })}
      />
      <game.OptionsForm rules={setup.rules} onChange={(rules) => onChange({ ...setup, rules })} />
      {game.hasRunningScore && (
        <Toggle
          label={t("options.runningScore")}
          hint={t("options.runningScore.hint")}
          checked={options.runningScore}
          onChange={(runningScore) => change({ runningScore })}
        />
      )}
    </Dialog>
  );
}
