import type { StovkahraView } from "../../../api/types";
import type { GameBoard } from "../../../board/board";
import { Board } from "./Board";
import { framesFor } from "./frames";
import { Sheet } from "./Sheet";
import { highlights, summarise } from "./summary";

export const stovkahraBoard: GameBoard<StovkahraView> = {
  Board,
  Sheet,
  framesFor,
  summarise,
  highlights,
};
