import { useState } from "preact/hooks";
import { GAME_IDS } from "../api/games";
import { findGame } from "../games";
import { t } from "../i18n";
import { type Fields, fields, oneOf, save } from "../lib/storage";
import { useWakeLock } from "../lib/useWakeLock";
import { SiteHeader } from "../page/SiteHeader";
import { Button, Choice, ConfirmDialog, Dialog, useTitle } from "../ui";
import { ScorePad } from "./ScorePad";
import { TEAMS } from "./scoring";
import { useStored } from "./useStored";

const MAX_NAME_LENGTH = 32;

/** Each game keeps its own names, rules and match, so choosing the other loses nothing. */
export function PadPage() {
  useTitle(t("pad.title"));
  useWakeLock(true);
  const stored = useStored("pad");
  const id = oneOf(stored.value.game, GAME_IDS);
  const game = findGame(id);
  const setup = fields(stored.value[id]);
  const change = (part: Fields) => stored.set({ ...stored.value, [id]: { ...setup, ...part } });
  const [dialog, setDialog] = useState<"setup" | "new">();
  const close = () => setDialog(undefined);
  if (!game) return null;

  const rules = game.parseRules(fields(setup.rules));
  const typed = TEAMS.map((team) => String(fields(setup.names)[team] ?? ""));
  const unnamed = [t("pad.us"), t("pad.them")];
  const match = Number(setup.match) || 0;
  function startAgain() {
    save(`pad.${id}`, {});
    change({ match: match + 1 });
    close();
  }
  return (
    <>
      <SiteHeader here="/pad" />
      <main class="pad-page">
        <h1>{t("pad.title")}</h1>
        <Choice
          label={t("pad.game")}
          hint={game.summariseRules(rules).join(" · ")}
          options={GAME_IDS}
          text={(each) => t(`game.${each}`)}
          value={id}
          onChange={(chosen) => stored.set({ ...stored.value, game: chosen })}
        />
        <ScorePad
          key={match}
          game={id}
          rules={rules}
          names={typed.map((name, team) => name.trim() || (unnamed[team] ?? ""))}
          storageKey={`pad.${id}`}
        />
        <div class="pad-buttons">
          <Button onClick={() => setDialog("setup")}>{t("pad.setup")}</Button>
          <Button onClick={() => setDialog("new")}>{t("pad.new")}</Button>
        </div>
        <p class="field-hint">{t("pad.about")}</p>
      </main>
      {dialog === "setup" && (
        <Dialog
          title={t("pad.setup")}
          game={id}
          onClose={close}
          footer={
            <Button variant="primary" onClick={close}>
              {t("pad.done")}
            </Button>
          }
        >
          <div class="pad-buttons">
            {TEAMS.map((team) => (
              <label key={team} class="field">
                <span class="field-label">{t("pad.side", { number: team + 1 })}</span>
                <input
                  class="text-input"
                  dir="auto"
                  maxLength={MAX_NAME_LENGTH}
                  placeholder={unnamed[team]}
                  value={typed[team]}
                  onInput={(event) =>
                    change({ names: { ...typed, [team]: event.currentTarget.value } })
                  }
                />
              </label>
            ))}
          </div>
          <game.OptionsForm rules={rules} onChange={(changed) => change({ rules: changed })} />
        </Dialog>
      )}
      {dialog === "new" && (
        <ConfirmDialog
          danger
          title={t("pad.new")}
          confirmLabel={t("pad.new")}
          onConfirm={startAgain}
          onClose={close}
        >
          <p>{t("pad.new.text")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
