import { useState } from "react";
import { Checkbox, Field, Select } from "../../ui";
import type { Bench } from "../bench";
import { useText } from "./messages";
import { availabilityOf, candidatesFor, MOST_DEVICES, suitesOf, tagsOf } from "./wants";

type Props = {
  benches: Bench[];
  flashes: boolean;
  /** Undefined while devices are chosen by their tags. */
  named: string[] | undefined;
  setNamed: (names: string[] | undefined) => void;
  tags: string[];
  setTags: (tags: string[]) => void;
};

const toggled = (names: string[], name: string) =>
  names.includes(name) ? names.filter((other) => other !== name) : [...names, name];

/** Which suite, and on which devices. */
export function WantFields({ benches, flashes, named, setNamed, tags, setTags }: Props) {
  const [t, suites] = [useText(), suitesOf(benches)];
  const [suite, setSuite] = useState(suites[0]!);
  const [benchName, setBenchName] = useState("");
  const able = benches.filter((bench) => bench.suites.includes(suite));
  // Two benches may each have a device of one name, so names need a bench.
  const bench = able.find(({ name }) => name === benchName) ?? (named && able[0]);
  const offered = tagsOf(bench ? [bench] : able);
  const count = candidatesFor(benches, suite, { bench: bench?.name, tags }, flashes).length;

  function forgetDevices() {
    setNamed(named && []);
    setTags([]);
  }

  return (
    <>
      <div className="field-row">
        <Select
          name="suite"
          label={t("suite")}
          value={suite}
          onChange={({ target }) => {
            setSuite(target.value);
            forgetDevices();
          }}
        >
          {suites.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <Select
          name="bench"
          label={t("bench")}
          value={bench?.name ?? ""}
          onChange={({ target }) => {
            setBenchName(target.value);
            forgetDevices();
          }}
        >
          {!named && <option value="">{t("anyBench")}</option>}
          {able.map(({ name, is_online }) => (
            <option key={name} value={name}>
              {is_online ? name : `${name} (${t("offline")})`}
            </option>
          ))}
        </Select>
      </div>
      <div className="field-row">
        <Select
          label={t("devices")}
          value={named ? "names" : "tags"}
          onChange={({ target }) => setNamed(target.value === "names" ? [] : undefined)}
        >
          <option value="tags">{t("byTags")}</option>
          <option value="names">{t("byName")}</option>
        </Select>
        {!named && (
          <Field
            name="count"
            type="number"
            label={t("howMany")}
            defaultValue={1}
            min={1}
            max={MOST_DEVICES}
            required
          />
        )}
      </div>
      {named ? (
        <fieldset className="run-choices">
          <legend>{t("runOn")}</legend>
          {bench?.devices.map((device) => (
            <Checkbox
              key={device.name}
              label={device.name}
              hint={t(
                flashes && !device.allow.includes("flash")
                  ? "forbidsFlash"
                  : availabilityOf(bench, device),
              )}
              checked={named.includes(device.name)}
              onChange={() => setNamed(toggled(named, device.name))}
            />
          ))}
        </fieldset>
      ) : (
        <fieldset className="run-choices">
          <legend hidden={offered.length === 0}>{t("mustHaveTags")}</legend>
          {offered.map((tag) => (
            <Checkbox
              key={tag}
              label={tag}
              checked={tags.includes(tag)}
              onChange={() => setTags(toggled(tags, tag))}
            />
          ))}
          <p className={count ? "hint" : "field-error"} aria-live="polite">
            {t(flashes ? "fitAndFlash" : "fit", { count })}
          </p>
        </fieldset>
      )}
    </>
  );
}
