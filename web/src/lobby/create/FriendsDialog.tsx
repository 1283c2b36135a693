import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { TableInfo } from "../../api/types";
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
  /** For a table that is made for a challenge. */
  purpose?: { title: string; action: string; onCreated: (table: TableInfo) => Promise<void> };
  children?: ComponentChildren;
}

export function FriendsDialog(props: FriendsDialogProps) {
  const { game, setup, onChange, onClose, purpose, children } = props;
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
      await purpose?.onCreated(table);
      navigate(`/t/${table.id}`);
    });
  }
  return (
    <Dialog
      title={purpose?.title ?? t("friends.title", { game: t(`game.${game.id}`) })}
      onClose={onClose}
      footer={
        <>
          {failure && <Notice>{failure}</Notice>}
          <Button variant="primary" icon="people" type="submit" form={id} aria-busy={busy}>
            {purpose?.action ?? t("friends.create")}
          </Button>
        </>
      }
    >
      <form id={id} onSubmit={create}>
        <NameField name={name} />
      </form>
      {children}
      <Choice
        label={t("waitingRoom.timer")}
        hint={options.seconds ? undefined : t("waitingRoom.timer.unhurried")}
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
