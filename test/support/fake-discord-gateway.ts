import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Json } from './fake-platform.ts';

export const MESSAGE_CONTENT = 1 << 15;
const REPLAYABLE_EVENTS = 1000;

interface Host {
  token: string;
  allowsContent(): boolean;
  /** The events that open a session, READY first. */
  greeting(sessionId: string): [string, Json][];
  refused(reason: string): void;
  changed(): void;
}

/** One session at a time. A resume replays what was missed; a new session does not, as on Discord. */
export class Gateway {
  identifies = 0;
  resumes = 0;
  session?: { id: string; intents: number; sequence: number; events: Json[] };
  #socket?: WebSocket;
  readonly #sockets: WebSocketServer;
  readonly #host: Host;

  constructor(server: Server, host: Host) {
    this.#host = host;
    this.#sockets = new WebSocketServer({ server }).on('connection', (socket) => {
      socket
        .on('error', () => socket.terminate())
        .on('message', (data) => this.#receive(socket, JSON.parse(String(data))));
      socket.on('close', (code) => {
        if (this.#socket !== socket) return;
        this.#socket = undefined;
        if (code === 1000 || code === 1001) this.session = undefined;
        host.changed();
      });
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get isConnected(): boolean {
    return Boolean(this.#socket);
  }

  /** Says whether a bot was connected to receive it. */
  dispatch(t: string, d: Json): boolean {
    if (!this.session) return false;
    const event = { op: 0, t, d, s: ++this.session.sequence };
    if (this.session.events.push(event) > REPLAYABLE_EVENTS) this.session.events.shift();
    this.#socket?.send(JSON.stringify(event));
    return this.isConnected;
  }

  /** Closes every connection with this code, or cuts it without one. */
  drop(code?: number): void {
    this.#socket = undefined;
    for (const socket of this.#sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  #receive(socket: WebSocket, { op, d }: Json): void {
    if (op === 1) socket.send(JSON.stringify({ op: 11 }));
    if (op === 2) this.#identify(socket, d);
    if (op === 6) this.#resume(socket, d);
    this.#host.changed();
  }

  #identify(socket: WebSocket, { token, intents }: Json): void {
    this.identifies++;
    const close = (code: number, reason: string) => {
      this.#host.refused(reason);
      socket.close(code, reason);
    };
    if (token !== this.#host.token) close(4004, 'Authentication failed');
    else if (intents & MESSAGE_CONTENT && !this.#host.allowsContent()) close(4014, 'Disallowed intent(s)');
    else {
      this.#socket = socket;
      this.session = { id: `session-${this.identifies}`, intents, sequence: 0, events: [] };
      for (const [t, d] of this.#host.greeting(this.session.id)) this.dispatch(t, d);
    }
  }

  #resume(socket: WebSocket, { session_id, seq }: Json): void {
    if (session_id !== this.session?.id) {
      socket.send(JSON.stringify({ op: 9, d: false }));
      return;
    }
    this.resumes++;
    this.#socket = socket;
    for (const event of this.session.events.filter(({ s }) => s > seq)) socket.send(JSON.stringify(event));
    this.dispatch('RESUMED', {});
  }
}
