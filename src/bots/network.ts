import type { Agent } from 'node:http';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { messageOf } from '../base/errors.ts';
import type { Settings } from '../base/settings.ts';
import { MINUTE } from '../base/time.ts';
import { codeOf } from '../net/error.ts';
import { proxyFor } from '../net/proxy.ts';
import { ChatError } from './chat-error.ts';
import type { RemoteFile } from './port.ts';

const UNREACHED_CODE = /^(?:ECONNREFUSED|ENOTFOUND|EAI_|E(?:HOST|NET)(?:UNREACH|DOWN)|UND_ERR_CONNECT_TIMEOUT)|CERT/;
const UNREACHED_MESSAGE = /\bconnect E[A-Z]+|before secure TLS|CONNECT response|Proxy response/;

/** For the WebSocket of Discord's gateway, which ignores undici. */
export function proxyAgentFor(url: string, settings: Settings): Agent | undefined {
  const proxy = proxyFor(url, settings);
  return proxy ? new HttpsProxyAgent(proxy) : undefined;
}

/** Whether a network error shows that the request never left, so that sending it again cannot double it. */
export const wasNeverSent = (error: unknown): boolean =>
  UNREACHED_CODE.test(String(codeOf(error))) || UNREACHED_MESSAGE.test(messageOf(error));

export const unreachableAdvice = (platform: string, error: unknown): string =>
  `Cannot reach ${platform} (${messageOf(error)}). Check the network; where ${platform} is blocked, set HTTPS_PROXY.`;

/** Fetches the largest copy within the limit. `locate` gives the platform's own address for a copy's id. */
export async function download(
  settings: Settings,
  { copies }: RemoteFile,
  maxBytes: number,
  locate: (id: string) => Promise<string> | string = String,
): Promise<Uint8Array> {
  const tooLarge = new ChatError('too-large', `The file is larger than ${maxBytes} bytes`);
  const copy = copies.findLast(({ size = 0 }) => size <= maxBytes);
  if (!copy) throw tooLarge;
  const url = await locate(copy.id);
  const http = (await import('../net/http.ts')).createHttp(settings);
  const reply = await http
    .send({ url }, { maxBytes, timeoutMs: MINUTE, operatorAddress: true })
    .catch((error) => Promise.reject(new ChatError('try-later', messageOf(error))))
    .finally(() => http.close());
  if (reply.status !== 200) throw new ChatError('try-later', `The download answered ${reply.status}`);
  if (reply.truncated) throw tooLarge;
  return reply.bytes;
}
