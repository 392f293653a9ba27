import { useText } from "./messages";

const USUAL = ["unit", "smoke", "integration", "security", "performance", "e2e"] as const;

/** A layer of a team's own keeps its name. */
export function useLayerName() {
  const t = useText();
  return (layer: string) => {
    const usual = USUAL.find((name) => name === layer);
    return usual ? t(usual) : layer || t("noLayer");
  };
}
