import type { FastifyInstance } from "fastify";
import { HttpError } from "./http-error.js";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** The error for a body in another encoding, such as Windows PowerShell's Latin-1 requests and UTF-16 files. */
function notUtf8(): HttpError {
  return new HttpError("invalid_input", "request", "expected UTF-8 text, but found other bytes. Send it as UTF-8.");
}

/** Gives a scope's routes their JSON bodies as text, so that each can word the faults in it. */
export function readJsonAsText(scope: FastifyInstance): void {
  scope.addContentTypeParser<Buffer>("application/json", { parseAs: "buffer" }, (_request, bytes, done) => {
    let text: string;
    try {
      text = utf8.decode(bytes);
    } catch {
      return done(notUtf8());
    }
    return done(null, text);
  });
}
