import { EXIT_STATUS } from "../../../terminal/exit-status.js";
import { printable } from "../../../terminal/printable.js";
import { startProgress } from "../../../terminal/progress.js";
import type { Job } from "../job.js";
import { Hints } from "./hints.js";
import type { Outcome } from "./json-lines-writer.js";
import { Summary } from "./summary.js";

/** All that a run tells beside its answers: progress, notes and the summary on standard error, and the exit status. */
export class Report {
  private readonly summary = new Summary();
  private readonly progress = startProgress(process.stderr, process.stdout);
  private readonly hints: Hints;
  private hasUnreadFile = false;

  constructor({ shaping }: Job) {
    this.hints = new Hints(shaping);
  }

  add(outcome: Outcome): void {
    this.summary.add(outcome.answer);
    this.hints.add(outcome);
  }

  showProgress(): void {
    this.progress.show(this.summary.headline());
  }

  note(text: string): void {
    this.say(`note: ${text}`);
  }

  fileFailed(text: string): void {
    this.hasUnreadFile = true;
    this.say(`error: ${text}`);
  }

  finish(): void {
    const { rows, errors, noes } = this.summary;
    if (rows > 0 || !this.hasUnreadFile) this.say(...this.summary.lines());
    for (const hint of this.hints.lines()) this.note(hint);
    if (this.hasUnreadFile || errors > 0) process.exitCode = EXIT_STATUS.badInput;
    else if (noes > 0) process.exitCode = EXIT_STATUS.no;
  }

  private say(...lines: string[]): void {
    this.progress.clear();
    process.stderr.write(`${lines.map(printable).join("\n")}\n`);
  }
}
