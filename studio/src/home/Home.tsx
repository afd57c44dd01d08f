import { effect } from "@preact/signals";
import { FolderOpen, Printer, ShieldCheck, WifiOff } from "lucide-preact";
import { catalogue, sample } from "../catalogue";
import { addClassList } from "../form/RosterSetting";
import { attempt } from "../notice";
import { projectFrom } from "../project/archive";
import { set } from "../project/editing";
import { addFile, isOfKind } from "../project/files";
import { show } from "../project/navigation";
import { openProject } from "../project/state";
import { Brand } from "../widgets/Brand";
import { useDroppedFiles } from "../widgets/dropping";
import { FileButton } from "../widgets/FileButton";
import { PRODUCTS, started } from "./products";
import { LinkToRecentWork, RecentWork } from "./RecentWork";

/** A class list or a photograph by itself starts a project that uses it. */
export function openFiles(files: File[]): Promise<void> {
  return attempt(async () => {
    const only = files.length === 1 ? files[0] : undefined;
    if (only && isOfKind(only.name, "list")) {
      await begin("class-set");
      await addClassList(only);
    } else if (only && isOfKind(only.name, "picture") && !/\.pdf$/i.test(only.name)) {
      await begin("photograph");
      set(["photo"], await addFile(only));
    } else show(await projectFrom(files));
  });
}

/** Ends once the new project is open, and can be edited. */
function begin(product: string): Promise<void> {
  const project = started(product);
  show(project);
  return new Promise((resume) => {
    effect(function (this: { dispose(): void }) {
      if (openProject.value?.id !== project.id) return;
      this.dispose();
      resume();
    });
  });
}

function Tiles({ arePlain }: { arePlain: boolean }) {
  const products = Object.entries(PRODUCTS).filter(([, { isPlain = false }]) => isPlain === arePlain);
  return (
    <ul class={arePlain ? "products plain" : "products"}>
      {products.map(([name, { title, about }]) => (
        <li key={name}>
          <button type="button" class="product" data-product={name} onClick={() => show(started(name))}>
            <span class="fan">
              {[2, 1, 0].map((place) => {
                const picture = sample("product", name, place);
                return picture && <img key={place} class={`sheet-${place}`} src={picture} alt="" />;
              })}
            </span>
            <strong>{title}</strong>
            <span class="about">{about}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Home() {
  useDroppedFiles(openFiles);
  return (
    <div class="home">
      <header class="bar">
        <Brand />
        <span class="grows" />
        <LinkToRecentWork />
        <FileButton multiple onFiles={openFiles}>
          <FolderOpen /> Open a project
        </FileButton>
      </header>
      <main>
        <h1>What would you like to make?</h1>
        <p class="lead">
          Mazes to print at home or at school, or to publish as a book. Pick one, and make it your own.
        </p>
        <Tiles arePlain={false} />
        <Tiles arePlain />
        <RecentWork />
        <ul class="promises">
          <li>
            <ShieldCheck />
            <p>
              <strong>Private</strong> No account. Your names, pictures and books never leave this device.
            </p>
          </li>
          <li>
            <WifiOff />
            <p>
              <strong>Works offline</strong> After one visit, it needs no connection.
            </p>
          </li>
          <li>
            <Printer />
            <p>
              <strong>Yours to sell</strong> The mazes, pictures and fonts may be sold in print.
            </p>
          </li>
        </ul>
      </main>
      <footer>
        mazepress {catalogue.version} · <a href="licences.html">Licences</a>
      </footer>
    </div>
  );
}
