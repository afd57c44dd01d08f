import { signal } from "@preact/signals";
import { CircleCheck, CircleX } from "lucide-preact";
import type { Report } from "../engine/protocol";
import { jobOnBook } from "../jobs";
import { Dialog } from "../widgets/Dialog";
import { Prose } from "../widgets/Prose";
import { inWords } from "../words";

const report = signal<Report | null>(null);

export function check(): Promise<boolean> {
  return jobOnBook("Checking the PDFs", async (ask) => {
    report.value = await ask("check");
  });
}

export function CheckReport() {
  if (!report.value) return null;
  const { rules, failures, notExamined } = report.value;
  return (
    <Dialog title={failures.length ? "The check failed" : "The check passed"} onClose={() => (report.value = null)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="scrolls" tabIndex={0} aria-label="The rules">
        <ul class="rules">
          {Object.entries(rules).map(([rule, about]) => {
            const broken = failures.filter((failure) => failure.rule === rule);
            return (
              <li key={rule} class={broken.length ? "failed" : "passed"}>
                {broken.length ? (
                  <CircleX role="img" aria-label="Failed" />
                ) : (
                  <CircleCheck role="img" aria-label="Passed" />
                )}
                <div>
                  <strong>{inWords(rule)}</strong> <Prose text={about} />
                  {broken.map(({ message }) => (
                    <p key={message}>{message}</p>
                  ))}
                </div>
              </li>
            );
          })}
        </ul>
        <p class="help">Not examined: {notExamined}.</p>
      </section>
    </Dialog>
  );
}
