/** A project as a ZIP of one folder, which `mazepress build` takes as it is. */
import { strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import { catalogue } from "../catalogue";
import { PRODUCTS, productOf } from "../home/products";
import { Refusal } from "../notice";
import { parse } from "./config";
import { isOfKind, kindOf, without } from "./files";
import { type Files, nameOf, newProject, type Project } from "./project";
import type { SetAside } from "./setAside";

const MOST_BYTES_UNPACKED = 4 * catalogue.largestFile;
/** What the form has set aside. The command line has no use for it. */
const SET_ASIDE = "set-aside.json";
/** The project's own title and its short form, where its config does not tell them. */
const ABOUT = "studio.json";

export async function archiveOf(project: Project): Promise<Blob> {
  const name = nameOf(project);
  const folder: Zippable = {};
  for (const [path, file] of Object.entries(project.files)) folder[path] = new Uint8Array(await file.arrayBuffer());
  folder[`${name}.yaml`] = strToU8(project.config);
  if (project.lock) folder[`${name}.lock`] = strToU8(project.lock);
  if (project.setAside.length) folder[SET_ASIDE] = strToU8(JSON.stringify(project.setAside, null, 2));
  const { ownTitle, product } = project;
  if (ownTitle || product !== productOf(parse(project.config))) {
    folder[ABOUT] = strToU8(JSON.stringify({ ownTitle, product }, null, 2));
  }
  return new Blob([zipSync({ [name]: folder }, { level: 1 })], { type: "application/zip" });
}

/** From a ZIP, or from a config chosen together with its files. */
export async function projectFrom(chosen: File[]): Promise<Project> {
  const archive = chosen.find((file) => /\.zip$/i.test(file.name));
  if (archive && chosen.length > 1) throw new Refusal(`Open ${archive.name} by itself, and add any other files then.`);
  const [folder, files] = archive ? withoutTopFolder(await unpacked(archive)) : ["", await copies(chosen)];
  const main = await mainConfig(files, folder);
  const name = main.replace(/\.ya?ml$/i, "");
  const config = await textOf(main, files[main] as Blob);
  return newProject({
    product: productOf(parse(config)),
    ...(await aboutIn(files[ABOUT])),
    name,
    config,
    lock: (await files[`${name}.lock`]?.text()) ?? "",
    files: [main, `${name}.lock`, SET_ASIDE, ABOUT].reduce(without, files),
    setAside: await setAsideIn(files[SET_ASIDE]),
    edited: Date.now(),
  });
}

function belongs(path: string): boolean {
  return kindOf(path) !== undefined || [SET_ASIDE, ABOUT].includes(path.split(/[/\\]/).at(-1) as string);
}

async function aboutIn(file: Blob | undefined): Promise<Partial<Project>> {
  try {
    const { ownTitle = "", product } = JSON.parse((await file?.text()) ?? "{}");
    return { ownTitle: String(ownTitle), ...(Object.hasOwn(PRODUCTS, product) && { product }) };
  } catch {
    throw new Refusal(`${ABOUT} is damaged. Open the project without that file.`);
  }
}

async function setAsideIn(file: Blob | undefined): Promise<SetAside[]> {
  try {
    const entries: SetAside[] = JSON.parse((await file?.text()) ?? "[]");
    return entries.map(({ path, value, displacedBy }) => ({ path: [...path], value, displacedBy }));
  } catch {
    throw new Refusal(`${SET_ASIDE} is damaged. Open the project without that file.`);
  }
}

async function copies(chosen: File[]): Promise<Files> {
  const usable = chosen.filter((file) => belongs(file.name));
  const twice = usable.find((file, place) => usable.findIndex(({ name }) => name === file.name) < place);
  if (twice) throw new Refusal(`Two of those files are called ${twice.name}. Rename one, or leave it out.`);
  return Object.fromEntries(
    await Promise.all(usable.map(async (file) => [file.name.normalize(), new Blob([await file.arrayBuffer()])])),
  );
}

async function unpacked(archive: File): Promise<Files> {
  let bytes = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    // Hidden files, and paths that would lead out of the folder when the project is saved again.
    if (!belongs(name) || /(^|[/\\])(\.|__MACOSX)|^[/\\]|:/.test(name)) return false;
    bytes += originalSize;
    if (bytes > MOST_BYTES_UNPACKED) throw new Refusal(`${archive.name} is too large. Take some pictures out of it.`);
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(new Uint8Array(await archive.arrayBuffer()), { filter }));
    return Object.fromEntries(
      entries.map(([path, data]) => [path.replaceAll("\\", "/").normalize(), new Blob([data])]),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${archive.name} is damaged. Use another copy of it.`);
  }
}

function withoutTopFolder(files: Files): [string, Files] {
  const entries = Object.entries(files);
  const folder = entries[0]?.[0].split("/")[0] ?? "";
  if (!entries.every(([path]) => path.startsWith(`${folder}/`))) return ["", files];
  return [folder, Object.fromEntries(entries.map(([path, file]) => [path.slice(folder.length + 1), file]))];
}

/** The one named after its folder; else the one that no other YAML file uses. */
async function mainConfig(files: Files, folder: string): Promise<string> {
  const names = Object.keys(files).filter((name) => isOfKind(name, "yaml") && !name.includes("/"));
  if (names.includes(`${folder}.yaml`)) return `${folder}.yaml`;
  const values = await Promise.all(
    names.map(async (name) => JSON.stringify(parse(await (files[name] as Blob).text()))),
  );
  const [main, ...others] = names.filter((name) => !values.some((text) => text.includes(JSON.stringify(name))));
  if (!main) throw new Refusal("There is no project in that. Choose the file that “Save project” gave you.");
  if (others.length) throw new Refusal(`That holds several projects: ${[main, ...others].join(", ")}. Choose one.`);
  return main;
}

async function textOf(name: string, file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] as number] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Refusal(`Some letters of ${name} cannot be read. Save it again from your editor, as Unicode text.`);
  }
}
