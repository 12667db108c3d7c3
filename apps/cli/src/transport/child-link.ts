import type { ChildProcessByStdio } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import spawn from "cross-spawn";
import { EXIT_STATUS } from "../terminal/exit-status.js";
import { LineWriter, readLines } from "./lines.js";
import { readFault } from "./read-fault.js";
import { type Ending, LOST_STATUS, type Receive, type ServerLink } from "./server-link.js";
import { statusOfSignal } from "./signals.js";

// As long as the official SDKs give a server whose input they have closed.
const TERMINATE_AFTER_MS = 2000;
const KILL_AFTER_MS = 700;
const LAST_OUTPUT_MS = 2000;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** A server that runs as a child, on its standard input and output, with the proxy's environment and standard error. */
export class ChildLink implements ServerLink {
  readonly ended: Promise<Ending>;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly input: LineWriter;
  private wasForced = false;
  private isGone = false;

  constructor(command: string, args: readonly string[], receive: Receive) {
    // It leads a process group, so that a signal also reaches the real server behind npx or a shell.
    const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"], detached: HAS_PROCESS_GROUPS });
    this.child = child as typeof this.child;
    this.child.stdin.on("error", () => this.stop());
    this.input = new LineWriter(this.child.stdin);
    process.once("exit", () => this.signal("SIGKILL"));
    this.ended = this.watch(command, receive);
  }

  send(line: string): void {
    this.input.write(line);
  }

  ready(): Promise<void> {
    return this.input.ready();
  }

  stop(signal?: NodeJS.Signals): void {
    this.child.stdin.end();
    if (signal === undefined) {
      setTimeout(() => {
        this.wasForced = true;
        this.stop("SIGTERM");
      }, TERMINATE_AFTER_MS).unref();
    } else {
      this.signal(signal);
      setTimeout(() => this.signal("SIGKILL"), KILL_AFTER_MS).unref();
    }
  }

  private signal(signal: NodeJS.Signals): void {
    const { pid } = this.child;
    if (pid === undefined || this.isGone) return;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, signal);
    } catch {
      // No process of the group is left.
    }
  }

  private async watch(command: string, receive: Receive): Promise<Ending> {
    const exit = this.exit(command);
    let fault: Ending | undefined;
    try {
      for await (const line of readLines(this.child.stdout)) await receive(line);
    } catch (error) {
      fault = readFault(error);
    }
    this.stop();
    const ending = await exit;
    this.signal("SIGKILL");
    this.isGone = true;
    return fault ?? ending;
  }

  private exit(command: string): Promise<Ending> {
    return new Promise((resolve) => {
      this.child.on("error", ({ code }: NodeJS.ErrnoException) => {
        const fix = "Check that it is installed, executable and on the PATH that the MCP client sets.";
        resolve({ reason: `could not start "${command}" (${code}). ${fix}`, status: EXIT_STATUS.badInput });
      });
      this.child.once("exit", (status, signal) => {
        // What it started may live on and hold its output open, even from outside the group.
        this.stop("SIGTERM");
        setTimeout(() => this.child.stdout.destroy(), LAST_OUTPUT_MS).unref();
        if (this.wasForced) resolve({ reason: "the server was stopped", status: 0 });
        else if (signal) resolve({ reason: `the server was ended by ${signal}`, status: statusOfSignal(signal) });
        else resolve({ reason: `the server exited with status ${status}`, status: status ?? LOST_STATUS });
      });
    });
  }
}
