import * as Radix from "@radix-ui/react-tabs";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";

type Props = {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** The focus alone changes no tab, for where `onChange` may ask a question. */
  manual?: boolean;
  tabs: { value: string; label: ReactNode; content: ReactNode }[];
};

export function Tabs({ label, value, onChange, manual, tabs }: Props) {
  const shown = tabs.some((tab) => tab.value === value) ? value : tabs[0]?.value;
  return (
    <Radix.Root
      className="tabs"
      value={shown}
      onValueChange={onChange}
      activationMode={manual ? "manual" : "automatic"}
    >
      <Radix.List className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value} className="tab-panel">
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}

/** A link that knows when it is the current section. In a `<nav class="tab-list">` it is a tab. */
export function NavLink({
  href,
  section = href,
  children,
}: {
  href: string;
  section?: string;
  children: ReactNode;
}) {
  const [path] = useLocation();
  const isCurrent = path === href || `${path}/`.startsWith(`${section}/`);
  return (
    <Link href={href} aria-current={isCurrent ? "page" : undefined}>
      {children}
    </Link>
  );
}
