import { percent } from "../../ui/figures";
import { type Counts, passRateOf } from "../counts";
import { Tally } from "../marks";
import { useWords } from "../words";
import { useText } from "./messages";

/** `of` says what was counted. */
export function PassRate({ counts, of }: { counts: Counts; of: string }) {
  const [t, w, rate] = [useText(), useWords(), passRateOf(counts)];
  return (
    <>
      <p className="pass-rate">
        {rate !== null && <strong>{percent(rate)}</strong>}{" "}
        <span className="muted">{rate === null ? t("neverRun") : `${w("passRate")} · ${of}`}</span>
      </p>
      <Tally counts={counts} />
    </>
  );
}
