import { useState } from "react";
import { Button } from "../../../ui";
import { useText } from "./messages";

/** The first of a list that may have thousands, and a button for more if there are any. */
export function useFirst<Item>(items: Item[], first: number) {
  const [t, [count, setCount]] = [useText(), useState(first)];
  const more = items.length > count && (
    <div className="load-more">
      <Button onClick={() => setCount(5 * count)}>
        {t("more", { count: items.length - count })}
      </Button>
    </div>
  );
  return [items.slice(0, count), more] as const;
}
