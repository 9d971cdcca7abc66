import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { parseSettings } from '../../../src/base/config.ts';
import { createApi } from '../../../src/bots/telegram/client.ts';

it.each(['relay', 'moved'])("calls a relay at /%s, with its address's credentials and a user agent", async (path) => {
  const server = createServer(({ url, headers }, response) => {
    if (url.startsWith('/moved')) response.writeHead(308, { location: url.replace('moved', 'relay') }).end();
    else response.end(JSON.stringify({ ok: true, result: { url, ...headers } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const TELEGRAM_API_ROOT = `http://ann:p%40ss@127.0.0.1:${server.address().port}/${path}`;
  expect(await createApi(parseSettings({ TELEGRAM_BOT_TOKEN: '1:a', TELEGRAM_API_ROOT })).getMe()).toMatchObject({
    url: '/relay/bot1:a/getMe',
    authorization: `Basic ${btoa('ann:p@ss')}`,
    'user-agent': expect.stringMatching(/^chayixia\//),
  });
});
