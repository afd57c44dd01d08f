import { FolderOpen, Printer, ShieldCheck, WifiOff } from "lucide-preact";
import { catalogue, sample } from "../catalogue";
import { attempt } from "../notice";
import { projectFrom } from "../project/archive";
import { show } from "../project/navigation";
import { Brand } from "../widgets/Brand";
import { useDroppedFiles } from "../widgets/dropping";
import { FileButton } from "../widgets/FileButton";
import { PRODUCTS, started } from "./products";
import { RecentWork } from "./RecentWork";

export function openFiles(files: File[]): Promise<void> {
  return attempt(async () => show(await projectFrom(files)));
}

export function Home() {
  useDroppedFiles(openFiles);
  return (
    <div class="home">
      <header class="bar">
        <Brand />
        <FileButton multiple onFiles={openFiles}>
          <FolderOpen /> Open a project
        </FileButton>
      </header>
      <main>
        <h1>What would you like to make?</h1>
        <p class="lead">Mazes to print for a class, or to publish as a book. Pick one, and make it your own.</p>
        <ul class="products">
          {Object.entries(PRODUCTS).map(([name, { title, about }]) => (
            <li key={name}>
              <button type="button" class={`product ${name}`} onClick={() => show(started(name))}>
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
