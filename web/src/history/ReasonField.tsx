import { Field } from "../ui";
import { useWords } from "./words";

type Props = { name: string; error?: string; required?: boolean; defaultValue?: string };

export function ReasonField(props: Props) {
  const w = useWords();
  return (
    <Field
      label={w(props.required ? "reason" : "optionalReason")}
      hint={w("reasonHint")}
      maxLength={500}
      autoComplete="off"
      {...props}
    />
  );
}
