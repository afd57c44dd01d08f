// One maze: its three views, its measures, and the replay's controls.

const STEPS_A_FRAME = [1, 1, 2, 4, 8, 15, 30, 60, 150, 500];
const SLOW_FRAME_MS = 200;
const STILL_FRAME_MS = 900;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const viewButtons = [...document.querySelectorAll("[data-view]")];

let maze = null;
let view = "marked";
let replay = null;
let frame = null;

function openMaze(number) {
  maze = book.mazes[number - 1];
  if (!maze) return;
  byId("viewer").classList.remove("page-only");
  byId("maze-title").textContent = `Maze ${number}: ${book.sections[maze.section]}`;
  byId("previous").disabled = number === 1;
  byId("next").disabled = number === book.mazes.length;
  const facts = Object.entries(maze.facts).filter(([, value]) => value !== null);
  byId("facts").replaceChildren(...facts.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, String(value))]));
  showView(view in maze.views ? view : "marked");
  if (!byId("viewer").open) byId("viewer").showModal();
}

function showView(name) {
  pause();
  view = name;
  replay = null;
  byId("picture").replaceChildren(drawing(maze.views[name]));
  showState();
}

function showState() {
  byId("picture").hidden = Boolean(replay);
  byId("replay").hidden = !replay;
  byId("status").textContent = replay ? replay.status : "";
  byId("play").textContent = frame === null ? "Play" : "Pause";
  for (const button of viewButtons) {
    button.disabled = !(button.dataset.view in maze.views);
    button.setAttribute("aria-pressed", !replay && button.dataset.view === view);
  }
}

function showSpeed() {
  const speed = byId("speed").valueAsNumber;
  const steps = STEPS_A_FRAME[speed - 1];
  byId("speed-text").value = `${steps} ${steps === 1 ? "step" : "steps"} a frame${speed === 1 ? ", slowly" : ""}`;
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
}

function restart() {
  pause();
  replay = new Replay(byId("replay"), maze);
  showState();
}

function play() {
  if (!replay?.stage) restart();
  let last = -Infinity;
  const tick = (now) => {
    const speed = byId("speed").valueAsNumber;
    // With reduced motion, each stage appears finished, as a still.
    const [wait, steps] = reducedMotion.matches
      ? [STILL_FRAME_MS, replay.stage.steps - replay.step]
      : [speed === 1 ? SLOW_FRAME_MS : 0, STEPS_A_FRAME[speed - 1]];
    if (now - last >= wait) {
      last = now;
      replay.advance(steps);
    }
    frame = replay.stage ? requestAnimationFrame(tick) : null;
    showState();
  };
  frame = requestAnimationFrame(tick);
}

const actions = {
  previous: () => openMaze(maze.number - 1),
  next: () => openMaze(maze.number + 1),
  close: () => byId("viewer").close(),
  play: () => (frame === null ? play() : pause()),
  restart,
  step() {
    pause();
    if (!replay) restart();
    replay.advance(1);
  },
};
for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", () => {
    action();
    showState();
  });
}
for (const button of viewButtons) button.addEventListener("click", () => showView(button.dataset.view));
byId("speed").addEventListener("input", showSpeed);
byId("viewer").addEventListener("close", pause);
byId("viewer").addEventListener("keydown", (event) => {
  const button = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
  if (button && event.target !== byId("speed")) byId(button).click();
});

showSpeed();
showChart(openMaze);
showSheet(openMaze);
