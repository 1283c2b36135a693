import type { GameId } from "../api/games";
import { GAME_IDS } from "../api/games";
import { SUIT_STYLES } from "../cards/notation";
import { t } from "../i18n";
import { Choice, Dialog, Toggle } from "../ui";
import { LanguageChoice } from "./LanguageChoice";
import { changeSettings, useSettings } from "./settings";

/** With `game`, only that game's suits are offered. */
export function SettingsDialog({ game, onClose }: { game?: GameId; onClose: () => void }) {
  const current = useSettings();
  return (
    <Dialog title={t("settings.title")} game={game} onClose={onClose}>
      <LanguageChoice />
      <Choice
        label={t("settings.theme")}
        options={["auto", "light", "dark"]}
        text={(theme) => t(`settings.theme.${theme}`)}
        value={current.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {(game ? [game] : GAME_IDS).map((id) => (
        <div key={id} class="field">
          <Choice
            label={t("settings.suits", { game: t(`game.${id}`) })}
            options={SUIT_STYLES[id]}
            text={(style) => t(`settings.suits.${style}`)}
            value={current.suits[id]}
            onChange={(style) => changeSettings({ suits: { ...current.suits, [id]: style } })}
          />
          {current.suits[id] === "tunisian" && (
            <p class="field-hint">{t("settings.suits.tunisian.hint")}</p>
          )}
        </div>
      ))}
      <Choice
        label={t("settings.speed")}
        options={["slow", "normal", "fast"]}
        text={(speed) => t(`settings.speed.${speed}`)}
        value={current.speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Choice
        label={t("settings.handOrder")}
        options={["suit", "rank", "dealt"]}
        text={(order) => t(`settings.handOrder.${order}`)}
        value={current.handOrder}
        onChange={(handOrder) => changeSettings({ handOrder })}
      />
      <Toggle
        label={t("settings.oneTap")}
        hint={t("settings.oneTap.hint")}
        checked={current.oneTap}
        onChange={(oneTap) => changeSettings({ oneTap })}
      />
      <Toggle
        label={t("settings.sound")}
        checked={current.sound}
        onChange={(sound) => changeSettings({ sound })}
      />
    </Dialog>
  );
}
