import type { Schemas } from "../../../api";
import type { ConfigOf, Round } from "../../competition";
import { type Binding, type Having, partOf } from "../forms/binding";
import { Choice, Choices, Count, Flag, Group, Line, Lines, OptionalCount } from "../forms/controls";
import { ListFields } from "../forms/ListFields";
import { useText } from "./messages";
import { type FieldsOf, WindowFields } from "./parts";

type Slot = Schemas["Slot"];

const OFFICE = "application/vnd.openxmlformats-officedocument";
const FORMATS: Record<NonNullable<Slot["types"]>[number], string> = {
  "application/pdf": "PDF",
  [`${OFFICE}.wordprocessingml.document` as const]: "Word",
  [`${OFFICE}.presentationml.presentation` as const]: "PowerPoint",
  [`${OFFICE}.spreadsheetml.sheet` as const]: "Excel",
  "application/zip": "ZIP",
  "image/png": "PNG",
  "image/jpeg": "JPEG",
  "video/mp4": "MP4",
  "text/plain": "TXT",
  "text/markdown": "Markdown",
  "text/csv": "CSV",
  "text/x-python": "Python",
};
const POLICIES = ["HARD", "FLAG", "GRACE"] as const;
const KINDS = ["text", "number", "choice", "yes_no"] as const;
const MEGABYTES = { min: 1, max: 50 };

type Props = { config: Having<ConfigOf<"submission">>; round: Round };

export function SubmissionFields({ config: whole, round }: Props) {
  const [t, config] = [useText(), partOf(whole)];
  return (
    <>
      <WindowFields config={config}>
        <Choice
          of={config.at("deadline_policy")}
          label={t("afterDeadline")}
          options={POLICIES.map((one) => [one, t(`deadline_${one}`)])}
        />
        {config.value.deadline_policy === "GRACE" && (
          <Count of={config.at("grace_minutes")} label={t("grace")} min={1} max={7 * 24 * 60} />
        )}
      </WindowFields>
      <ListFields<Slot>
        of={config.at("slots")}
        label={t("documents")}
        hint={t("documentsHint")}
        noun={t("document")}
        blank={{ key: "", title: "", is_required: true, types: ["application/pdf"] }}
        least={1}
        most={20}
        keepsSaved={round.status === "open"}
      >
        {(slot) => <SlotFields slot={slot} usual={config.value.max_file_size_mb} />}
      </ListFields>
      <div className="org-fields">
        <Count
          of={config.at("max_file_size_mb")}
          label={t("largestFile")}
          hint={t("largestFileHint")}
          {...MEGABYTES}
        />
      </div>
    </>
  );
}

function SlotFields({ slot, usual }: { slot: Binding<Slot>; usual: number }) {
  const t = useText();
  const formats = Object.entries(FORMATS) as [keyof typeof FORMATS, string][];
  return (
    <>
      <div className="org-fields filling">
        <Line of={slot.at("title")} label={t("name")} />
        <OptionalCount
          of={slot.at("max_file_size_mb")}
          label={t("ownLimit")}
          placeholder={String(usual || "")}
          {...MEGABYTES}
        />
      </div>
      <Choices of={slot.at("types")} label={t("formats")} options={formats} />
      <Flag of={slot.at("is_required")} label={t("required")} />
    </>
  );
}

export function IntakeFields({ config, round }: FieldsOf<"IntakeConfig">) {
  const t = useText();
  return (
    <>
      <SubmissionFields config={config} round={round} />
      <ListFields<Schemas["EntryQuestion"]>
        of={config.at("questions")}
        label={t("questions")}
        hint={t("questionsHint")}
        noun={t("question")}
        blank={{ key: "", title: "", kind: "text", choices: [], is_required: false }}
        most={30}
        keepsSaved={round.status === "open"}
      >
        {(question) => (
          <>
            <div className="org-fields filling">
              <Line of={question.at("title")} label={t("question")} />
              <Choice
                of={question.at("kind")}
                label={t("answer")}
                options={KINDS.map((one) => [one, t(`answer_${one}`)])}
              />
            </div>
            {question.value.kind === "choice" && (
              <Lines of={question.at("choices")} label={t("choices")} />
            )}
            <Flag of={question.at("is_required")} label={t("required")} />
          </>
        )}
      </ListFields>
      <Group label={t("teams")}>
        <div className="org-fields">
          <Count of={config.at("max_team_size")} label={t("largestTeam")} min={1} max={20} />
        </div>
      </Group>
    </>
  );
}
