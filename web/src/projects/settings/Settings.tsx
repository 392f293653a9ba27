import { Page } from "../../ui";
import { useProject } from "../project";
import { Leaving } from "./Leaving";
import { Members } from "./Members";
import { useText } from "./messages";
import { Tokens } from "./Tokens";

export default function Settings() {
  const [t, project] = [useText(), useProject()];
  return (
    <Page title={t("settings")}>
      <Members />
      {project.may("owner") && <Tokens />}
      <Leaving />
    </Page>
  );
}
