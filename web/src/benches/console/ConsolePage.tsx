import { useProject } from "../../projects/project";
import { Empty, LinkButton, Loaded, Page } from "../../ui";
import { useBenches } from "../requests";
import { Console } from "./Console";
import { useText } from "./messages";
import "./console.css";

export function ConsolePage({ names }: { names: { bench: string; device: string } }) {
  const [t, { href }, benches] = [useText(), useProject(), useBenches()];
  const bench = benches.data?.items.find(
    ({ name }) => name.toLowerCase() === names.bench.toLowerCase(),
  );
  const device = bench?.devices.find(({ name }) => name === names.device);
  if (bench && device) return <Console bench={bench} device={device} />;
  return (
    <Page title={`${names.bench} / ${names.device}`}>
      <Loaded query={benches}>
        {() => (
          <Empty title={t(bench ? "noSuchDevice" : "noSuchBench")}>
            <LinkButton href={href("benches")}>{t("allBenches")}</LinkButton>
          </Empty>
        )}
      </Loaded>
    </Page>
  );
}
