export { CardBack } from "./CardBack";
export { CardFace } from "./CardFace";
export { MiniCard } from "./MiniCard";
export type { SuitStyle } from "./notation";
export { SuitSign } from "./SuitSign";
