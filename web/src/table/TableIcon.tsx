/** Strokes on the grid of the club's other icons. */
const PATHS = {
  chat: "M4 5h16v11h-9l-4.5 4v-4H4zM8 9h8M8 12h5",
  phrases: "M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 00-17 0M8.5 14c1.5 2.5 5.5 2.5 7 0M9 9.5v1M15 9.5v1",
  send: "M4 4.5l17 7.5-17 7.5 3-7.5zM7 12h6",
  pause: "M8.5 5v14M15.5 5v14",
  hint: "M9 17.5h6M10 21h4M9 17.5c0-3.5-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5-3 8.5",
  takeBack: "M8.5 4.5L4 9l4.5 4.5M4 9h10a5.5 5.5 0 010 11H9",
  tracker: "M4 5h16v14H4zM4 12h16M9.3 5v14M14.7 5v14",
  chart: "M4 4v16h16M7.5 15l4-5 3 3L20 6",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0",
  previous: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  upload: "M12 15V4M8 8l4-4 4 4M4 15v5h16v-5",
  leave: "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
};

export function TableIcon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
