// What a user does in the studio, for the scripts that test_studio_in_webkit.py runs in the page.

const SECONDS_OF_PATIENCE = 240;

async function found(find) {
  const end = performance.now() + SECONDS_OF_PATIENCE * 1000;
  while (performance.now() < end) {
    const result = await find();
    if (result) return result;
    await new Promise((resume) => setTimeout(resume, 100));
  }
  throw new Error(`Waited in vain for ${find}. The page says: ${document.body.innerText}`);
}

async function press(words) {
  const isIt = (button) => button.textContent.trim().startsWith(words);
  (await found(() => [...document.querySelectorAll("button")].find(isIt))).click();
}

async function built() {
  const preview = await found(() => document.querySelector(".preview:not([data-state=building])"));
  if (preview.dataset.state !== "current") throw new Error(preview.innerText);
  await found(() => !document.querySelector("progress, [role=progressbar]"));
}

function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** Gives the project's address. */
async function openProject(files) {
  location.hash = "";
  const input = await found(() => document.querySelector(".home input[type=file]"));
  const dataTransfer = new DataTransfer();
  for (const [name, base64] of Object.entries(files)) dataTransfer.items.add(new File([bytesOf(base64)], name));
  input.files = dataTransfer.files;
  input.dispatchEvent(new Event("change"));
  await built();
  return location.href;
}

function titleField() {
  return found(() => document.querySelector('[data-key="title"] :is(input, textarea)'));
}

async function retitle(title) {
  Object.assign(await titleField(), { value: title }).dispatchEvent(new Event("input", { bubbles: true }));
  await found(async () => (await inStorage((all) => all.getAll())).some(({ config }) => config?.includes(title)));
  await built();
}

async function inStorage(ask) {
  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await answerTo(indexedDB.open("mazepress-studio"));
  return answerTo(ask(database.transaction("projects", "readwrite").objectStore("projects")));
}

/** Stops where the browser would ask for a printer. */
async function pressPrint() {
  await new Promise((resume) => {
    window.print = resume;
    press("Print");
  });
}
