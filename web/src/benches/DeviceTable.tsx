import { SquareTerminal } from "lucide-react";
import { Link } from "wouter";
import { useProject } from "../projects/project";
import { Badge, Table } from "../ui";
import type { Bench, Device } from "./bench";
import { Claimant, EndLease } from "./claims";
import { useText } from "./messages";
import { StateBadge } from "./StateBadge";

export function DeviceTable({ bench }: { bench: Bench }) {
  const [t, { href }] = [useText(), useProject()];
  return (
    <Table label={t("devicesOf", { name: bench.name })}>
      <thead>
        <tr className="device-columns">
          <th>{t("device")}</th>
          <th className="wide-only">{t("tags")}</th>
          <th>{t("state")}</th>
        </tr>
      </thead>
      <tbody>
        {bench.devices.map((device) => (
          <tr key={device.name}>
            <td className="wraps">
              <Link
                className="device-link"
                href={href(`benches/${bench.name}/devices/${device.name}`)}
                aria-label={t("consoleOf", { name: device.name })}
              >
                <SquareTerminal />
                {device.name}
              </Link>
              <p className="hint narrow-only">{device.tags.join(", ")}</p>
            </td>
            <td className="wide-only">
              <Tags device={device} />
            </td>
            <td className="wraps">
              <div className="row">
                <StateBadge bench={bench} device={device} />
                {device.held_by && <Claimant claim={device.held_by} />}
                {device.held_by && <EndLease claim={device.held_by} />}
              </div>
              {bench.is_online && device.trouble && <p className="hint">{device.trouble}</p>}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Tags({ device }: { device: Device }) {
  return (
    <span className="row">
      {device.tags.map((tag) => (
        <Badge key={tag}>{tag}</Badge>
      ))}
    </span>
  );
}
