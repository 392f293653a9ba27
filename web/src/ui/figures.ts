import { type Language, useLanguage } from "../i18n";

/** Rounded down, as the gate does, so that one failure in thousands never reads as 100%. */
export function percent(value: number | null | undefined): string {
  if (value === null || value === undefined) return "–";
  if (value > 0 && value < 0.1) return "<0.1%";
  return `${Math.floor(value * 10 + 1e-6) / 10}%`;
}

const UNITS = { en: [" h", " min", " s"], ko: ["시간", "분", "초"] };

export function duration(seconds: number, language: Language): string {
  const [hour, minute, second] = UNITS[language];
  const millis = Math.round(seconds * 1000);
  if (millis > 0 && millis < 1000) return `${millis} ms`;
  if (seconds < 59.95) return `${Number(seconds.toFixed(1))}${second}`;
  const isLong = seconds >= 3599.5;
  const count = Math.round(isLong ? seconds / 60 : seconds);
  const [large, small] = isLong ? [hour, minute] : [minute, second];
  return `${Math.floor(count / 60)}${large}${count % 60 ? ` ${count % 60}${small}` : ""}`;
}

export function useDuration() {
  const language = useLanguage();
  return (seconds: number) => duration(seconds, language);
}
