import type { View } from "../api/types";
import type { GameBoard } from "../board/board";
import { chkobbaBoard } from "./chkobba/board";
import { stovkahraBoard } from "./stovkahra/board";

export const BOARDS: Record<View["game"], GameBoard<View>> = {
  chkobba: chkobbaBoard,
  stovkahra: stovkahraBoard,
};
