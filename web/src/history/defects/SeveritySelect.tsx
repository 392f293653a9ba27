import { useState } from "react";
import { Select } from "../../ui";
import { type Severity, SEVERITY_TONES } from "./defect";
import { useText } from "./messages";

export function SeveritySelect({ initial }: { initial: Severity }) {
  const t = useText();
  const [severity, setSeverity] = useState(initial);
  return (
    <Select
      name="severity"
      label={t("severity")}
      hint={t(`${severity}Means`)}
      value={severity}
      onChange={(event) => setSeverity(event.target.value as Severity)}
    >
      {(Object.keys(SEVERITY_TONES) as Severity[]).map((one) => (
        <option key={one} value={one}>
          {t(one)}
        </option>
      ))}
    </Select>
  );
}
