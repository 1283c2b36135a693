import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/direction.css";

import { render } from "preact";
import { App } from "./App";
import { followDismissal } from "./account/dismissal";
import { followLanguage } from "./settings/language";
import { followTheme } from "./settings/theme";

followTheme();
followDismissal();

const root = document.getElementById("app");
// Nothing is drawn before its language has arrived, so that English never flashes by.
followLanguage().then(() => root && render(<App />, root));
