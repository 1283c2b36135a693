import type { ChkobbaView } from "../../../api/types";
import type { GameBoard } from "../../../board/board";
import { Board } from "./Board";
import { framesFor } from "./frames";
import { Sheet } from "./Sheet";
import { highlights, summarise } from "./summary";

export const chkobbaBoard: GameBoard<ChkobbaView> = {
  Board,
  Sheet,
  framesFor,
  summarise,
  highlights,
};
