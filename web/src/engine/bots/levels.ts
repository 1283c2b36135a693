/** The computer players on a device, weakest first. docs/strength.md justifies the names. */
export const LEVELS = ["beginner", "casual", "expert", "strongest"] as const;
export type Level = (typeof LEVELS)[number];
