import { language, t } from "./i18n";
import { usePath } from "./router";
import { useStore } from "./store";
import { Toasts } from "./ui";

export function App() {
  const path = usePath();
  const { tag } = useStore(language);
  return (
    <>
      <h1 key={`${tag} ${path}`}>{t("app.name")}</h1>
      <Toasts />
    </>
  );
}
