/**
 * How the page stops Python. A busy worker reads no messages, and shared memory needs headers that most static hosts
 * cannot send. So each job has a blob URL for a ticket: the page revokes it, and the worker sees it gone.
 */

const SIGINT = 2;
const MILLISECONDS_BETWEEN_LOOKS = 150;
const CALLS_BETWEEN_CLOCK_READINGS = 200;

export function ticketFor(signal: AbortSignal): string {
  const ticket = URL.createObjectURL(new Blob());
  if (signal.aborted) URL.revokeObjectURL(ticket);
  signal.addEventListener("abort", () => URL.revokeObjectURL(ticket));
  return ticket;
}

export function isRevoked(ticket: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}

/** Stands in for Pyodide's interrupt buffer, whose first element Python reads many times a millisecond. */
export class Interrupter {
  ticket: string | null = null;
  #calls = 0;
  #nextLook = 0;

  get 0(): number {
    if (!this.ticket || ++this.#calls % CALLS_BETWEEN_CLOCK_READINGS || performance.now() < this.#nextLook) return 0;
    this.#nextLook = performance.now() + MILLISECONDS_BETWEEN_LOOKS;
    return isRevoked(this.ticket) ? SIGINT : 0;
  }

  set 0(_cleared: number) {}
}
