import type { ComponentChildren } from "preact";
import { CardBack } from "../cards";
import { GAMES } from "../games";
import { Masthead } from "./Masthead";

/** A page with one thing to say or to ask. */
export function Porch({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <>
      <Masthead />
      <main class="porch">
        <div class="porch-cards">
          {GAMES.map(({ id }) => (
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
