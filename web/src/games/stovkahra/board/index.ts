import type { StovkahraView } from "../../../api/types";
import type { GameBoard } from "../../../table/board";
import { Board } from "./Board";
import { Sheet } from "./Sheet";
import { script } from "./script";

export const stovkahraBoard: GameBoard<StovkahraView> = { Board, Sheet, script };
