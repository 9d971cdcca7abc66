import { secretsOf, withoutSecrets } from '../base/config.ts';
import type { HttpReply } from '../base/http.ts';
import type { Settings } from '../base/settings.ts';
import type { Hop } from './hop.ts';

/** Anything shorter may be an ordinary word of the reply. */
const SHORTEST_KEY = 8;
/** These go to no service, and blanking them would tell whoever pastes an address that a guess in it was right. */
const NEVER_SENT = { API_TOKENS: [], HTTP_PROXY: undefined, HTTPS_PROXY: undefined, REDIS_URL: undefined };

/** Returns what blanks a key out of the reply to the request that carried it, since a service may repeat its request. */
export function echoBlanker(settings: Settings): (sent: Hop, reply: HttpReply) => HttpReply {
  const keys = secretsOf({ ...settings, ...NEVER_SENT }).filter((key) => key.length >= SHORTEST_KEY);
  const holdsKey = (part: string) => keys.some((key) => part.includes(key));
  return ({ url, headers, body = '' }, reply) => {
    if (!holdsKey(url.href) && !holdsKey(body) && !Object.values(headers).some(holdsKey)) return reply;
    const text = Buffer.from(reply.bytes).toString('latin1');
    return { ...reply, bytes: Buffer.from(withoutSecrets(text, keys), 'latin1') };
  };
}
