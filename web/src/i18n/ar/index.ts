// Model-written. To correct a message, see docs/languages.md.
import type { Areas } from "..";

export const areas: Areas = import.meta.glob(["./*.ts", "!./index.ts"], { eager: true });
