import type { Suit } from "../notation";
import { CREAM, GOLD, INK, PAPER, RED, SKIN } from "../palette";
import { Beads, BothSides, Cord, Face, Moustache, TORSO } from "./anatomy";
import { type Attribute, Held } from "./attributes";
import type { Costume } from "./costume";

const KING: Record<Suit, Attribute> = { C: "mace", D: "axe", H: "sceptre", S: "sword" };
const QUEEN: Record<Suit, Attribute> = { C: "fan", D: "jasmine", H: "rose", S: "tulip" };
const JACK: Record<Suit, Attribute> = { C: "bow", D: "pennant", H: "spear", S: "halberd" };

/** The black suits look the other way, so that adjacent cards in a hand look different. */
function gaze(suit: Suit): string {
  return suit === "C" || suit === "S" ? "scale(-1 1)" : "scale(1)";
}

/** Hair, face and beard, shared with the German kings. */
export function KingsHead({ suit, beard }: Costume) {
  const forked = suit === "C" || suit === "D";
  return (
    <>
      <BothSides>
        <path d="M0-20H21C29-8 24 2 30 12 36 26 18 31 12 22H0" fill={beard} />
        <path d="M23-4q-1 10 3 17c2 7-6 9-6 3" stroke-width=".9" />
      </BothSides>
      <Face />
      <path
        d={`M-18 3Q-13 15-5 15q8 9 17 0 6-2 7-12C24 22 17 ${forked ? "36 12 44L3 36-5 44C-14 36" : "38 3 47C-12 38"}-22 22-18 3Z`}
        fill={beard}
      />
      <path d="M-11 21q1 8 5 13M-3 24q0 6 2 10M6 25v9M14 21q0 7-3 13" stroke-width=".8" />
      <Moustache colour={beard} />
    </>
  );
}

export function King(costume: Costume) {
  const { suit, coat, lining } = costume;
  return (
    <>
      <path d={TORSO} fill={coat} />
      <path d="M-22 36H22V78H-22Z" fill={lining} />
      <path d="M-16 50 10 76M16 50-10 76M-18 62-4 76M18 62 4 76" stroke={GOLD} stroke-width="1" />
      <BothSides>
        <path d="M20 40H33V78H20Z" fill={GOLD} />
        <path d="M26.5 56l3 4-3 4-3-4ZM26.5 66l3 4-3 4-3-4Z" fill={coat} stroke="none" />
        <path d="M42 62v8m-4-4h8M54 63v8m-4-4h8M62 57v6m-3-3h6" stroke={GOLD} stroke-width="2" />
        <path d="M10 25C26 30 48 31 60 44Q40 62 16 52Z" fill={PAPER} />
        <path
          d="M25 35l2 7h-4ZM37 37l2 7h-4ZM49 40l2 7h-4ZM31 45l2 7h-4Z"
          fill={INK}
          stroke-width=".6"
        />
      </BothSides>
      <Beads d="M-18 48Q0 68 18 48" colour={GOLD} gap={5.2} />
      <g transform={gaze(suit)}>
        <KingsHead {...costume} />
      </g>
      <path d="M-21-22C-26-46 26-46 21-22Z" fill={coat} />
      <path
        d="M-21-20-30-41Q-20-30-17-32L-15-43Q-8-28-5-33L0-45 5-33Q8-28 15-43L17-32Q20-30 30-41L21-20Z"
        fill={GOLD}
      />
      <path d="M-23-23Q0-27 23-23L21-14Q0-18-21-14Z" fill={GOLD} />
      <Beads d="M-16-19.5Q0-22 17-19.5" colour={RED} size={3.4} gap={8} />
      <Beads d="M-30-42h1M-15-44h1M0-46h1M15-44h1M30-42h1" colour={PAPER} />
      <Held what={KING[suit]} cuff={GOLD} />
    </>
  );
}

