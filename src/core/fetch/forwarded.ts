import type { HttpRequest } from '../../base/http.ts';
import { DAY, SECOND } from '../../base/time.ts';
import { onSite } from '../../base/url.ts';
import { decodeBody } from '../../engines/classify.ts';
import type { Engine } from '../../engines/engine.ts';
import { ENGINES } from '../../engines/index.ts';
import type { ServiceParts } from './reader-services.ts';

const TIMEOUT_MS = 5 * SECOND;
/** Where Google sends every visitor from the EU. It depends on our IP address, so retrying soon is of no use. */
const CONSENT_PAGE = /^https:\/\/consent\./;
const TOO_MANY_REQUESTS = 429;
const FORWARDING = ENGINES.filter(({ forwarder }) => forwarder);

/** The health record of an engine's forwarding links. */
export const linksId = ({ id }: Engine): string => `${id}/links`;

/** The page that an engine's forwarding link leads to, if the engine will tell. Any other address is returned as it is. */
export async function addressBehind(
  { http, health }: Pick<ServiceParts, 'http' | 'health'>,
  link: string,
): Promise<string | undefined> {
  const engine = FORWARDING.find(({ forwarder }) => forwarder && onSite(link, forwarder.site));
  if (!engine?.forwarder) return link;
  const id = linksId(engine);
  const bodyOf = async (request: HttpRequest): Promise<string> => {
    const reply = await http.send(request, { timeoutMs: TIMEOUT_MS });
    // Links are followed side by side, and one refusal should not count as ten.
    if (!health.isSuspended(id)) {
      if (reply.status === TOO_MANY_REQUESTS) health.record(id, 'blocked', 0);
      else if (CONSENT_PAGE.test(reply.url)) health.record(id, 'login', 0, DAY);
    }
    return decodeBody(reply);
  };
  if (health.isSuspended(id)) return undefined;
  try {
    const { request, parse } = engine.forwarder;
    return parse(await bodyOf(request(await bodyOf({ url: link }))));
  } catch {
    return undefined;
  }
}
