import { expect, it } from 'vitest';
import { parseSettings } from '../../../src/base/config.ts';
import { Health } from '../../../src/core/retrieve/health.ts';
import { Pacer } from '../../../src/core/retrieve/pacer.ts';
import { ProviderClient } from '../../../src/core/retrieve/provider-client.ts';

const HOME = 'https://data.example/';
const provider = {
  id: 'data/quotes',
  minIntervalMs: 0,
  reuseMs: 1,
  warmUp: HOME,
  request: () => ({ url: `${HOME}quotes` }),
  parse: ({ body }) => JSON.parse(body),
};

it("fetches a provider's cookies again once its session has ended", async () => {
  let session = 1;
  let visits = 0;
  async function send({ url }, { jar }) {
    if (url === HOME) jar.setCookieSync(`session=${session}`, url) && visits++;
    const body = jar.getCookieStringSync(url) === `session=${session}` ? '{"price":1}' : 'expired';
    return { url, status: 200, headers: {}, bytes: Buffer.from(body), truncated: false };
  }
  const client = new ProviderClient({
    settings: parseSettings(),
    http: { send },
    health: new Health([], () => {}),
    pacer: new Pacer(false),
    log: { debug() {} },
  });
  const outcome = async () => (await client.call(provider, 'x', true)).outcome;
  expect([await outcome(), await outcome(), visits]).toEqual(['results', 'results', 1]);
  session++;
  expect([await outcome(), await outcome(), visits]).toEqual(['unrecognised', 'results', 2]);
});
