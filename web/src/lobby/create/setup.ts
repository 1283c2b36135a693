import type { TableRequest } from "../../api/endpoints";
import type { ClubInfo } from "../../api/types";
import type { Level } from "../../engine/bots/levels";
import type { Game } from "../../games/game";
import { type Fields, fields, load, oneOf, save } from "../../lib/storage";
import type { LocalSetup } from "../../offline/saved";
import { DEVICE } from "../../offline/start";

/** A player's choices for the next match of one game. */
export interface Setup {
  rules: Fields;
  /** Unset until the player chooses, so that the club's default can change. */
  bot: string | undefined;
  /** Unset until the player chooses: the partner is then as strong as the opponents. */
  partner: string | undefined;
  runningScore: boolean;
  /** Play on this device even while the club can be reached. */
  local?: boolean;
}

export function loadSetup(game: Game): Setup {
  const stored = load(`setup.${game.id}`);
  return {
    rules: game.parseRules(fields(stored.rules)),
    bot: typeof stored.bot === "string" ? stored.bot : undefined,
    partner: typeof stored.partner === "string" ? stored.partner : undefined,
    runningScore: oneOf(stored.runningScore, [true, false]),
    local: stored.local === true || undefined,
  };
}

export function saveSetup(game: Game, setup: Setup): void {
  save(`setup.${game.id}`, setup);
}

/** The club's best level and a device's best are not equals, but each stands in for the other. */
const NEAREST: Record<string, string> = { master: "strongest", strongest: "master" };

function offered(level = "", club: ClubInfo): string | undefined {
  return club.bots.find((bot) => bot === level || bot === NEAREST[level]);
}

export function chosenBot(setup: Setup, club: ClubInfo): string {
  return offered(setup.bot, club) ?? club.default_bot;
}

export function chosenPartner(setup: Setup, club: ClubInfo): string {
  return offered(setup.partner, club) ?? chosenBot(setup, club);
}

/** The player in the first seat, and the computer in all the others. */
export function tableAgainstComputer(game: Game, setup: Setup, club: ClubInfo): TableRequest {
  const opponent = `bot:${chosenBot(setup, club)}`;
  const seats = ["me", opponent, `bot:${chosenPartner(setup, club)}`, opponent];
  return {
    game: game.id,
    rules: setup.rules,
    seats: seats.slice(0, game.seatCount(setup.rules)),
    ...(game.hasRunningScore && { running_score: setup.runningScore }),
  };
}

export function localSetup(game: Game, setup: Setup): LocalSetup {
  const opponent = chosenBot(setup, DEVICE) as Level;
  const levels = [null, opponent, chosenPartner(setup, DEVICE) as Level, opponent];
  return {
    game: game.id,
    rules: setup.rules,
    levels: levels.slice(0, game.seatCount(setup.rules)),
    runningScore: !game.hasRunningScore || setup.runningScore,
  };
}
