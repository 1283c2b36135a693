import type { StovkahraView } from "../../../api/types";
import type { GameBoard } from "../../../board/board";
import { Board } from "./Board";
import { framesFor } from "./frames";
import { Sheet } from "./Sheet";

export const stovkahraBoard: GameBoard<StovkahraView> = { Board, Sheet, framesFor };
