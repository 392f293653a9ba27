import { Card, Time } from "../ui";
import type { Claim } from "./bench";
import { Claimant, EndLease, useWant } from "./claims";
import { useText } from "./messages";

export function Queue({ waiting }: { waiting: Claim[] }) {
  const [t, wanted] = [useText(), useWant()];
  return (
    <Card title={t("queue")}>
      <ol className="listing">
        {waiting.map((claim, index) => (
          <li key={claim.id}>
            <div>
              <strong>{index + 1}.</strong> <Claimant claim={claim} />
              <p className="bench-facts hint">
                <span>{wanted(claim.want)}</span>
                <span>
                  {t("askedAt")} <Time value={claim.created_at} />
                </span>
              </p>
            </div>
            <EndLease claim={claim} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
