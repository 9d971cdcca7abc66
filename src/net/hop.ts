import type { HttpRequest } from '../base/http.ts';
import { percentEncode } from '../base/url.ts';
import { webUrl } from './address.ts';
import { basicAuth } from './dial.ts';

/** One request of a chain of redirects. */
export interface Hop {
  url: URL;
  method: NonNullable<HttpRequest['method']>;
  headers: Record<string, string>;
  body?: string;
}

export const USER_AGENT =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/154.0.0.0 Safari/537.36';

const DEFAULT_HEADERS = {
  'user-agent': USER_AGENT,
  accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
  'accept-language': 'zh-CN,zh;q=0.9,en;q=0.8',
  'accept-encoding': 'gzip, deflate, br',
};
/** Any other header may be a service's key, so only these follow a redirect to another origin. */
const HARMLESS_HEADER = /^(user-agent|accept(-language|-encoding)?|sec-(fetch|ch)-.+)$/;

const pick = (headers: Hop['headers'], keep: (name: string) => boolean): Hop['headers'] =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => keep(name)));

function withoutCredentials(url: URL): URL {
  if (url.username || url.password) Object.assign(url, { username: '', password: '' });
  return url;
}

function payloadOf({ form, json }: HttpRequest): { type: string; body: string } | undefined {
  if (form) return { type: 'application/x-www-form-urlencoded', body: new URLSearchParams(form).toString() };
  return json === undefined ? undefined : { type: 'application/json', body: JSON.stringify(json) };
}

function addQuery(url: URL, query: NonNullable<HttpRequest['query']>): void {
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) fields.append(name, String(value));
  const added = fields.toString().replaceAll('+', '%20');
  if (added) url.search = url.search ? `${url.search}&${added}` : added;
}

export function firstHop(request: HttpRequest): Hop {
  const url = webUrl(request.url);
  if (request.query) addQuery(url, request.query);
  const payload = payloadOf(request);
  const headers = {
    ...DEFAULT_HEADERS,
    ...(payload && { 'content-type': payload.type }),
    ...(url.username && { authorization: basicAuth(url) }),
    ...request.headers,
  };
  const method = request.method ?? (payload ? 'POST' : 'GET');
  return { url: withoutCredentials(url), method, headers, body: payload?.body };
}

/** The request that a reply redirects to, if it does. */
export function nextHop(hop: Hop, status: number, location: string | undefined): Hop | undefined {
  if (!location || ![301, 302, 303, 307, 308].includes(status)) return undefined;
  // Header bytes arrive as Latin-1; sites put raw UTF-8 or GBK there, and want the same bytes back.
  const escaped = location.replace(/[\x80-\xff]/g, percentEncode);
  const url = withoutCredentials(webUrl(escaped, hop.url));
  const keepsBody = status >= 307;
  const sameOrigin = url.origin === hop.url.origin;
  // A body may hold a key too, and the request means nothing without it.
  if (keepsBody && hop.body !== undefined && !sameOrigin) return undefined;
  const headers = pick(hop.headers, (name) =>
    name === 'content-type' ? keepsBody : sameOrigin || HARMLESS_HEADER.test(name),
  );
  return keepsBody ? { ...hop, url, headers } : { url, method: 'GET', headers };
}
