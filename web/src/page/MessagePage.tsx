import type { ComponentChildren } from "preact";
import { GAME_IDS } from "../api/games";
import { CardBack } from "../cards";
import { SiteHeader } from "./SiteHeader";

/** A page with a single message or form. */
export function MessagePage({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <>
      <SiteHeader />
      <main class="message-page">
        <div class="message-page-cards">
          {GAME_IDS.map((id) => (
            <span key={id}>
              <CardBack game={id} />
            </span>
          ))}
        </div>
        <h1>{title}</h1>
        {children}
      </main>
    </>
  );
}
