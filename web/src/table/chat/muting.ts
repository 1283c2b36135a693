import type { TableInfo } from "../../api/types";
import { load, save } from "../../lib/storage";

const MOST_MUTED = 500;

export interface Speaker {
  profile: string;
  name: string;
  seat: number | null;
}

/** Every other person who is seated or has sent a message. */
export function speakers(table: TableInfo): Speaker[] {
  const seated = table.seats.flatMap(({ profile, name }, seat) =>
    profile && name && seat !== table.seat ? [{ profile, name, seat }] : [],
  );
  const spoken = table.chat.filter(({ seat, mine }) => seat === null && !mine);
  return [...new Map([...seated, ...spoken].map((who) => [who.profile, who])).values()];
}

/** The public ids of the players whom this browser mutes, at every table. */
export function loadMuted(): string[] {
  const { profiles } = load("muted");
  return Array.isArray(profiles) ? profiles.map(String) : [];
}

/** Returns the new list. It reads the stored one again, since another tab may have changed it. */
export function saveMuted(profile: string, muted: boolean, known: string[] = []): string[] {
  const others = [...new Set([...known, ...loadMuted()])].filter((each) => each !== profile);
  const profiles = (muted ? [...others, profile] : others).slice(-MOST_MUTED);
  save("muted", { profiles });
  return profiles;
}

/** Release 1.0.0 muted by "seat:N" or "name:NAME", at one table. */
export function mutedByRelease1(table: TableInfo, keys: string[]): Speaker[] {
  return speakers(table).filter(
    ({ seat, name }) => keys.includes(`seat:${seat}`) || keys.includes(`name:${name}`),
  );
}
