import { signal } from "@preact/signals";

/** One line for the user. It stays until it is dismissed or replaced. */
export const notice = signal("");

/** A mistake that the user can mend. Its message says how. */
export class Refusal extends Error {}

/** Runs what a button asks for, and shows why if that fails. */
export async function attempt(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    tell(error);
  }
}

export function tell(error: unknown): void {
  notice.value = error instanceof Refusal ? error.message : `That did not work: ${error}`;
}
