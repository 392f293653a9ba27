import type { UseQueryResult } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Schemas } from "../api";
import { useAddressQuery } from "../browser/address";
import { useMe } from "../session";
import { Loaded, Tabs } from "../ui";
import { Description } from "../workbench/Brief";
import { Desk } from "../workbench/Desk";
import type { Venue } from "../workbench/venue";
import "../workbench/workbench.css";
import "./assessments.css";
import { useText } from "./messages";

type Props = {
  problem: UseQueryResult<Schemas["ProblemPage"]>;
  venue: Venue;
  back: { href: string; label: string };
  /** The time that is left, or that there is none. */
  clock: ReactNode;
  notice?: ReactNode;
  attempts: { label: string; content: ReactNode };
};

/** The workbench under a bar with a clock and caps, for an assessment or an arena. */
export function TimedBench({ problem, venue, back, clock, notice, attempts }: Props) {
  const [t, me, [query, change]] = [useText(), useMe(), useAddressQuery()];
  return (
    <div className="sitting">
      <div className="sitting-bar">
        <Link href={back.href}>
          <ArrowLeft />
          <span>{back.label}</span>
        </Link>
        {!venue.isClosed && (
          <span className="hint">
            {t("left", { attempts: venue.left.submit, trials: venue.left.run })}
          </span>
        )}
        {clock}
      </div>
      <Loaded query={problem}>
        {(page) => (
          <div className="workbench">
            <section className="brief" aria-label={t("problem")}>
              {notice}
              <h1>{page.title}</h1>
              <Tabs
                label={t("problem")}
                value={query.get("tab") ?? "description"}
                onChange={(tab) => change({ tab: tab === "description" ? null : tab })}
                tabs={[
                  {
                    value: "description",
                    label: t("description"),
                    content: <Description problem={page} />,
                  },
                  { value: "attempts", ...attempts },
                ]}
              />
            </section>
            <Desk problem={page} owner={me?.id} venue={venue} />
          </div>
        )}
      </Loaded>
    </div>
  );
}
