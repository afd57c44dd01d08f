import { set } from "../project/editing";
import { Segments } from "../widgets/Segments";
import { Field } from "./Field";
import { inForce, type SettingProps, valueInWords } from "./values";

const TABLES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

/** The times tables that schools teach, and any other that the config has. */
export function TableSetting({ path }: SettingProps) {
  const chosen = valueInWords(inForce(path) ?? "");
  return (
    <Field path={path} class="tables">
      <Segments
        choices={Object.fromEntries([...TABLES, chosen].filter(Boolean).map((table) => [table, table]))}
        chosen={chosen}
        onChoose={(table) => set(path, table)}
      />
    </Field>
  );
}
