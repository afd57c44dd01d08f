import { render } from "preact";
import { App } from "./App";
import { engineIsReady } from "./engine/engine";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/workshop.css";
import "./styles/form.css";
import "./styles/preview.css";
import "./styles/cropping.css";
import "./styles/phone.css";
import "../../pipeline/mazepress/writers/proof_page/styles/printout.css";

render(<App />, document.getElementById("studio") as HTMLElement);

// The offline copy waits its turn, so that the first preview has the network to itself.
// Browsers offer service workers only over HTTPS and on the loopback address.
engineIsReady().then(() => navigator.serviceWorker?.register("./sw.js"));
