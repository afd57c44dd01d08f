/** Pupils' names stay off the device's disk, unless the user asks for them to be kept. */
import { catalogue } from "../catalogue";
import { parse, type Value, withValue } from "./config";
import { isOfKind } from "./files";
import type { Project } from "./project";

export const EXAMPLE_NAMES = parse(catalogue.starters["class-set"] as string)?.roster as Value;

/** The project as it may be stored. Null if its YAML is too broken to tell where the names are. */
export async function withoutNames(project: Project): Promise<Project | null> {
  const config = withExampleNames(project.config);
  if (config === null) return null;
  const files: Project["files"] = {};
  let mentions = valuesOf(config);
  let hadNames = config !== project.config;
  for (const [name, file] of Object.entries(project.files).filter(([name]) => isOfKind(name, "yaml"))) {
    const text = await file.text();
    const clean = withExampleNames(text);
    if (clean === null) continue;
    files[name] = new Blob([clean]);
    mentions += valuesOf(clean);
    hadNames ||= clean !== text;
  }
  // A maze in the shape of a name spells it out, and so does its lock.
  const locksSpellNames = hadNames && mentions.includes("{name}");
  for (const [name, file] of Object.entries(project.files)) {
    const isTextGrid = name.endsWith(".txt") && mentions.includes(JSON.stringify(name));
    const mayHoldNames = isOfKind(name, "list") ? !isTextGrid : isOfKind(name, "lock") && locksSpellNames;
    if (!mayHoldNames && !isOfKind(name, "yaml")) files[name] = file;
  }
  const lock = locksSpellNames ? "" : project.lock;
  return { ...project, config, files, lock, lostNames: project.lostNames || hadNames };
}

function withExampleNames(text: string): string | null {
  const config = parse(text);
  if (!config) return /roster/i.test(text) ? null : text;
  const hasNames = "roster" in config && JSON.stringify(config.roster) !== JSON.stringify(EXAMPLE_NAMES);
  return hasNames ? withValue(text, ["roster"], EXAMPLE_NAMES) : text;
}

/** Without the comments. */
function valuesOf(text: string): string {
  return JSON.stringify(parse(text));
}
