import { useMutation } from "@tanstack/react-query";
import { Play, RotateCw } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, idempotencyKey, queries, type Schemas, unwrap } from "../../api";
import { PROJECT, useProject } from "../../projects/project";
import { Button, ErrorAlert, Field } from "../../ui";
import { unpassedOf } from "../counts";
import { type Outcome, useOverview, useSheetDashboard } from "../requests";
import { useSheet } from "../sheet";
import { useText } from "./messages";

type Order = Schemas["NewSheetRun"];

/** It leads to the run: among its sheet's views, if it was ordered for one. */
function useStarting() {
  const [{ key, path, href }, [, navigate]] = [useProject(), useLocation()];
  return useMutation({
    mutationFn: (body: Order) =>
      unwrap(
        api.POST(`${PROJECT}/sheet-runs`, { params: { path }, body, headers: idempotencyKey() }),
      ),
    onSuccess({ id }, order) {
      const sheet = order.sheets?.[0];
      void queries.invalidateQueries({ queryKey: key("studio", "runs") });
      navigate(sheet ? href(`studio/sheets/${sheet}/run`, { run: id }) : href(`studio/runs/${id}`));
    },
  });
}

type Choice = { label: "runSheet" | "runAll" | "runFailed" | "runAgain"; order: Order };

function RunButtons({ choices, isPrimary }: { choices: (Choice | false)[]; isPrimary?: boolean }) {
  const [t, starting] = [useText(), useStarting()];
  const [pressed, setPressed] = useState("");
  if (!useProject().may("reporter")) return null;

  function start({ label, order }: Choice) {
    if (starting.isPending) return;
    setPressed(label);
    starting.mutate(order);
  }

  return (
    <>
      {choices.map(
        (choice, at) =>
          choice && (
            <Button
              key={choice.label}
              variant={isPrimary && at === 0 ? "primary" : "secondary"}
              title={choice.label === "runFailed" ? t("runFailedMeans") : undefined}
              busy={starting.isPending && pressed === choice.label}
              onClick={() => start(choice)}
            >
              {choice.order.only || choice.order.cases ? <RotateCw /> : <Play />}
              {t(choice.label)}
            </Button>
          ),
      )}
      <ErrorAlert error={starting.error} />
    </>
  );
}

export function RunAll({ hasFailures }: { hasFailures: boolean }) {
  const failed: Choice = { label: "runFailed", order: { only: "failed" } };
  return <RunButtons choices={[{ label: "runAll", order: {} }, hasFailures && failed]} />;
}

export function RunSheet() {
  const { id, setup } = useSheet();
  if (!setup.in_effect.url) return null;
  return <RunButtons isPrimary choices={[{ label: "runSheet", order: { sheets: [id] } }]} />;
}

export function RunAgain({ sheet, hash }: Pick<Outcome, "sheet" | "hash">) {
  const order = { sheets: [sheet], cases: [hash] };
  return <RunButtons choices={[{ label: "runAgain", order }]} />;
}

/** Every way to run, with a name for the build. */
export function RunChoices() {
  const [t, { may }, { id, setup }] = [useText(), useProject(), useSheet()];
  const [dashboard, overview] = [useSheetDashboard().data, useOverview().data];
  const [build, setBuild] = useState("");
  if (!may("reporter") || !setup.in_effect.url) return null;
  const order = { sheets: [id], commit: build.trim() };
  const hasFailures = !!dashboard && unpassedOf(dashboard.counts) > 0;
  return (
    <div className="toolbar run-start">
      <Field
        label={t("build")}
        maxLength={100}
        value={build}
        onChange={(event) => setBuild(event.target.value)}
      />
      <RunButtons
        isPrimary
        choices={[
          { label: "runSheet", order },
          hasFailures && { label: "runFailed", order: { ...order, only: "failed" } },
          (overview?.sheets ?? 0) > 1 && { label: "runAll", order: { commit: order.commit } },
        ]}
      />
    </div>
  );
}
