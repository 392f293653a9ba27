import { lazy, Suspense } from "react";
import { useAddressQuery } from "../../../../browser/address";
import { Card, Loading, Select } from "../../../../ui";
import { useText } from "../messages";
import { fatesOf, isAstray, type Walk } from "./walk";
import { WalkLists } from "./WalkLists";
import "./walks.css";

const WalkGraph = lazy(() => import("./WalkGraph"));

/** One scenario at a time: at first, one in which the device went astray, if there is any. */
export function Walks({ walks }: { walks: Walk[] }) {
  const [t, [query, change]] = [useText(), useAddressQuery()];
  const walk =
    walks[Number(query.get("scenario")) - 1] ??
    walks.find(({ paths }) => paths.flat().some(isAstray)) ??
    walks[0]!;
  const [number, path] = [walks.indexOf(walk) + 1, walk.paths[Number(query.get("path")) - 1]];
  const paths = walk.paths.map((moves, at) => ({ number: at + 1, moves }));
  const choices = (
    <>
      {walks.length > 1 && (
        <Select
          label={t("scenario")}
          hideLabel
          value={number}
          onChange={({ target }) => change({ scenario: target.value, path: null })}
        >
          {walks.map(({ title }, at) => (
            <option key={at} value={at + 1}>
              {at + 1}. {title}
            </option>
          ))}
        </Select>
      )}
      {paths.length > 1 && (
        <Select
          label={t("path")}
          hideLabel
          value={path ? walk.paths.indexOf(path) + 1 : ""}
          onChange={({ target }) => change({ path: target.value })}
        >
          <option value="">{t("everyPath")}</option>
          {paths.map(({ number, moves }) => (
            <option key={number} value={number}>
              {t(moves.some(isAstray) ? "pathAstray" : "pathNumber", { number })}
            </option>
          ))}
        </Select>
      )}
    </>
  );
  return (
    <Card title={t("scenarioNamed", { title: walk.title })} actions={choices}>
      <Coverage walk={walk} />
      <div className="walk">
        <Suspense fallback={<Loading />}>
          <WalkGraph walk={walk} path={path} />
        </Suspense>
        <WalkLists
          key={number}
          paths={paths.filter(({ moves }) => moves === (path ?? moves))}
          unwalked={path ? [] : fatesOf(walk).filter(({ fate }) => fate === "unwalked")}
        />
      </div>
    </Card>
  );
}

function Coverage({ walk }: { walk: Walk }) {
  const [t, transitions] = [useText(), fatesOf(walk)];
  const confirmed = transitions.filter(({ fate }) => fate === "walked").length;
  const astray = walk.paths.flat().filter(isAstray).length;
  return (
    <p>
      {astray > 0 && (
        <strong className="toned tone-danger">{t("mismatches", { count: astray })} </strong>
      )}
      {t("coverage", { confirmed, count: transitions.length })}
    </p>
  );
}
