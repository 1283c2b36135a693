/** Strokes on a 24 × 24 grid. */
const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  forward: "M9.5 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  play: "M8 5l11 7-11 7z",
  book: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13",
  sliders: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 00-4 0M8 17a2 2 0 104 0 2 2 0 00-4 0",
  settings:
    "M10 3h4l.6 2.7 1.6.9 2.6-.8 2 3.4-2 1.9v1.8l2 1.9-2 3.4-2.6-.8-1.6.9L14 21h-4l-.6-2.7-1.6-.9-2.6.8-2-3.4 2-1.9v-1.8l-2-1.9 2-3.4 2.6.8 1.6-.9zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0",
  person: "M8 8a4 4 0 108 0 4 4 0 00-8 0M4.5 20c1-6.5 14-6.5 15 0",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  program: "M4 6.5l6 5.5-6 5.5M13 18h7",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  sheet: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  again: "M19.5 13a7.5 7.5 0 11-2-6L20 9.5M20 4.5v5h-5",
  people:
    "M5.5 8.5a3.5 3.5 0 107 0 3.5 3.5 0 00-7 0M2.5 19.5c1-6 12-6 13 0M15.5 5.2a3.5 3.5 0 010 6.6M18 15c2 .7 3.2 2.2 3.5 4.5",
  link: "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7L12 6.3M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1.5-1.5",
  share: "M12 15V4M8 7.5L12 3.5l4 4M7.5 11H5v9h14v-9h-2.5",
  code: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  crown: "M5 18L3.5 8l5 4L12 5.5l3.5 6.5 5-4L19 18z",
  swap: "M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  globe: "M3 12a9 9 0 1018 0 9 9 0 00-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  info: "M3 12a9 9 0 1018 0 9 9 0 00-18 0M12 11v5.5M12 7.7v.1",
  alert: "M12 4l9 16H3zM12 10.5v4M12 17.2v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
