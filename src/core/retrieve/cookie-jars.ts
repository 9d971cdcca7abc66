import { CookieJar } from 'tough-cookie';
import type { Http } from '../../net/http.ts';

interface Session {
  jar: CookieJar;
  warmUps: Map<string, Promise<unknown>>;
}

/** The cookies held for each engine or provider. */
export class CookieJars {
  readonly #http: Http;
  readonly #sessions = new Map<string, Session>();

  constructor(http: Http) {
    this.#http = http;
  }

  of(id: string): CookieJar {
    return this.#session(id).jar;
  }

  /** Visits a page once, for the cookies that it gives. A failure only means asking without them. */
  async warmUp(id: string, url: string, timeoutMs: number): Promise<void> {
    const { jar, warmUps } = this.#session(id);
    if (!warmUps.has(url))
      warmUps.set(
        url,
        this.#http.send({ url }, { jar, timeoutMs }).catch(() => {}),
      );
    await warmUps.get(url);
  }

  /** The next request gets new cookies. */
  forget(id: string): void {
    this.#sessions.delete(id);
  }

  #session(id: string): Session {
    const session = this.#sessions.get(id) ?? { jar: new CookieJar(), warmUps: new Map() };
    this.#sessions.set(id, session);
    return session;
  }
}
