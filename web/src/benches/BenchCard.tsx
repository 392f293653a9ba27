import { api, unwrap } from "../api";
import { Action } from "../projects/Action";
import { useProject } from "../projects/project";
import { Badge, Card, Time } from "../ui";
import type { Bench } from "./bench";
import { DeviceTable } from "./DeviceTable";
import { useText } from "./messages";
import { BENCHES } from "./requests";

export function BenchCard({ bench }: { bench: Bench }) {
  const [t, { path }] = [useText(), useProject()];
  const { name, is_online, seen_at, suites, version } = bench;
  const revoke = () =>
    unwrap(api.DELETE(`${BENCHES}/{bench}`, { params: { path: { ...path, bench: name } } }));
  return (
    <Card>
      <div className="bench-heading">
        <div>
          <div className="row">
            <h2 className="wraps">{name}</h2>
            <Badge tone={is_online ? "success" : "warning"}>
              {t(is_online ? "online" : seen_at ? "offline" : "neverSeen")}
            </Badge>
          </div>
          <p className="bench-facts hint">
            <span>
              {t(seen_at ? "lastSeen" : "enrolledAt")} <Time value={seen_at ?? bench.enrolled_at} />
            </span>
            {seen_at && (
              <span>
                {suites.length ? t("suites", { names: suites.join(", ") }) : t("noSuites")}
              </span>
            )}
            {version && <span>qa-bench {version}</span>}
          </p>
        </div>
        <Action
          least="owner"
          inRow
          isDangerous
          label={t("revoke")}
          title={t("revokeNamed", { name })}
          description={t("revokeWarning")}
          send={revoke}
        />
      </div>
      {bench.devices.length ? (
        <DeviceTable bench={bench} />
      ) : (
        <p className="muted">{t(seen_at ? "noDevices" : "neverSeenAdvice")}</p>
      )}
    </Card>
  );
}
