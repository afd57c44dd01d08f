import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { archiveOf, projectFrom } from "../src/project/archive";
import { filesOf, projectOf, textsOf } from "./support";

function zipOf(texts: Record<string, string>): File {
  const entries = Object.entries(texts).map(([name, text]) => [name, strToU8(text)]);
  return new File([zipSync(Object.fromEntries(entries))], "project.zip");
}

test("a saved project is a folder for the command line, and opens as it was", async () => {
  const texts = { "1.png": "cat", "art/2.png": "dog", "theme.yaml": "stories: []" };
  const setAside = [{ path: ["cover"], value: { blurb: "The back" }, displacedBy: "" }];
  const project = projectOf("title: My Book # mine\n", { lock: "the lock", files: filesOf(texts), setAside });
  const saved = new File([await archiveOf(project)], "saved.zip");
  expect(Object.keys(unzipSync(new Uint8Array(await saved.arrayBuffer())))).toEqual(
    expect.arrayContaining(["my-book/my-book.yaml", "my-book/my-book.lock", "my-book/art/2.png"]),
  );
  const again = await projectFrom([saved]);
  expect(again).toMatchObject({ config: project.config, lock: "the lock", setAside, name: "my-book" });
  expect(await textsOf(again.files)).toEqual(texts);
});

test("the main config is the one that no other uses", async () => {
  const project = await projectFrom([new File(["size: 5"], "base.yaml"), new File(["extends: base.yaml"], "b.yml")]);
  expect([project.name, Object.keys(project.files)]).toEqual(["b", ["base.yaml"]]);
});

test("hidden files, and paths that lead out of the folder, are left behind", async () => {
  const zip = zipOf({ "b/b.yaml": "title: B", "b/../x.png": "", "__MACOSX/b/._1.png": "", "b\\1.png": "cat" });
  expect(await textsOf((await projectFrom([zip])).files)).toEqual({ "1.png": "cat" });
});

test("a config from Notepad, in UTF-16 with Windows line ends, is read", async () => {
  const codes = Uint16Array.from("\ufefftitle: Café\r\n", (letter) => letter.charCodeAt(0));
  expect((await projectFrom([new File([codes], "a.yaml")])).config).toBe("title: Café\n");
});

const config = new File(["title: A"], "a.yaml");
test.each([
  ["is damaged", [new File(["PK broken"], "a.zip")]],
  ["There is no project", [new File([""], "a.png")]],
  ["several projects: a.yaml, b.yaml", [config, new File(["title: B"], "b.yaml")]],
  ["Two of those files are called 1.png", [config, new File(["cat"], "1.png"), new File(["dog"], "1.png")]],
  ["Open project.zip by itself", [zipOf({ "a.yaml": "title: A" }), new File(["cat"], "1.png")]],
  ["set-aside.json is damaged", [zipOf({ "a.yaml": "title: A", "set-aside.json": "[1]" })]],
])("the refusal: %s", async (message, files) => {
  await expect(projectFrom(files)).rejects.toThrow(message);
});
