import { useState } from "preact/hooks";
import { GAME_IDS, type GameId } from "../../api/games";
import type { TournamentInfo } from "../../api/types";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import type { Fields } from "../../lib/storage";
import { SiteHeader } from "../../page/SiteHeader";
import { NameField, useName } from "../../players/NameField";
import { Button, Choice, Notice, Stepper, useAction, useTitle } from "../../ui";
import { createTournament, MAX_TITLE_LENGTH } from "../api";
import { TextField } from "../fields/fields";
import { RadioList } from "../fields/RadioList";
import { allowsPlayoff, ClockFields, RoundsFields, type Settings } from "./SettingsFields";
import "../tournament.css";

const FORMATS = ["swiss", "round_robin", "knockout", "duplicate"] as const;
const MAX_DEALS = 16;
const DEFAULTS: Settings = { rounds: null, playoff: null, turn_seconds: 60, grace_seconds: 600 };

export function NewTournamentPage() {
  useTitle(t("tournament.new"));
  const organiser = useName();
  const [name, setName] = useState("");
  const [gameId, setGameId] = useState<GameId>(GAME_IDS[0]);
  // Most tournaments are for pairs. Each game reads its own options from these.
  const [rules, setRules] = useState<Fields>({ players: 4 });
  const [format, setFormat] = useState<TournamentInfo["format"]>("swiss");
  const [length, setLength] = useState<"target" | "deals">("target");
  const [deals, setDeals] = useState(4);
  const [settings, setSettings] = useState(DEFAULTS);
  const { busy, failure, run } = useAction();
  const game = findGame(gameId);
  const fixedDeals = format === "duplicate" || length === "deals";
  const change = (part: Partial<Settings>) => setSettings({ ...settings, ...part });

  function create(event: Event) {
    event.preventDefault();
    const options = Object.entries(game?.parseRules(rules) ?? {}).filter(
      ([option]) => !(fixedDeals && game?.lengthOptions.includes(option)),
    );
    run(async () => {
      await organiser.save();
      const { id } = await createTournament({
        ...settings,
        name,
        game: gameId,
        format,
        rules: Object.fromEntries(options),
        deals: fixedDeals ? deals : null,
        playoff: allowsPlayoff(format) ? settings.playoff : null,
      });
      navigate(`/tournaments/${id}`, { replace: true });
    });
  }
  return (
    <div class="tournament-page" data-game={gameId}>
      <SiteHeader here="/tournaments" />
      <main class="tournament tournament-narrow">
        <h1>{t("tournament.new")}</h1>
        <form class="tournament-form" onSubmit={create}>
          <section class="tournament-card">
            <TextField
              label={t("tournament.name")}
              required
              maxLength={MAX_TITLE_LENGTH}
              value={name}
              onChange={setName}
            />
            <NameField name={organiser} />
            <p class="field-hint">{t("tournament.new.hint")}</p>
          </section>
          <section class="tournament-card">
            <RadioList
              label={t("tournament.format")}
              options={FORMATS}
              text={(each) => (
                <>
                  <b>{t(`tournament.format.${each}`)}</b>{" "}
                  <span class="field-hint">{t(`tournament.format.${each}.hint`)}</span>
                </>
              )}
              value={format}
              onChange={setFormat}
            />
            <RoundsFields format={format} paired={0} settings={settings} onChange={change} />
          </section>
          <section class="tournament-card">
            <Choice
              label={t("tournament.game")}
              options={GAME_IDS}
              text={(each) => t(`game.${each}`)}
              value={gameId}
              onChange={setGameId}
            />
            {format !== "duplicate" && (
              <Choice
                label={t("tournament.length")}
                options={["target", "deals"]}
                text={(each) => t(`tournament.length.${each}`)}
                value={length}
                onChange={setLength}
              />
            )}
            {fixedDeals && (
              <Stepper
                label={t("tournament.deals")}
                min={1}
                max={MAX_DEALS}
                value={deals}
                onChange={setDeals}
              />
            )}
            {game && (
              <game.OptionsForm
                rules={rules}
                fixedDeals={fixedDeals}
                onChange={(own) => setRules({ ...rules, ...own })}
              />
            )}
          </section>
          <section class="tournament-card">
            <h2>{t("tournament.state.phones")}</h2>
            <ClockFields settings={settings} onChange={change} />
          </section>
          <p class="field-hint">{t("tournament.new.fixed")}</p>
          {failure && <Notice>{failure}</Notice>}
          <Button variant="primary" type="submit" aria-busy={busy}>
            {t("tournament.new.create")}
          </Button>
        </form>
      </main>
    </div>
  );
}
