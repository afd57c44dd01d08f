// Draws, step by step, what the Python side recorded. No algorithm runs here.

const CELL = 100; // the unit of the recorded coordinates
const BORDER = 40;
const WALL = 12;
const REPLAY_INKS = { uncarved: "#c9d0d8", paper: "#fff", wall: "#1c2530", newest: "#f07f1a", route: "#d62839" };

class Replay {
  constructor(canvas, maze) {
    this.grid = JSON.parse(book.grids[maze.grid]);
    this.record = JSON.parse(maze.replay);
    const { passages, search, route } = this.record;
    this.stages = [
      { name: "Carving", steps: passages.length / 2, draw: (index) => this.carve(index) },
      { name: "Searching", steps: search.length / 2, draw: (index) => this.spread(index) },
      { name: "Tracing the route", steps: Math.max(0, route.length - 1), draw: (index) => this.trace(index) },
    ].filter((stage) => stage.steps);

    const { sides, extent } = this.grid;
    this.wallBetween = new Map();
    for (let wall = 0; wall < sides.length / 2; wall++) {
      this.wallBetween.set(this.key(sides[2 * wall], sides[2 * wall + 1]), wall);
    }
    const [width, height] = extent.map((side) => side * CELL + 2 * BORDER);
    const scale = Math.min(4096, Math.max(1400, 8 * Math.max(...extent))) / Math.max(width, height);
    [canvas.width, canvas.height] = [Math.round(width * scale), Math.round(height * scale)];
    this.pen = canvas.getContext("2d");
    this.pen.setTransform(scale, 0, 0, scale, BORDER * scale, BORDER * scale);
    this.restart();
  }

  get stage() {
    return this.stages[this.stageIndex];
  }

  get status() {
    return this.stage ? `${this.stage.name}: step ${this.step} of ${this.stage.steps}` : "Finished";
  }

  restart() {
    this.stageIndex = this.step = 0;
    this.drawWalls(new Set(), REPLAY_INKS.uncarved);
  }

  advance(steps) {
    for (; steps > 0 && this.stage; steps--) {
      this.stage.draw(this.step++);
      if (this.step < this.stage.steps) continue;
      if (this.stageIndex === 0) this.drawCarvedMaze();
      this.stageIndex++;
      this.step = 0;
    }
  }

  key(first, second) {
    return second < 0 ? -1 : Math.min(first, second) * this.grid.centres.length + Math.max(first, second);
  }

  centre(cell) {
    return this.grid.centres.slice(2 * cell, 2 * cell + 2);
  }

  // Undefined for a tunnel, whose cells do not touch.
  wallOf(first, second) {
    return this.wallBetween.get(this.key(first, second));
  }

  stroke(colour, width, cap = "round") {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width, lineCap: cap, lineJoin: "round" });
    this.pen.stroke();
  }

  addWall(wall) {
    const [x0, y0, x1, y1, x2, y2] = this.grid.walls.slice(6 * wall, 6 * wall + 6);
    this.pen.moveTo(x0, y0);
    this.pen.quadraticCurveTo(2 * x1 - (x0 + x2) / 2, 2 * y1 - (y0 + y2) / 2, x2, y2);
  }

  drawPassage(first, second, colour, width) {
    const { pen } = this;
    const wall = this.wallOf(first, second);
    const [from, to] = [this.centre(first), this.centre(second)];
    const between = (share) => from.map((part, axis) => part + (to[axis] - part) * share);
    pen.beginPath();
    pen.moveTo(...from);
    if (wall === undefined) {
      pen.lineTo(...between(0.22 - width / CELL / 4));
      pen.moveTo(...between(0.78 + width / CELL / 4));
    } else {
      pen.lineTo(...this.grid.walls.slice(6 * wall + 2, 6 * wall + 4));
    }
    pen.lineTo(...to);
    this.stroke(colour, width);
  }

  drawWalls(open, floor) {
    const { pen, grid } = this;
    pen.fillStyle = REPLAY_INKS.paper;
    pen.fillRect(-BORDER, -BORDER, grid.extent[0] * CELL + 2 * BORDER, grid.extent[1] * CELL + 2 * BORDER);
    pen.beginPath();
    for (let cell = 0; cell < grid.centres.length / 2; cell++) {
      const [x, y] = this.centre(cell);
      pen.moveTo(x, y);
      pen.lineTo(x + 0.1, y);
    }
    this.stroke(floor, 0.3 * CELL);
    pen.beginPath();
    for (let wall = 0; wall < grid.sides.length / 2; wall++) if (!open.has(wall)) this.addWall(wall);
    this.stroke(REPLAY_INKS.wall, WALL);
  }

  // Erasing leaves stubs at the corners, so the finished maze is drawn afresh.
  drawCarvedMaze() {
    const { passages, doors } = this.record;
    const open = new Set(doors);
    const tunnels = [];
    for (let index = 0; index < passages.length; index += 2) {
      const wall = this.wallOf(passages[index], passages[index + 1]);
      if (wall === undefined) tunnels.push(passages.slice(index, index + 2));
      else open.add(wall);
    }
    this.drawWalls(open, REPLAY_INKS.paper);
    for (const ends of tunnels) this.drawTunnel(...ends);
  }

  drawTunnel(first, second) {
    this.pen.beginPath();
    this.pen.moveTo(...this.centre(first));
    this.pen.lineTo(...this.centre(second));
    this.pen.setLineDash([14, 14]);
    this.stroke("#7b8794", 14, "butt");
    this.pen.setLineDash([]);
  }

  carve(index) {
    const { passages } = this.record;
    const [first, second] = passages.slice(2 * index, 2 * index + 2);
    if (index) this.drawPassage(passages[2 * index - 2], passages[2 * index - 1], REPLAY_INKS.paper, 0.36 * CELL);
    const wall = this.wallOf(first, second);
    if (wall === undefined) {
      this.drawTunnel(first, second);
    } else {
      const length = Math.hypot(...[0, 1].map((axis) => this.grid.walls[6 * wall + 4 + axis] - this.grid.walls[6 * wall + axis]));
      this.pen.beginPath();
      this.addWall(wall);
      this.pen.setLineDash([0, WALL / 2, length - WALL, length]);
      this.stroke(REPLAY_INKS.paper, WALL + 5, "butt");
      this.pen.setLineDash([]);
    }
    this.drawPassage(first, second, REPLAY_INKS.newest, 0.3 * CELL);
  }

  spread(index) {
    const { search } = this.record;
    const hue = 215 - (75 * 2 * index) / search.length;
    this.drawPassage(search[2 * index], search[2 * index + 1], `hsl(${hue} 70% 78%)`, 0.4 * CELL);
  }

  trace(index) {
    const { route } = this.record;
    this.drawPassage(route[index], route[index + 1], REPLAY_INKS.route, 0.24 * CELL);
  }
}
