import { FaceFrame, INK, Mirrored, oval, type Shape, Shapes, WHITE } from "./drawing";

export type AnimalId = "cat" | "fennec" | "camel" | "hoopoe" | "stork" | "goat" | "owl" | "fox";
export type Mood = "calm" | "glad" | "startled" | "sad";

interface Drawing {
  ground: string;
  /** The centre of the right eye. */
  eye: readonly [x: number, y: number];
  mirrored: readonly Shape[];
  /** Drawn once, over the rest. */
  front?: readonly Shape[];
}

const PINK = "#f3a6a0";
const RED = "#c8242b";

const ANIMALS: Record<AnimalId, Drawing> = {
  cat: {
    ground: "#9ad7f2",
    eye: [9, 1],
    mirrored: [
      ["#d47a2b", oval(0, 36, 20, 18)],
      ["#e8923a", "M6-13 21-25Q26-12 22-1Z"],
      [PINK, "M13-13 20-19Q22-12 20-7Z"],
      ["#f0a04b", oval(0, 4, 24, 19)],
      ["#bf6420", "M5-12 4-8M23 1l-5 1M23 6l-4 0", 2],
      [WHITE, oval(4.5, 13, 8, 7)],
      ["#d9605f", "M-3.5 7h7L0 11Z"],
      [INK, "M0 11q1 5 6 3", 1.3],
      [WHITE, "M14 11l14-1M14 14l12 4", 1],
    ],
    front: [
      [RED, "M-10-13-9-22Q0-26 9-22L10-13Q0-16-10-13Z"],
      [INK, "M0-24q10 0 11 8", 1.3],
    ],
  },
  fennec: {
    ground: "#4f93d6",
    eye: [7.5, 6],
    mirrored: [
      ["#e3bd80", oval(0, 38, 16, 18)],
      ["#f1d09a", "M3-5Q6-22 23-25 30-6 15 6Z"],
      [PINK, "M9-5Q11-17 20-19 23-8 15-1Z"],
      ["#f6dcae", "M-1-8Q14-9 18 5L22 11Q12 23-1 25Z"],
      [WHITE, "M-1 14Q4 12 5 9 14 13 21 11 12 23-1 25Z"],
      [INK, oval(0, 16, 3, 2.2)],
      [INK, "M0 18q1 3 4 2", 1.2],
    ],
  },
  camel: {
    ground: "#7fd0c0",
    eye: [9, -6],
    mirrored: [
      ["#b07d45", oval(0, 32, 12, 20)],
      ["#b07d45", "M11-16Q22-23 25-16 22-9 14-9Z"],
      ["#d19f62", oval(0, -5, 16, 17)],
      ["#8a5a2b", `${oval(0, -22, 5, 4)}${oval(5, -20, 4, 3)}`],
      [RED, "M0-14Q8-15 14-13M15 1Q8 1 0 3", 2.6],
      ["#f0b935", oval(17, 6, 2, 4)],
      ["#e2b983", oval(0, 19, 10, 6)],
      ["#efd0a0", oval(0, 11, 15, 9)],
      [INK, "M4 9l4-2M0 12v4q6 3 11-1", 1.4],
    ],
  },
  hoopoe: {
    ground: "#f7e3a8",
    eye: [7.5, 4],
    mirrored: [
      [INK, `${oval(0, -26, 3.6, 5)}${oval(10, -23, 4)}${oval(18, -16, 4)}`],
      [WHITE, `${oval(0, -22, 4)}${oval(8.5, -20, 4)}${oval(15.5, -13.5, 4)}`],
      ["#e07f35", "M0 0V-20M0 0 7.5-17.5M0 0 13.5-12", 8],
      [INK, oval(0, 38, 26, 19)],
      [WHITE, "M10 24l11 2M10 30l14 2", 2.6],
      ["#eea061", `${oval(0, 6, 17, 16)}`],
      ["#eea061", oval(0, 28, 11, 14)],
    ],
    front: [["#4a3a38", "M-4 10Q0 6 4 10 5 21 11 29-1 22-4 10Z"]],
  },
  stork: {
    ground: "#7dbbe8",
    eye: [7, -7],
    mirrored: [
      [INK, oval(0, 40, 28, 15)],
      ["#e6e6e0", `${oval(0, 20, 8, 24)}`],
      ["#e6e6e0", oval(0, 38, 17, 14)],
      [WHITE, oval(0, -6, 16, 16)],
      [WHITE, "M0-20 0-27M1-20 6-25", 2.6],
      [PINK, oval(11, 0, 2.6, 1.8)],
    ],
    front: [
      [RED, "M-9 15Q0 20 9 15V20Q0 25-9 20Z"],
      ["#f0662c", "M-5 0Q0-6 6-2L24 20Q4 10-5 0Z"],
      ["#b23a14", "M-2 1 23 19", 0.9],
    ],
  },
  goat: {
    ground: "#a3cf74",
    eye: [7.5, -2],
    mirrored: [
      ["#d8d0c0", oval(0, 36, 16, 20)],
      ["#8a6a45", "M3-13Q4-29 18-25 10-23 10-11Z"],
      ["#e6dfd0", "M10-10Q25-12 29-1 18 2 11-3Z"],
      [PINK, "M15-7Q22-7 25-3 19-2 15-4Z"],
      ["#b9ae98", "M-1 18H5Q5 26-1 31Z"],
      [WHITE, "M-1-16Q15-16 14 0L9 16Q7 22-1 22Z"],
      ["#b9ae98", "M-1-17Q6-17 6-13L-1-7Z"],
      ["#f6cfc4", oval(0, 14, 8, 6.5)],
      [INK, "M3 11 0 14v2q3 3 5 0", 1.3],
    ],
  },
  owl: {
    ground: "#f2c66b",
    eye: [9.5, -1],
    mirrored: [
      ["#7a4a26", oval(0, 30, 24, 22)],
      ["#8f5a30", "M4-16 22-23Q24-12 20-4Z"],
      ["#8f5a30", oval(0, 0, 23, 19)],
      ["#e9cfa0", oval(0, 34, 14, 14)],
      ["#8f5a30", "M2 26l2.5 3 2.5-3", 1.3],
      ["#f7e8c8", oval(9.5, 0, 11)],
      ["#f0b935", oval(9.5, -1, 6.5)],
      ["#5a3317", "M1-7Q8-15 20-14", 2.2],
      ["#e5762b", "M-4 6 0 2 4 6 0 14Z"],
    ],
  },
  fox: {
    ground: "#bfe0c8",
    eye: [8.5, 2],
    mirrored: [
      ["#c9501c", oval(0, 38, 20, 18)],
      [WHITE, oval(0, 32, 8, 12)],
      ["#dd5f22", "M5-12 20-26Q25-12 20 0Z"],
      ["#4a2a1c", "M12-12 19-20Q21-12 19-6Z"],
      ["#ec7430", "M-1-14Q17-15 21 2L27 9Q14 20-1 23Z"],
      [WHITE, "M-1 17Q4 14 6 8 16 6 26 9 14 22-1 24Z"],
      [INK, oval(0, 16, 3.4, 2.5)],
      [INK, "M0 18q1 3 5 1.5", 1.2],
    ],
  },
};

function eye([x, y]: Drawing["eye"], mood: Mood): Shape[] {
  if (mood === "glad") return [[INK, `M${x - 3.2} ${y + 1}q3.2-5 6.4 0`, 2]];
  if (mood === "sad") return [[INK, `M${x - 3.2} ${y - 1}q2 4 6.4 3`, 2]];
  if (mood === "startled") {
    return [
      [INK, oval(x, y, 5)],
      [WHITE, oval(x, y, 4.2)],
      [INK, oval(x, y, 1.7)],
    ];
  }
  return [
    [INK, oval(x, y, 2.9, 3.4)],
    [WHITE, oval(x - 0.8, y - 1.3, 1)],
  ];
}

/** A computer player's face. It is a picture only: the caller supplies the name. */
export function Animal({ id, mood = "calm" }: { id: AnimalId; mood?: Mood | undefined }) {
  const { ground, mirrored, front = [], eye: centre } = ANIMALS[id];
  return (
    <FaceFrame ground={ground}>
      <Mirrored shapes={[...mirrored, ...eye(centre, mood)]} />
      <Shapes shapes={front} />
    </FaceFrame>
  );
}
