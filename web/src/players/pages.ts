import "./account.css";

export { AccountPage } from "./AccountPage";
export { SignInPage } from "./SignInPage";
export { WelcomePage } from "./WelcomePage";
