export { Logo } from "./Logo";
export { Matchsticks } from "./Matchsticks";
export { Scene } from "./Scene";
