import { useId } from "preact/hooks";
import { isSame } from "../project/config";
import { switchTo } from "../project/editing";
import { get } from "../project/state";
import { Field } from "./Field";
import type { SettingProps } from "./values";

const PALETTES = {
  Rose: { walls: "#6e1e35", ground: "#fbeae7", route: "#d69a2d", headings: "#9a7434" },
  Sage: { walls: "#2f4f3e", ground: "#e9f1e6", route: "#d69a2d", headings: "#9a7434" },
  Navy: { walls: "#1d3557", ground: "#e8eff8", route: "#d9694f", headings: "#9a7434" },
  Lavender: { walls: "#4b3269", ground: "#f0eaf7", route: "#d69a2d", headings: "#7a5a9e" },
  Terracotta: { walls: "#8a3b1e", ground: "#fcefe0", route: "#2f7f78", headings: "#8a3b1e" },
  Charcoal: { walls: "#26262b", ground: "#f7f3ea", route: "#c8932b", headings: "#9a7434" },
};

/** Colours that go together, for the walls, the floor, the answer and the headings. */
export function PaletteSetting({ path }: SettingProps) {
  const group = useId();
  return (
    <Field path={path}>
      <div class="swatches palettes">
        {Object.entries(PALETTES).map(([name, colours]) => (
          <input
            key={name}
            type="radio"
            name={group}
            style={{ background: `linear-gradient(135deg, ${colours.walls} 50%, ${colours.ground} 50%)` }}
            aria-label={name}
            title={name}
            checked={isSame(get(path), colours)}
            onChange={() => switchTo(path, colours)}
          />
        ))}
      </div>
    </Field>
  );
}
