import { Field } from "./Field";
import { useText } from "./messages";

type Props = { name: string; error?: string; required?: boolean; defaultValue?: string };

export function ReasonField(props: Props) {
  const t = useText();
  return (
    <Field
      label={t(props.required ? "reason" : "optionalReason")}
      hint={t("reasonHint")}
      maxLength={500}
      autoComplete="off"
      {...props}
    />
  );
}
