import type { GameId } from "../api/games";
import { GAME_IDS } from "../api/games";
import type { SuitStyle } from "../cards";
import { SUIT_STYLES } from "../cards/notation";
import { type Fields, fields, load, oneOf, save } from "../lib/storage";
import { createStore, useStore } from "../lib/store";

export interface Settings {
  theme: "auto" | "light" | "dark";
  suits: Record<GameId, SuitStyle>;
  speed: "slow" | "normal" | "fast";
  handOrder: "suit" | "rank" | "dealt";
  oneTap: boolean;
  sound: boolean;
}

/** Keeps each stored choice that is still valid, and takes the default for the rest. */
function parseSettings(stored: Fields): Settings {
  const suits = GAME_IDS.map((id) => [id, oneOf(fields(stored.suits)[id], SUIT_STYLES[id])]);
  return {
    theme: oneOf(stored.theme, ["auto", "light", "dark"]),
    suits: Object.fromEntries(suits),
    speed: oneOf(stored.speed, ["normal", "slow", "fast"]),
    handOrder: oneOf(stored.handOrder, ["suit", "rank", "dealt"]),
    oneTap: oneOf(stored.oneTap, [false, true]),
    sound: oneOf(stored.sound, [true, false]),
  };
}

export const settings = createStore(parseSettings(load("settings")));

export function useSettings(): Settings {
  return useStore(settings);
}

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  save("settings", settings.get());
}
