import type { ComponentChild } from "preact";
import type { SeatInfo } from "../api/types";
import type { SuitStyle } from "../cards";
import { botName } from "../games/botName";
import type { GameId } from "../games/game";
import { hasMessage, list, t } from "../i18n";
import { cardName, cardText } from "../i18n/cards";

export interface Seating {
  seat: number | null;
  seats: readonly SeatInfo[];
  running_score: boolean;
}

/** How one viewer's table names its players, teams and cards. */
export class Voice {
  /** The viewer's team first. */
  readonly teams: readonly [0, 1] | readonly [1, 0];
  /** Whether points may be told before the deal is over. */
  readonly runningScore: boolean;

  constructor(
    readonly game: GameId,
    readonly suits: SuitStyle,
    private readonly seating: Seating,
  ) {
    this.teams = (seating.seat ?? 0) % 2 === 0 ? [0, 1] : [1, 0];
    this.runningScore = seating.running_score;
  }

  /** The level of the computer player in this seat, if there is one. */
  level(seat: number): string | null {
    const bot = this.seating.seats[seat]?.bot;
    return bot ? botName(bot) : null;
  }

  plainName(seat: number): string {
    if (seat === this.seating.seat) return t("table.you");
    // Computer players go by local names, since three of one level could not be told apart.
    const regular = `${this.game}.regular.${seat}`;
    if (this.level(seat) && hasMessage(regular)) return t(regular);
    return this.seating.seats[seat]?.name ?? t("table.seat", { number: seat + 1 });
  }

  name(seat: number): ComponentChild {
    return <bdi>{this.plainName(seat)}</bdi>;
  }

  team(team: number): ComponentChild {
    const { seat, seats } = this.seating;
    if (seats.length === 2) return this.name(team);
    if (seat !== null) return t(seat % 2 === team ? "table.us" : "table.them");
    return (
      <>
        {this.name(team)} + {this.name(team + 2)}
      </>
    );
  }

  /** "seven of diamonds and ace of clubs". */
  cards(...cards: readonly string[]): string {
    return list(cards.map((card) => cardName(card, this.game, this.suits)));
  }

  /** "7♦ + 1♣". */
  signs(...cards: readonly string[]): string {
    return cards.map((card) => cardText(card, this.game, this.suits)).join(" + ");
  }

  /** Props for a picture of `card`. */
  face(card: string) {
    return { card, suits: this.suits, values: this.game === "chkobba" };
  }
}
