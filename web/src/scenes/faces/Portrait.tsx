import type { PlayerInfo } from "../../api/types";
import { FaceFrame, INK, Mirrored, oval, type Shape, Shapes, WHITE } from "./drawing";

export type Picture = NonNullable<PlayerInfo["picture"]>;

interface Drawing {
  ground: string;
  skin: string;
  clothes: string;
  /** Mirrored, behind the head and over it. */
  behind?: readonly Shape[];
  over: readonly Shape[];
  /** Drawn once, over the rest. */
  front?: readonly Shape[];
}

const [FAIR, OLIVE, TAN, DARK] = ["#f8d5b6", "#e8b687", "#c98f5f", "#8d5a3a"];
const [BLACK, BROWN, BLOND, GREY] = ["#2b2226", "#6b3f22", "#e0ac4a", "#d3d0cc"];
const [RED, BLUE, GREEN, GOLD] = ["#c8242b", "#1f62b0", "#2f7d4b", "#f0b935"];

const SHORT_HAIR = "M-1-20Q17-20 15 1L12-8Q6-12-1-11Z";
const PARTED_HAIR = "M-1-20Q18-20 15 4 12-8-1-13Z";
const MOUSTACHE = "M-1 6Q6 4 10 10 4 11-1 8.5Z";
const GLASSES = `${oval(6, 0, 4.6)}M0-1h1.4`;

const PORTRAITS: Record<Picture, Drawing> = {
  chechia: {
    ground: "#9ad7f2",
    skin: TAN,
    clothes: WHITE,
    over: [
      [GREY, SHORT_HAIR],
      [RED, "M-1-25Q8-25 13-21L14.5-9Q7-12-1-12Z"],
      [GREY, MOUSTACHE],
    ],
  },
  jasmine: {
    ground: "#f6c9d2",
    skin: OLIVE,
    clothes: BLUE,
    behind: [[BLACK, "M-1-21Q20-21 19 4T21 26H-1Z"]],
    over: [[BLACK, PARTED_HAIR]],
    front: [
      [WHITE, "M14-10v-4M14-10l4-1M14-10l2.5 3.5M14-10l-2.5 3.5M14-10l-4-1", 3.4],
      [GOLD, oval(14, -10, 1.5)],
    ],
  },
  headscarf: {
    ground: "#f7e3a8",
    skin: OLIVE,
    clothes: "#17726f",
    behind: [["#1f918c", "M-1-23Q20-23 19 2 19 24-1 28Z"]],
    over: [["#1f918c", "M-1-21Q19-20 17 8H13Q15-11-1-12ZM-1 17Q10 16 13.5 4L18 6Q15 25-1 27Z"]],
    front: [[GOLD, "M-12 19Q2 27 15 14", 1.2]],
  },
  curls: {
    ground: "#f5b971",
    skin: DARK,
    clothes: GREEN,
    behind: [[BLACK, "M0-19h.1M10-17h.1M16-9h.1M17 1h.1", 16]],
    over: [
      [BLACK, "M0-15h.1M7-14h.1M12-10h.1", 9],
      [GOLD, oval(15, 9, 2.6), 1.3],
    ],
  },
  beard: {
    ground: "#bfe0c8",
    skin: OLIVE,
    clothes: "#8a3b2a",
    over: [
      [BLACK, SHORT_HAIR],
      [BLACK, "M-1 6Q6 5 9 8 13 6 14 0 16 20-1 22V14Q5 14 6 10H-1Z"],
    ],
  },
  glasses: {
    ground: "#c9c3ee",
    skin: DARK,
    clothes: GOLD,
    over: [
      [BLACK, SHORT_HAIR],
      [WHITE, GLASSES, 1.4],
    ],
  },
  braids: {
    ground: "#a3cf74",
    skin: FAIR,
    clothes: WHITE,
    over: [
      [BLOND, PARTED_HAIR],
      [BLOND, "M15 6h.1M16 12h.1M16 18h.1M15 24h.1", 7.5],
      [RED, "M12 27h6M0 26Q5 26 8 22", 2.2],
    ],
  },
  moustache: {
    ground: "#f2c66b",
    skin: FAIR,
    clothes: "#3c4a5c",
    over: [
      [BROWN, "M10-12Q17-8 15 2L12-3Z"],
      [BROWN, "M-1 6Q5 4 9 8 12 8 13 5 12 14-1 9Z"],
    ],
  },
  kerchief: {
    ground: "#bcd9f0",
    skin: FAIR,
    clothes: "#3a3140",
    behind: [[RED, "M-1-24Q19-20 18 2 16 16-1 21Z"]],
    over: [
      [GREY, PARTED_HAIR],
      [RED, "M-1-23Q19-20 17 6H14Q15-13-1-15ZM-1 18 9 23 5 28Z"],
      [WHITE, "M0-19h.1M8-17h.1M14-10h.1M16-2h.1", 2],
    ],
  },
  cap: {
    ground: "#f3a68c",
    skin: TAN,
    clothes: "#f4f0e6",
    over: [
      [BLACK, SHORT_HAIR],
      [BLUE, "M-1-23Q15-23 15-8H-1Z"],
    ],
    front: [["#16467f", "M-15-10Q5-14 24-7 6-5-15-7Z"]],
  },
  bun: {
    ground: "#7fd0c0",
    skin: FAIR,
    clothes: "#7d3f8c",
    behind: [["#8f4a22", oval(0, -22, 7.5, 6.5)]],
    over: [
      ["#a85a2b", PARTED_HAIR],
      [INK, GLASSES, 1.1],
    ],
  },
  straw_hat: {
    ground: "#6fb3e8",
    skin: TAN,
    clothes: RED,
    behind: [[BROWN, "M-1-15H15Q20 6 17 16H-1Z"]],
    over: [
      ["#dcb35c", oval(0, -11, 26, 5)],
      ["#efcf82", "M-1-26Q12-26 13-12H-1Z"],
      [GREEN, "M0-13H12", 3],
    ],
  },
};

export const PICTURES = Object.keys(PORTRAITS) as Picture[];

/** A person's chosen face. It is a picture only: the caller supplies the name. */
export function Portrait({ picture }: { picture: Picture }) {
  const { ground, skin, clothes, behind = [], over, front = [] } = PORTRAITS[picture];
  const shapes: Shape[] = [
    ...behind,
    [clothes, oval(0, 36, 24, 16)],
    [skin, oval(0, 17, 5.5, 8)],
    [skin, oval(13.5, 2, 2.6, 3.4)],
    [skin, oval(0, 0, 14, 17)],
    ["#e8605a40", oval(8.5, 6, 3, 2)],
    [INK, oval(5.6, 0, 1.6, 2)],
    [INK, "M3.5-5q2.5-1.5 5 0", 1],
    ["#00000030", "M0 5.5q1.5 0 2-1", 1.1],
    ["#8c2f2a", "M0 11.5q3 0 4.5-2", 1.4],
    ...over,
  ];
  return (
    <FaceFrame ground={ground}>
      <Mirrored shapes={shapes} />
      <Shapes shapes={front} />
    </FaceFrame>
  );
}
