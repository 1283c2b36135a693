export const GAME_IDS = ["chkobba", "stovkahra"] as const;
export type GameId = (typeof GAME_IDS)[number];
