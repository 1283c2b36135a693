import type { ComponentChild } from "preact";
import type { GameId } from "../api/games";
import type { RatedInfo, SeatInfo } from "../api/types";
import type { SuitStyle } from "../cards";
import { cardName, cardText } from "../cards/names";
import { showsValues } from "../cards/notation";
import { list, t } from "../i18n";
import { botName } from "./botName";
import { seatName } from "./seating";
import { characterName } from "./seats/characters";

interface Seating {
  seat: number | null;
  seats: readonly SeatInfo[];
  running_score: boolean;
  rated?: RatedInfo | null;
}

/** The names of a table's players, teams and cards, for one viewer. */
export class TableLabels {
  /** The viewer's team first. */
  readonly teams: readonly [0, 1] | readonly [1, 0];
  /** Whether points may be shown before the deal is over. */
  readonly runningScore: boolean;

  constructor(
    readonly game: GameId,
    readonly suits: SuitStyle,
    private readonly seating: Seating,
  ) {
    this.teams = (seating.seat ?? 0) % 2 === 0 ? [0, 1] : [1, 0];
    this.runningScore = seating.running_score;
  }

  isComputer(seat: number): boolean {
    return this.seating.seats[seat]?.kind === "bot";
  }

  holder(seat: number): SeatInfo | undefined {
    return this.seating.seats[seat];
  }

  /** A computer player's level. */
  level(seat: number): string | null {
    const bot = this.holder(seat)?.bot;
    return bot ? botName(bot) : null;
  }

  /** The unlabelled name of a guest's own bot. Null for people and the club's computer players. */
  program(seat: number): string | null {
    const holder = this.seating.seats[seat];
    return holder?.program ? holder.name : null;
  }

  /** Why the seat's person is not playing at the moment, or null. */
  absence(seat: number) {
    const absences = ["stand_in", "away", "offline"] as const;
    return absences.find((absence) => this.seating.seats[seat]?.[absence]) ?? null;
  }

  /** At a rated table, the rating before the match. */
  rating(seat: number): number | undefined {
    return this.seating.rated?.seats[seat]?.rating;
  }

  plainName(seat: number): string {
    const holder = this.holder(seat);
    if (seat === this.seating.seat) return t("table.you");
    if (!holder) return t("table.seat", { number: seat + 1 });
    return holder.bot ? characterName(this.game, seat) : seatName(holder);
  }

  /** With a computer player's level: "Harissa (Master)". */
  fullName(seat: number): string {
    const [name, level] = [this.plainName(seat), this.level(seat)];
    return level ? t("table.computer.named", { name, level }) : name;
  }

  name(seat: number): ComponentChild {
    return <bdi>{this.plainName(seat)}</bdi>;
  }

  /** Whether a team is called by its two players' names. */
  get namesPairs(): boolean {
    return this.seating.seat === null && this.seating.seats.length > 2;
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
  shortCards(...cards: readonly string[]): string {
    return cards.map((card) => cardText(card, this.game, this.suits)).join(" + ");
  }

  /** Props for a picture of `card`. */
  face(card: string) {
    return { card, suits: this.suits, values: showsValues(this.game) };
  }
}
