import { BLUE, BROWN, GOLD, GREEN, LIME, PAPER, RED, STEEL } from "../palette";
import { Beads, BothSides, Cord, Hand } from "./anatomy";

const Staff = () => <Cord d="M0-26V70" colour="#a56a32" />;

function Bloom({ petal, colour, count }: { petal: string; colour: string; count: number }) {
  const turns = Array.from({ length: count }, (_, i) => (i * 360) / count);
  return (
    <>
      <Cord d="M0 0Q-4 30 0 62" colour={GREEN} width={1.6} />
      <path d="M-1 32Q2 14 17 13 15 30-1 32M-2 24Q-15 22-15 10-3 11-2 24" fill={LIME} />
      <g transform="translate(0 -10)" stroke-width="1.1">
        {turns.map((turn) => (
          <path key={turn} d={petal} transform={`rotate(${turn})`} fill={colour} />
        ))}
        <circle r="4.5" fill={GOLD} />
      </g>
    </>
  );
}

/** Things to hold, drawn upright on x = 0 and gripped at y = 50. */
const ATTRIBUTES = {
  sword: () => (
    <>
      <path d="M-5.5 36V-33L0-46 5.5-33V36Z" fill={STEEL} />
      <path d="M0-32V34" stroke-width=".8" />
      <Cord d="M0 38V62M-15 34q2 4 15 4t15-4" colour={GOLD} width={4} />
      <circle cy="64" r="4.5" fill={GOLD} />
    </>
  ),
  sceptre: () => (
    <>
      <Cord d="M0-14V68M-6-10H6M-4 14h8" colour={GOLD} width={4} />
      <BothSides>
        <path d="M0-13C2-36 19-33 15-20 10-27 6-22 5-13Z" fill={GOLD} />
      </BothSides>
      <path d="M0-45Q12-32 0-13-12-32 0-45Z" fill={GOLD} />
      <circle cy="-13" r="4" fill={RED} />
    </>
  ),
  mace: () => (
    <>
      <Cord d="M0-38V68M-6-8H6M-4 16h8" colour={GOLD} width={4} />
      <circle cy="-23" r="13" fill={BLUE} />
      <Cord d="M-12-23Q0-18 12-23M0-35V-21" colour={GOLD} />
      <path d="M0-47 5-41 0-35-5-41Z" fill={RED} />
    </>
  ),
  axe: () => (
    <>
      <Staff />
      <path d="M-8-30H3Q10-30 14-40C27-30 27-10 14 0 10-13 3-15-8-15L-15-22Z" fill={STEEL} />
      <path d="M-4-33 0-44 4-33V-11H-4Z" fill={GOLD} />
      <path d="M15-32q7 12 0 24" stroke-width=".8" />
    </>
  ),
  halberd: () => (
    <>
      <Staff />
      <path
        d="M0-48 5-34 2-24Q10-23 14-31 25-18 16-3 10-14 2-13V-6H-2V-14L-15-22-2-23-5-34Z"
        fill={STEEL}
      />
      <path d="M-3-5H3L7 9H-7Z" fill={RED} />
    </>
  ),
  pennant: () => (
    <>
      <path d="M2-30Q14-33 27-27L18-18 27-7Q14-12 2-7Z" fill={RED} />
      <path d="M3-19q7-2 14 1" stroke={PAPER} stroke-width="3" />
      <Staff />
      <path d="M0-48Q9-35 0-26-9-35 0-48Z" fill={STEEL} />
    </>
  ),
  spear: () => (
    <>
      <Staff />
      <path d="M0-47Q15-24 0-10-15-24 0-47V-10" fill={STEEL} />
      <Cord d="M-7-8H7M2-6Q14 0 11 14" colour={GOLD} width={2.4} />
    </>
  ),
  bow: () => (
    <>
      <path d="M-9-42V72" stroke-width=".8" />
      <Cord d="M-9-44C-10-30 16-20 14 10 13 30 0 38 0 50V72" colour={BROWN} width={3.5} />
    </>
  ),
  wheat: () => (
    <>
      {[-9, 9, 0].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 0 50)`} stroke-width="1">
          <Cord d="M0-20V66" colour={GOLD} width={1} />
          <path
            d="M0 0Q-8-4-6-12L0-8Q-8-13-6-21L0-17Q-7-26 0-38 7-26 0-17L6-21Q8-13 0-8L6-12Q8-4 0 0"
            fill={GOLD}
          />
        </g>
      ))}
    </>
  ),
  rose: () => <Bloom petal="M0 0C-20-12-6-23 0-17 6-23 20-12 0 0" colour={RED} count={5} />,
  jasmine: () => <Bloom petal="M0 0Q-11-11 0-21 11-11 0 0" colour={PAPER} count={6} />,
  fan: () => (
    <>
      <Cord d="M0 0V64" colour={GOLD} />
      <path d="M0 14-21-16Q0-44 21-16Z" fill={GREEN} />
      <path d="M-11-26 0 14 11-26M0-30V14" stroke={GOLD} />
      <Beads d="M-21-16Q0-44 21-16" colour={PAPER} size={5} gap={6.5} />
      <circle cy="13" r="4" fill={RED} />
    </>
  ),
  tulip: () => (
    <>
      <Cord d="M0-4Q-3 30 0 62" colour={GREEN} width={1.6} />
      <path d="M-1 38Q1 12 19 6 17 30-1 38" fill={LIME} />
      <path d="M0-35Q15-18 0-4-15-18 0-35" fill={GOLD} />
      <BothSides>
        <path d="M0 0Q-2-22 16-30C10-18 20-2 0 0" fill={RED} />
      </BothSides>
    </>
  ),
};

export type Attribute = keyof typeof ATTRIBUTES;

/** An attribute held up at the figure's right, by a hand at height `grip`. */
export function Held({ what, cuff, grip = 50 }: { what: Attribute; cuff: string; grip?: number }) {
  return (
    <g transform="translate(58 0)">
      {ATTRIBUTES[what]()}
      <Hand x={0} y={grip} cuff={cuff} />
    </g>
  );
}
