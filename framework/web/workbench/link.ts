// The line to the server: one WebSocket, which is opened again if it drops.
import type { News, Requests } from "./protocol";

const mostBytes = 64 << 10;
const millisecondsToRetry = 2000;
const token = new URLSearchParams(location.search).get("token") ?? "";

/** The server said no, and its message is for the user. */
export class Refusal extends Error {}

export const addressOf = (path: string, query: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ ...query, token })}`;

type Message = Partial<News> & { id?: string; result?: unknown; error?: string };
type Happenings = News & { connected: boolean };

class Link {
  private socket?: WebSocket;
  private readonly waiting = new Map<string, { resolve(result: unknown): void; reject(error: Error): void }>();
  private readonly listeners = new EventTarget();
  private requests = 0;

  on<Kind extends keyof Happenings>(kind: Kind, listener: (news: Happenings[Kind]) => unknown): void {
    this.listeners.addEventListener(kind, (event) => listener((event as CustomEvent).detail));
  }

  ask<Op extends keyof Requests>(op: Op, asked: Requests[Op][0]): Promise<Requests[Op][1]> {
    const id = String(++this.requests);
    const form = new URLSearchParams({ id, op });
    for (const [key, value] of Object.entries(asked))
      for (const each of [value ?? []].flat()) form.append(key, String(each));
    return new Promise((resolve, reject) => {
      if (this.socket?.readyState !== WebSocket.OPEN) throw new Refusal("The workbench is not running.");
      if (form.toString().length > mostBytes) throw new Refusal("That is over the limit of 64 kB for a request.");
      this.waiting.set(id, { resolve: resolve as (result: unknown) => void, reject });
      this.socket.send(form.toString());
    });
  }

  connect(): void {
    this.socket = new WebSocket(`ws://${location.host}${addressOf("/socket")}`);
    this.socket.onopen = () => this.tell("connected", true);
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = () => {
      for (const { reject } of this.waiting.values()) reject(new Refusal("The workbench is not running."));
      this.waiting.clear();
      this.tell("connected", false);
      setTimeout(() => this.connect(), millisecondsToRetry);
    };
  }

  private tell(kind: string, detail: unknown): void {
    this.listeners.dispatchEvent(new CustomEvent(kind, { detail }));
  }

  private hear(message: Message): void {
    if (message.id === undefined) return Object.entries(message).forEach(([kind, news]) => this.tell(kind, news));
    const asker = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    if (message.error === undefined) asker?.resolve(message.result);
    else asker?.reject(new Refusal(message.error));
  }
}

export const link = new Link();

/** Gives a refusal to `refused`. Any other error is a fault of the page, and is thrown on. */
export async function unlessRefused<Result>(
  work: Promise<Result>,
  refused: (message: string) => unknown,
): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refused(error.message);
  }
}
