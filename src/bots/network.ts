import type { Agent, AgentOptions } from 'node:http';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { messageOf } from '../base/errors.ts';
import type { Settings } from '../base/settings.ts';
import { MINUTE } from '../base/time.ts';
import { codeOf } from '../net/error.ts';
import { proxyFor } from '../net/proxy.ts';
import { ChatError } from './port.ts';

const UNREACHED_CODE = /^(?:ECONNREFUSED|ENOTFOUND|EAI_|E(?:HOST|NET)(?:UNREACH|DOWN)|UND_ERR_CONNECT_TIMEOUT)|CERT/;
const UNREACHED_MESSAGE = /\bconnect E[A-Z]+|before secure TLS|CONNECT response|Proxy response/;

/** For the libraries that ignore undici: grammy, and the WebSocket of Discord's gateway. */
export function proxyAgentFor(url: string, settings: Settings, options?: AgentOptions): Agent | undefined {
  const proxy = proxyFor(url, settings);
  return proxy ? new HttpsProxyAgent(proxy, options) : undefined;
}

/** Whether a network error shows that the request never left, so that sending it again cannot double it. */
export const neverLeft = (error: unknown): boolean =>
  UNREACHED_CODE.test(String(codeOf(error))) || UNREACHED_MESSAGE.test(messageOf(error));

export const unreachableAdvice = (platform: string, error: unknown): string =>
  `Cannot reach ${platform} (${messageOf(error)}). Check the network; where ${platform} is blocked, set HTTPS_PROXY.`;

/** Fetches a file from an address that the platform itself gave. `size` is what the platform says that it weighs. */
export async function download(
  settings: Settings,
  file: { size?: number; locate: () => Promise<string> | string },
  maxBytes: number,
): Promise<Uint8Array> {
  const tooLarge = new ChatError('too-large', `The file is larger than ${maxBytes} bytes`);
  if ((file.size ?? 0) > maxBytes) throw tooLarge;
  const url = await file.locate();
  const http = (await import('../net/http.ts')).createHttp(settings);
  const reply = await http
    .send({ url }, { maxBytes, timeoutMs: MINUTE, operatorAddress: true })
    .catch((error) => Promise.reject(new ChatError('try-later', messageOf(error))))
    .finally(() => http.close());
  if (reply.status !== 200) throw new ChatError('try-later', `The download answered ${reply.status}`);
  if (reply.truncated) throw tooLarge;
  return reply.bytes;
}
