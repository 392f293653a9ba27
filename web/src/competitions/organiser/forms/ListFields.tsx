import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../../ui";
import { type Binding, moved } from "./binding";
import { Fault, Group } from "./controls";
import { useText } from "./messages";
import { MoveButtons } from "./MoveButtons";

type Props<Item> = {
  of: Binding<Item[]>;
  label: string;
  hint?: string;
  /** What one of them is called. */
  noun: string;
  blank: Item;
  least?: number;
  most: number;
  /** Whether those that are saved already have to stay. */
  keepsSaved?: boolean;
  children: (item: Binding<Item>) => ReactNode;
};

export function ListFields<Item extends { key: string }>(props: Props<Item>) {
  const { of, label, hint, noun, blank, least = 0, most, keepsSaved, children } = props;
  const t = useText();
  // New items have no key yet, and a row's controls have to move with it.
  const [ids, setIds] = useState(() => of.value.map((_, index) => index));
  const last = useRef<HTMLDivElement>(null);

  function rearrange(change: <Any>(list: Any[]) => Any[]) {
    setIds(change(ids));
    of.set(change(of.value));
  }

  function add() {
    flushSync(() => {
      setIds([...ids, Math.max(-1, ...ids) + 1]);
      of.set([...of.value, blank]);
    });
    last.current?.querySelector("input")?.focus();
  }

  return (
    <Group label={label} hint={of.isFixed ? t("fixed") : hint} fault={of.fault}>
      {of.value.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        return (
          <div
            key={ids[index]}
            ref={index === ids.length - 1 ? last : null}
            className="org-item"
            role="group"
            aria-label={name}
          >
            <div className="stack">
              {children(of.at(index))}
              <Fault text={of.at(index).fault} />
            </div>
            {!of.isFixed && (
              <div className="org-tools">
                <MoveButtons
                  name={name}
                  at={index}
                  last={of.value.length - 1}
                  move={(to) => rearrange((list) => moved(list, index, to))}
                />
                <Button
                  variant="ghost"
                  small
                  aria-label={t("remove", { name })}
                  disabled={of.value.length <= least || Boolean(keepsSaved && item.key)}
                  onClick={() => rearrange((list) => list.toSpliced(index, 1))}
                >
                  <Trash2 />
                </Button>
              </div>
            )}
          </div>
        );
      })}
      {!of.isFixed && of.value.length < most && (
        <div>
          <Button small onClick={add}>
            <Plus />
            {t("add", { noun: noun.toLowerCase() })}
          </Button>
        </div>
      )}
    </Group>
  );
}
