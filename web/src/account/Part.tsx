import type { ComponentChildren } from "preact";
import type { Account } from "../api/types";
import { Icon, type IconName } from "../ui";

export interface PartProps {
  account: Account;
  reload: () => void;
}

interface FrameProps {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

/** One section of the account page. */
export function Part({ icon, title, children }: FrameProps) {
  return (
    <section class="account-part">
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}
