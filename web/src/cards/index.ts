export { CardBack } from "./CardBack";
export { CardFace } from "./CardFace";
export { MiniCard } from "./MiniCard";
export type { SuitStyle } from "./notation";
export { RankCards } from "./RankCards";
export { SuitSign } from "./SuitSign";
