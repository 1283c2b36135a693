export { AddFriendPage } from "./list/AddFriendPage";
export { FriendsPage } from "./list/FriendsPage";
