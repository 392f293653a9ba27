import { Commit } from "../../history/links";
import { useWords } from "../../history/words";
import { useLanguage } from "../../i18n";
import { Card, Facts, Time } from "../../ui";
import { useDuration } from "../../ui/figures";
import { useWant } from "../claims";
import { useText } from "./messages";
import { placeOf, type Run } from "./run";

export function RunFacts({ run }: { run: Run }) {
  const [t, w, duration, want] = [useText(), useWords(), useDuration(), useWant()];
  const { image, verdict, started_at } = run;
  const language = useLanguage();
  const size = image?.size.toLocaleString(language);
  const took =
    verdict && started_at && (Date.parse(verdict.ended_at) - Date.parse(started_at)) / 1000;
  return (
    <Card>
      <Facts
        facts={[
          [t("suite"), run.suite],
          [t(run.bench ? "devices" : "askedFor"), placeOf(run) || want(run.want)],
          [w("commit"), run.commit && <Commit commit={run.commit} />],
          [w("branch"), run.branch],
          [t("by"), run.by],
          [w("when"), <Time value={run.created_at} />],
          [w("duration"), took && duration(took)],
          [t("firmware"), !image && t("ownFirmware")],
        ]}
      />
      {image && (
        <Facts
          facts={[
            [t("firmware"), [image.name, `${size} B`].filter(Boolean).join(" · ")],
            [t("sentBy"), run.over_the_air ? t("overTheAir") : "esptool"],
            [t("written"), verdict && t(verdict.flashed === image.sha256 ? "yes" : "unconfirmed")],
            ["SHA-256", <code>{image.sha256}</code>],
          ]}
        />
      )}
    </Card>
  );
}
