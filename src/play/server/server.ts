// The page on loopback, and a stream of its new contents. It reads no file on a request, and has no other route.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../../common/errors.ts";
import type { Content } from "../page/content.ts";
import { fillPage } from "./html.ts";

const LOOPBACK = "127.0.0.1";
/** Another site can point its own name at loopback, and could then read the page. The port may be a forwarded one. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const HEADERS = {
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const LISTEN_PROBLEMS: Record<string, string> = { EADDRINUSE: "it is in use", EACCES: "permission denied" };

export class PageServer {
  readonly #page: string;
  readonly #streams = new Set<ServerResponse>();
  #content: Content = {};

  constructor(emptyPage: string) {
    this.#page = emptyPage;
  }

  /** Takes the first of these ports that it can have. Returns the page's address. */
  async listen([port, ...others]: number[]): Promise<string> {
    const server = createServer((request, response) => this.#answer(request, response));
    try {
      await once(server.listen(port, LOOPBACK), "listening");
    } catch (error) {
      if (others.length > 0) return this.listen(others);
      const { code = "", message } = error as NodeJS.ErrnoException;
      const problem = LISTEN_PROBLEMS[code] ?? message;
      throw new InputError(`cannot serve on port ${port}: ${problem}; --port 0 picks a free one`);
    }
    return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  }

  /** Returns whether this differs from what the page has. */
  publish(content: Content): boolean {
    const version = createHash("sha256").update(JSON.stringify(content)).digest("hex");
    if (version === this.#content.version) return false;
    this.#content = { ...content, version };
    for (const stream of this.#streams) this.#sendContent(stream);
    return true;
  }

  #answer({ method, url = "", headers }: IncomingMessage, response: ServerResponse): void {
    const begin = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` });
    const [path] = url.split("?");
    if (!OWN_HOST.test(headers.host ?? "")) begin(403, "text/plain").end("This page is served to localhost only.\n");
    else if (method !== "GET" && method !== "HEAD") begin(405, "text/plain").end("This page can only be read.\n");
    else if (path === "/") begin(200, "text/html").end(fillPage(this.#page, this.#content));
    else if (path === "/events" && method === "GET") this.#openStream(begin(200, "text/event-stream"));
    else begin(404, "text/plain").end("There is only the page, at /.\n");
  }

  #openStream(stream: ServerResponse): void {
    this.#streams.add(stream);
    stream.on("close", () => this.#streams.delete(stream));
    this.#sendContent(stream);
  }

  #sendContent(stream: ServerResponse): void {
    stream.write(`data: ${JSON.stringify(this.#content)}\n\n`);
  }
}
