import { expect, it } from 'vitest';
import { LAKE_QUESTION } from '../support/lake.ts';
import { clientOf, heldPage, serveApi } from './client.ts';

const TOKENS = ['a'.repeat(24), 'b'.repeat(24)];

it("erases a token's searches, jobs and cached answers, and nobody else's", async () => {
  const { api, web } = await serveApi({ API_TOKENS: TOKENS.join() });
  const [mine, theirs] = TOKENS.map((token) => clientOf(api.url, token));
  const page = heldPage(web);
  await mine.post('/v1/ask', { message: LAKE_QUESTION });
  const [running, other] = [await mine.submit(page.url(1)), await theirs.submit(page.url(2))];

  expect(
    (
      await mine.send('/web/forget', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ids: [other] }),
      })
    ).status,
  ).toBe(204);
  expect((await mine.call('/v1/history', { method: 'DELETE' })).body).toEqual({ erased: 1 });
  page.release();
  expect((await mine.call(`/v1/research/${running}`)).status).toBe(404);
  expect((await theirs.stream(other)).at(-1).data).toEqual({ status: 'completed' });
  expect((await mine.post('/v1/ask', { message: LAKE_QUESTION })).body.cached).toBe(false);
});
