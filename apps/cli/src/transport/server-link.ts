/** Why a server can no longer be reached, and the exit status that the proxy then has. */
export interface Ending {
  readonly reason: string;
  readonly status: number;
}

/** The exit status for a server that was lost and has no status of its own. */
export const LOST_STATUS = 1;

/** Takes one line from the server. No more is read from that stream until it has settled. */
export type Receive = (line: string) => Promise<void>;

/** The way to an MCP server, whatever its transport. */
export interface ServerLink {
  send(line: string): void;
  /** Settles when there is room to send more. */
  ready(): Promise<void>;
  /** Ends the link: by asking first, or at once with a signal that the proxy itself got. */
  stop(signal?: NodeJS.Signals): void;
  /** Settles after the server's last line, when nothing of it is left running. */
  readonly ended: Promise<Ending>;
}

/** Opens a link. */
export type Connect = (receive: Receive) => ServerLink;
