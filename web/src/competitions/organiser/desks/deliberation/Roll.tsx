import { useState } from "react";
import { api, type Schemas, unwrap } from "../../../../api";
import { Badge, Field, Select, type Tone } from "../../../../ui";
import { Action } from "../../../Action";
import { useCompetition } from "../../../competition";
import { useWords } from "../../../words";
import { usePersonName } from "../../displays";
import { usePeople } from "../../requests";
import { Rows } from "../../Rows";
import { useText } from "./messages";
import { type Props, SESSION, type Session, useSessionParams } from "./session";

type Row = Schemas["RollRow"];
type Said = Schemas["AttendanceChange"]["attendance"];

const SAID: Said[] = ["PRESENT", "ABSENT", "ABSENT_EXCUSED", "REPLACED"];
const TONES: Partial<Record<Row["attendance"], Tone>> = { PRESENT: "success", ABSENT: "warning" };

export function Roll(props: Props) {
  const [t, w, personName, { session }] = [useText(), useWords(), usePersonName(), props];
  const params = useSessionParams(props);

  function noteOn({ juror, attendance, replaced_by }: Row) {
    const standIn = session.roll.find((row) => row.juror.id === replaced_by);
    if (standIn) return t("replacedBy", { name: personName(standIn.juror.name) });
    return attendance === "RECUSED"
      ? t("hasConflict")
      : juror.status !== "active" && t("unconfirmed");
  }

  function changing(row: Row) {
    const path = { ...params.path, member_id: row.juror.id };
    return (
      <Action
        inRow
        label={t("change")}
        title={t("attendanceOf", { name: row.juror.name })}
        verb={w("save")}
        send={({ text }) => {
          const attendance = text("attendance") as Said;
          const body = {
            attendance,
            replacement: text("replacement") || null,
            reason: text("reason"),
          };
          return unwrap(api.PUT(`${SESSION}/attendance/{member_id}`, { params: { path }, body }));
        }}
      >
        {(field) => (
          <AttendanceFields
            row={row}
            session={session}
            controls={[field("attendance"), field("replacement"), field("reason")]}
          />
        )}
      </Action>
    );
  }

  return (
    <Rows
      label={t("jurors")}
      rows={session.roll}
      keyOf={({ juror }) => juror.id}
      columns={[
        { head: t("juror"), cell: ({ juror }) => personName(juror.name) },
        {
          head: t("attendance"),
          cell: (row) => (
            <div className="org-name narrow">
              <Badge tone={TONES[row.attendance]}>{t(row.attendance)}</Badge>
              <span className="hint">{noteOn(row)}</span>
            </div>
          ),
        },
        session.poll !== null && {
          head: t("ballot"),
          cell: ({ attendance, has_voted }) =>
            attendance === "PRESENT" && (
              <Badge tone={has_voted ? "success" : "neutral"}>
                {t(has_voted ? "cast" : "notCast")}
              </Badge>
            ),
        },
        { head: t("actions"), kind: "org-actions", cell: changing },
      ]}
    />
  );
}

type FieldsProps = { row: Row; session: Session; controls: { name: string; error?: string }[] };

function AttendanceFields({
  row,
  session,
  controls: [attendance, replacement, reason],
}: FieldsProps) {
  const [t, w, { juries }] = [useText(), useWords(), useCompetition().home];
  const [said, setSaid] = useState<Said>(
    row.attendance === "RECUSED" ? "REPLACED" : row.attendance,
  );
  const dropsBallot = row.has_voted && said !== "PRESENT";
  const sitting = session.roll.map(({ juror }) => juror.id).filter((id) => id !== row.replaced_by);
  const others = usePeople().data?.staff.filter(
    ({ id, jury, status }) => jury && status === "active" && !sitting.includes(id),
  );
  return (
    <>
      <Select
        label={t("attendance")}
        hint={t(`about_${said}`)}
        value={said}
        onChange={(event) => setSaid(event.target.value as Said)}
        {...attendance}
      >
        {SAID.map((one) => (
          <option key={one} value={one}>
            {t(one)}
          </option>
        ))}
      </Select>
      {said === "REPLACED" && (
        <Select label={t("standIn")} hint={t("standInHint")} required {...replacement}>
          <option value="">{t("choose")}</option>
          {others?.map(({ id, name, jury }) => (
            <option key={id} value={id}>
              {`${name} (${juries.find(({ key }) => key === jury)?.title})`}
            </option>
          ))}
        </Select>
      )}
      <Field
        label={w("reason")}
        hint={t(dropsBallot ? "dropsBallot" : "optional")}
        required={dropsBallot}
        maxLength={500}
        {...reason}
      />
    </>
  );
}
