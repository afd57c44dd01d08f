// Inside a frame, the page is only the viewer, and its parent says what to open.

if (window.parent !== window) {
  const tell = (message) => window.parent.postMessage(message, "*");
  document.body.classList.add("framed");
  byId("reroll").hidden = false;
  for (const button of byId("reroll").children) {
    button.addEventListener("click", () => tell({ mazepress: "reroll", number: maze.number, change: button.value || null }));
  }
  byId("viewer").addEventListener("close", () => tell({ mazepress: "closed" }));
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || data?.mazepress !== "open") return;
    const [, number] = /^maze=(\d+)$/.exec(data.target) ?? [];
    const [, kind, page] = /^page=(book|answers|cover)-(\d+)$/.exec(data.target) ?? [];
    if (number) openMaze(Number(number));
    else if (book.documents[kind]?.pages[page - 1]) openPage(kind, page);
  });
  tell({ mazepress: "ready" });
}

function openPage(kind, number) {
  byId("maze-title").textContent = `Page ${number}`;
  byId("picture").replaceChildren(drawing(book.documents[kind].pages[number - 1].svg));
  byId("viewer").classList.add("page-only");
  if (!byId("viewer").open) byId("viewer").showModal();
}
