import type { ReactNode } from "react";
import { useAddressQuery } from "../browser/address";
import { Button } from "../ui";
import { useCompetition } from "./competition";
import { useText } from "./messages";

const NAMES = { organiser: "asOrganiser", judge: "asJudge", mentor: "asMentor" } as const;

type Props = {
  organising: ReactNode;
  /** The caller's other part on this page, if they have one. */
  other?: "judge" | "mentor";
  children: ReactNode;
};

/** A page that organisers have their own view of. One who has two parts chooses between them. */
export function Hats({ organising, other, children }: Props) {
  const [t, { isOrganiser }, [query, change]] = [useText(), useCompetition(), useAddressQuery()];
  if (!isOrganiser) return children;
  if (!other) return organising;
  const worn = query.get("as") === other ? other : "organiser";
  return (
    <>
      <div className="hats" role="group" aria-label={t("view")}>
        {(["organiser", other] as const).map((part) => (
          <Button
            key={part}
            small
            variant={part === worn ? "primary" : "secondary"}
            aria-pressed={part === worn}
            onClick={() => change({ as: part === other ? part : null })}
          >
            {t(NAMES[part])}
          </Button>
        ))}
      </div>
      {worn === other ? children : organising}
    </>
  );
}
