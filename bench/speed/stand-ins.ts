// The outside services that some features call. Each gives the settings that name it, and `close`.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { sharedPath } from '../../test/support/corpus.ts';
import { providerSites } from '../../test/support/fake-providers.ts';

async function jsonService(reply, settingsFor) {
  const server = createServer(async (request, response) =>
    response.setHeader('content-type', 'application/json').end(JSON.stringify(reply(await text(request)))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const env = settingsFor(`http://127.0.0.1:${server.address().port}/v1`);
  return { env, close: () => server.close().closeAllConnections() };
}

/** It answers with the first passage, and knows one translation. */
function completion(body) {
  const { question, passages } = JSON.parse(JSON.parse(body).messages.at(-1).content);
  const translations = passages.map((passage) => passage.replaceAll('湖水很深。', 'The lake is deep. '));
  const content = question ? passages[0].replace(/^(\[\d+\]) (.*)/s, '$2 $1') : JSON.stringify({ translations });
  return { choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }] };
}

export const languageModel = () =>
  jsonService(completion, (url) => ({ LLM_BASE_URL: url, LLM_DAILY_TOKENS: '100000000' }));

export const transcriber = () =>
  jsonService(
    () => ({ text: '4800的35%' }),
    (url) => ({ TRANSCRIPTION_BASE_URL: url }),
  );

/** A web of its own, since some everyday questions would get instant answers from these providers. */
export async function dataProviders() {
  const { startReplayWeb } = await import(sharedPath('tools/replay-web/server.mjs'));
  const sites = Object.entries(providerSites()).map(([host, reply]) => [
    host,
    (url) => ({ status: 200, type: 'text/plain; charset=utf-8', ...reply(url) }),
  ]);
  return startReplayWeb({ latency: 0, sites: Object.fromEntries(sites) });
}
