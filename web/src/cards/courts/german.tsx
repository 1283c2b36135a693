import type { Suit } from "../notation";
import { BROWN, GOLD, GREEN, INK, PAPER, RED, SKIN, STEEL } from "../palette";
import { Pip } from "../parts/Pip";
import { Beads, BothSides, Cord, Face, Hand, Moustache, TORSO } from "./anatomy";
import { type Attribute, Held } from "./attributes";
import type { Costume } from "./costume";
import { KingsHead } from "./french";

const UNDER: Record<Suit, Attribute> = { C: "axe", D: "wheat", H: "pennant", S: "spear" };
const FUR = "#4b3226";

export function GermanKing(costume: Costume) {
  const { suit, coat, lining } = costume;
  return (
    <>
      <path d={TORSO} fill={coat} />
      <path d="M-20 36H20V78H-20Z" fill={GOLD} />
      <path
        d="M-14 54q7 7 14 0 7 7 14 0M-14 62q7 7 14 0 7 7 14 0"
        stroke={lining}
        stroke-width="2.4"
      />
      <BothSides>
        <path d="M12 24Q38 26 46 38 34 52 32 78H16Q22 50 12 24Z" fill={PAPER} />
        <path
          d="M27 34l2 7h-4ZM35 36l2 7h-4ZM27 48l2 7h-4ZM25 62l2 7h-4Z"
          fill={INK}
          stroke-width=".6"
        />
        <Cord d="M46 48q10 0 17 4M42 60q14-1 25 4" colour={GOLD} />
      </BothSides>
      <KingsHead {...costume} />
      <path d="M-20-20C-38-42-10-44 0-37 10-44 38-42 20-20Z" fill={lining} />
      <Cord d="M-20-21C-37-42-10-44 0-37 10-44 37-42 20-21M0-22V-41" colour={GOLD} />
      <circle cy="-44" r="4.5" fill={GOLD} />
      <path
        d="M-21-14-24-28-16-23-11-31-5-24 0-32 5-24 11-31 16-23 24-28 21-14Q0-18-21-14Z"
        fill={GOLD}
      />
      <Beads d="M-16-19Q0-21 17-19" colour={RED} size={3} gap={8} />
      <g transform="rotate(10 54 56)">
        <Cord d="M54 16V70M49 24H59" colour={GOLD} width={3.5} />
        <path d="M54 0Q66 12 54 22 42 12 54 0Z" fill={GOLD} />
        <Beads d="M54 12h1" colour={RED} />
        <Hand x={54} y={54} cuff={lining} />
      </g>
      <Pip suit={suit} suits="german" x={62} y={-25} size={44} />
    </>
  );
}

/** The svršek, a hussar. His suit sign stands high: that is how players tell him from the spodek. */
export function OverKnave({ suit, coat, lining, hair }: Costume) {
  const shako = suit === "H" || suit === "D";
  return (
    <>
      <path d={TORSO} fill={coat} />
      <BothSides>
        <Cord d="M0 44H24M0 53H22M0 62H19" colour={GOLD} width={2.2} />
        <Beads d="M26 44 19 71" colour={GOLD} size={5} gap={9.3} />
        <path d="M40 50q-3 14-1 26" />
      </BothSides>
      <path d="M34 34Q52 32 62 44L60 52Q48 42 34 42Z" fill={GOLD} />
      <path d="M-22 30C-50 32-70 40-70 78H-36Z" fill={lining} />
      <Cord d="M-62 56h16M-64 65h16" colour={GOLD} width={1.6} />
      <Beads d="M-22 31Q-40 46-37 72" colour={FUR} size={10} gap={5} />
      <path d="M-13 20H14L16 34Q0 40-15 34Z" fill={lining} />
      <Cord d="M-14 34Q0 40 15 34" colour={GOLD} width={2} />
      <path d="M-20-18Q-27 0-19 12H19Q25 0 20-18Z" fill={hair} />
      <Face />
      <Moustache colour={hair} />
      <path
        d={
          shako
            ? "M-20-15-24-42Q0-48 24-42L20-15Z"
            : "M-22-13C-30-50-14-45 0-45S30-50 22-13Q0-18-22-13Z"
        }
        fill={shako ? coat : FUR}
      />
      {shako ? (
        <path d="M-21-17Q2-22 21-17L28-10Q4-16-20-12Z" fill={INK} />
      ) : (
        <path d="M-4-45C-30-52-38-30-33-12-22-22-24-36-4-45Z" fill={coat} />
      )}
      <Cord d="M-22-33Q0-14 22-33" colour={GOLD} width={2} />
      <path d="M6-34Q-2-44 8-50 16-44 6-34" fill={PAPER} />
      <Beads d="M6-33h1" colour={GOLD} size={7} />
      <path d="M51 46Q52 22 76 2 64 24 59 46Z" fill={STEEL} />
      <Cord d="M45 46H64Q72 62 55 66V48" colour={GOLD} width={2.4} />
      <Hand x={54} y={56} cuff={lining} />
      <Pip suit={suit} suits="german" x={60} y={-24} size={48} />
    </>
  );
}

/** The spodek, a villager in an embroidered waistcoat, with his suit sign low. */
export function UnderKnave({ suit, coat, lining, hair }: Costume) {
  return (
    <>
      <path d={TORSO} fill={PAPER} />
      <BothSides>
        <path d="M13 27 36 35Q32 56 40 78H8Q6 50 13 27Z" fill={coat} />
        <Beads d="M15 42 13 72" colour={GOLD} size={2.6} gap={7} />
        <path d="M26 68V50m0 10-5-4m5 4 5-4M26 50q-6-2-4-8l4 3 4-3q2 6-4 8" stroke={PAPER} />
        <path d="M44 43l4 4m0-4-4 4M44 51l4 4m0-4-4 4M45 59l4 4m0-4-4 4" stroke={RED} />
      </BothSides>
      <path d="M-9 18H10V31H-9Z" fill={SKIN} />
      <path d="M-12 25Q0 33 13 25L12 32 3 37 8 51 0 46-7 50-2 37-12 32Z" fill={lining} />
      <path d="M-20-18Q-30 2-23 16L-16 12H17L23 15Q28 0 20-18Z" fill={hair} />
      <Face />
      <path d="M-20-18H20V-8L12-13 8-10 2-14-6-10-11-13-19-3Z" fill={hair} />
      <g transform="rotate(-7)">
        <path d="M12-26Q14-46 33-47 32-30 12-26" fill={suit === "S" ? RED : GREEN} />
        <path d="M-19-20Q-20-42 0-41T19-20Z" fill={suit === "D" ? GOLD : BROWN} />
        <path d="M-19-28Q0-31 19-28V-20H-19Z" fill={coat} />
        <path d="M-36-22Q0-20 36-22C30-10-30-10-36-22Z" fill={suit === "D" ? GOLD : BROWN} />
        <Beads d="M11-27h1" colour={PAPER} size={6} />
      </g>
      <Held what={UNDER[suit]} cuff={PAPER} grip={18} />
      <circle cx="61" cy="53" r="25" fill={PAPER} />
      <Pip suit={suit} suits="german" x={61} y={53} size={40} />
    </>
  );
}
