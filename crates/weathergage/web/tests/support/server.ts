import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = process.env.WEATHERGAGE ?? resolve(import.meta.dirname, "../../../../../target/debug/weathergage");

/** The real program, on a campaign file of its own and with repeatable dice. */
export class Server {
  /** The GM's link. */
  link = "";
  private child?: ChildProcess;

  constructor(private campaign: string) {}

  /** Starts on a free port, or on the same one as last time. */
  async start() {
    const port = this.link ? new URL(this.link).port : "0";
    const child = spawn(BINARY, ["serve", "--no-open", "--port", port, "--seed", "7", "--campaign", this.campaign]);
    this.child = child;
    let complaints = "";
    child.stderr.on("data", (text) => {
      complaints += text;
    });
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      this.link = line.match(/http\S+/)[0];
      return;
    }
    throw new Error(`The server did not start: ${complaints}`);
  }

  async kill() {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
  }
}
