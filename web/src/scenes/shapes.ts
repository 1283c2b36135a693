/** Joins `count` pieces of path data, so that a repeated motif costs one element. */
export function repeat(count: number, piece: (i: number) => string): string {
  return Array.from({ length: count }, (_, i) => piece(i)).join("");
}

/** An ellipse to scatter over: its centre and its radii. */
export type Patch = readonly [x: number, y: number, rx: number, ry: number];

/** Stamps `motif` (relative path data) over each patch, evenly but not in rows, like a sunflower's seeds. */
export function scatter(patches: Patch[], areaEach: number, phase: number, motif: string): string {
  const fill = ([x, y, rx, ry]: Patch) => {
    const count = Math.ceil((Math.PI * rx * ry) / areaEach);
    return repeat(count, (i) => {
      const reach = Math.sqrt((i + 0.5) / count);
      const angle = i * 2.4 + phase + x;
      return `M${Math.round(x + rx * reach * Math.cos(angle))} ${Math.round(y + ry * reach * Math.sin(angle))}${motif}`;
    });
  };
  return patches.map(fill).join("");
}