export function Queen({ suit, coat, lining, hair }: Costume) {
  return (
    <>
      <path d="M0-30C34-32 32 0 42 40H-42C-32 0-34-32 0-30Z" fill={PAPER} />
      <Beads d="M-25-14Q-32 4-37 34M25-14Q32 4 37 34" colour={GOLD} size={1.6} gap={5} />
      <path
        d="M0-28C28-28 27-4 26 8 34 20 26 28 30 40H-30C-26 28-34 20-26 8-27-4-28-28 0-28Z"
        fill={hair}
      />
      <path
        d="M-22 4q-1 7-3 12t1 16M22 4q1 7 3 12t-1 16M-17 16q-3 7 0 14M17 16q3 7 0 14"
        stroke-width=".8"
      />
      <path d="M-7 16V27Q-10 33-30 36L-24 58H24L30 36Q10 33 7 27V16Z" fill={SKIN} />
      <path d="M-30 36Q-20 52 0 52T30 36L44 78H-44Z" fill={coat} />
      <path d="M-17 50Q0 55 17 50L10 78H-10Z" fill={lining} />
      <path d="M-13 56 12 63-10 70M13 56-12 63 10 70" stroke={GOLD} />
      <BothSides>
        <path d="M34 60H66L70 78H32Z" fill={lining} />
        <path d="M29 36C48 28 70 42 66 62Q48 70 32 62 27 50 29 36Z" fill={coat} />
        <path
          d="M37 39q-2 12 3 22 3-12-3-22M46 39q1 12 5 22 3-14-5-22M55 43q4 8 5 16 3-10-5-16"
          fill={GOLD}
          stroke="none"
        />
        <Cord d="M17 52 11 76M33 63q16 7 33-1" colour={GOLD} width={2.4} />
      </BothSides>
      <Cord d="M-29 36Q-20 51 0 51T29 36" colour={GOLD} width={4} />
      <Beads d="M-10 30Q0 44 11 29" colour={PAPER} size={3} gap={4} />
      <path d="M0 38l3 4-3 5-3-5Z" fill={RED} stroke-width=".8" />
      <g transform={gaze(suit)}>
        <Face lady />
        <path d="M2-18Q-6-8-19-5C-24-32 24-32 20-5Q8-9 2-18Z" fill={hair} />
      </g>
      <Beads d="M-18 10v6M19 10v6" colour={GOLD} size={3} gap={5} />
      <path
        d="M-17-21-22-36Q-13-33-10-28-8-38 0-43 8-38 10-28 13-33 22-36L17-21Q0-27-17-21Z"
        fill={GOLD}
      />
      <path d="M0-36l3 4-3 5-3-5Z" fill={coat} stroke-width=".8" />
      <Beads d="M-22-37h1M0-45h1M22-37h1" colour={PAPER} />
      <Held what={QUEEN[suit]} cuff={PAPER} />
    </>
  );
}

export function Jack({ suit, coat, lining, hair }: Costume) {
  return (
    <>
      <path d={TORSO} fill={coat} />
      <BothSides>
        <path d="M36 35C52 37 70 44 70 78H38Q32 56 36 35Z" fill={GOLD} />
        <path
          d="M43 40q-1 18 3 36M52 43q3 14 3 33M60 49q4 12 4 27"
          stroke={lining}
          stroke-width="4"
          stroke-linecap="butt"
        />
        <Cord d="M36 35Q31 56 37 76" colour={lining} width={4} />
        <path d="M12 47v9M20 44v12M12 62v7M20 62v7" stroke={CREAM} stroke-width="2" />
      </BothSides>
      <Beads d="M0 44V72" colour={GOLD} size={3.4} gap={7} />
      <g transform={gaze(suit)}>
        <path d="M-30 34-21 31 28 76H12Z" fill={lining} />
        <path d="M-24 35 18 74" stroke={GOLD} stroke-width="2.4" stroke-dasharray="0 6" />
        <path d="M-9 18H10V32H-9Z" fill={SKIN} />
        <path d="M-11 25Q0 33 12 25L25 33 13 44 1 33-11 44-24 33Z" fill={PAPER} />
        <path
          d="M-20-20C-28-6-24 2-29 10-31 22-14 24-12 14H14C16 24 30 20 27 10 23 2 27-8 20-20Z"
          fill={hair}
        />
        <path d="M-22-4q0 8-2 13c-1 7 6 6 5 2" stroke-width=".9" />
        <Face />
        <path d="M-20-20H20V-9Q12-11 8-16-4-9-14-12L-19 0Z" fill={hair} />
        {(suit === "S" || suit === "H") && (
          <path d="M4 12q-5 0-9 3M5 12q4 0 7 2" stroke={hair} stroke-width="2.4" />
        )}
        <path d="M-21-17C-44-22-30-40-2-40 26-42 40-26 21-19Z" fill={coat} />
        <path d="M-22-22Q0-29 22-24L21-16Q0-21-21-13Z" fill={GOLD} />
        <path d="M13-24C14-50-22-54-41-34L-33-35-37-28-26-34-27-29Q-4-40 13-24Z" fill={PAPER} />
        <path d="M12-25C4-44-16-45-32-38" stroke-width=".8" />
        <circle cx="13" cy="-23" r="4.5" fill={lining} />
      </g>
      <Held what={JACK[suit]} cuff={PAPER} />
    </>
  );
}
