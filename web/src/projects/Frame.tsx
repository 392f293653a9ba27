import { useQuery } from "@tanstack/react-query";
import { Suspense } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { api, unwrap } from "../api";
import { useLanguage } from "../i18n";
import { NotFound } from "../shell/NotFound";
import { Badge, Loaded, Loading } from "../ui";
import { useText } from "./messages";
import { addressOf, CurrentProject, KEY, PROJECT } from "./project";
import { TABS } from "./tabs";

export function Frame({ name }: { name: string }) {
  const [t, isKorean] = [useText(), useLanguage() === "ko"];
  const section = useLocation()[0].split("/")[3] ?? "";
  const found = useQuery({
    queryKey: [KEY, name],
    queryFn: () => unwrap(api.GET(PROJECT, { params: { path: { project: name } } })),
  });
  return (
    <Loaded query={found}>
      {(project) => (
        <CurrentProject value={project}>
          <div className="project-bar">
            <p className="row">
              <Link href="/projects">{t("projects")}</Link>
              <span aria-hidden>/</span>
              <strong>{project.name}</strong>
              <Badge>{t(project.role)}</Badge>
            </p>
            <nav className="tab-list" aria-label={t("sections")}>
              {TABS.map(({ path, label }) => (
                <Link
                  key={path}
                  href={addressOf(project.name, path)}
                  aria-current={path === section ? "page" : undefined}
                >
                  {label[isKorean ? 1 : 0]}
                </Link>
              ))}
            </nav>
          </div>
          <div className="project">
            <Suspense key={section} fallback={<Loading />}>
              <Switch>
                {TABS.map(({ path, Pages }) => (
                  <Route key={path} path={addressOf(":name", path && `${path}/*?`)}>
                    <Pages />
                  </Route>
                ))}
                <Route component={NotFound} />
              </Switch>
            </Suspense>
          </div>
        </CurrentProject>
      )}
    </Loaded>
  );
}
