import type { View } from "../api/types";
import { chkobbaBoard } from "../games/chkobba/board";
import { stovkahraBoard } from "../games/stovkahra/board";
import type { GameBoard } from "./board";

export const BOARDS: Record<View["game"], GameBoard<View>> = {
  chkobba: chkobbaBoard,
  stovkahra: stovkahraBoard,
};
