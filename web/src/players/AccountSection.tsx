import type { ComponentChildren } from "preact";
import type { Account } from "../api/types";
import { Icon, type IconName } from "../ui";

export interface AccountProps {
  account: Account;
  reload: () => void;
}

interface AccountSectionProps {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}

/** One section of the account page. */
export function AccountSection({ icon, title, children }: AccountSectionProps) {
  return (
    <section class="account-section">
      <h2>
        <Icon name={icon} />
        {title}
      </h2>
      {children}
    </section>
  );
}
