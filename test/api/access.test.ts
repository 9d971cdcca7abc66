import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { UserError } from '../../src/base/errors.ts';
import { LAKE_QUESTION } from '../support/lake.ts';
import { clientOf, heldPage, serveApi } from './client.ts';

const TOKENS = { API_TOKENS: 'first-token,second-token' };
const DETAIL = expect.objectContaining({ detail: expect.any(String) });

describe('with tokens', () => {
  it('opens only the health check and the OpenAPI document without one', async () => {
    const { api, client } = await serveApi(TOKENS);
    const { openapi, paths, components } = (await client.call('/openapi.json')).body;
    const calls = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [path, method]),
    );
    expect([openapi, calls.length]).toEqual(['3.1.0', 26]);
    expect(components.schemas.ResearchParameters.properties.search_result_num.enum).toEqual([10, 20, 30, null]);
    for (const token of [undefined, 'first', 'first-token,second-token', 'FIRST-TOKEN']) {
      for (const [path, method] of calls) {
        const { status, body, headers } = await clientOf(api.url, token).call(path, { method });
        if (path === '/health') expect([status, body]).toEqual([200, { status: 'ok' }]);
        else expect([status, body, headers.get('www-authenticate')]).toEqual([401, DETAIL, 'Bearer']);
      }
    }
  });

  it('takes the token as a Basic password or a path prefix, and logs neither', async () => {
    const { client, app } = await serveApi({ ...TOKENS, LOG_LEVEL: 'trace' });
    const basic = (password) => ({ headers: { authorization: `Basic ${btoa(`anyone:${password}`)}` } });
    const statusOf = async (...given) => (await client.call(...given)).status;
    expect(await statusOf('/config', basic('first-token'))).toBe(200);
    expect(await statusOf('/config', basic('first'))).toBe(401);
    expect(await statusOf(`/t/second-token/search?q=${LAKE_QUESTION}`)).toBe(200);
    expect(await statusOf('/t/second-token/nowhere')).toBe(404);
    expect(await statusOf('/t/second/config')).toBe(401);
    expect(await statusOf('/t/%zz/config')).toBe(401);
    expect(app.logged.join()).toContain(LAKE_QUESTION);
    expect(app.logged.join()).not.toMatch(/-token|\/t\//);
  });

  it('lets an app in a browser send its token, which a server without tokens does not', async () => {
    const headers = { origin: 'https://app.example', 'access-control-request-headers': 'authorization' };
    const preflight = async (settings) =>
      (await serveApi(settings)).client.send('/v1/models', { method: 'OPTIONS', headers });
    const [open, closed] = [await preflight(TOKENS), await preflight()];
    expect([open.status, open.headers.get('access-control-allow-headers')]).toEqual([204, 'authorization']);
    expect([closed.status, closed.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  });

  it("hides a token's jobs from the others, and stores no token", async () => {
    const { api, web, app } = await serveApi(TOKENS);
    const [owner, other] = ['first-token', 'second-token'].map((token) => clientOf(api.url, token));
    const id = await owner.submit(heldPage(web).url(), { caller_id: 'a' });
    for (const path of [
      `/v1/research/${id}`,
      `/v1/research/${id}/stream`,
      `/gradio_api/call/run_research_once/${id}`,
    ]) {
      expect(await other.call(path)).toMatchObject({ status: 404, body: DETAIL });
    }
    expect((await other.post(`/v1/research/${id}/cancel`)).status).toBe(404);
    expect((await other.post('/v1/research/cancel?caller_id=a')).body.cancelled).toBe(0);
    const stop = await other.start('stop_current', []);
    expect((await owner.call(`/gradio_api/call/stop_current/${stop}`)).status).toBe(404);
    expect((await other.call('/v1/metrics/last')).body).toEqual({ status: 'no_data' });
    expect((await owner.call('/v1/metrics/last')).body).toMatchObject({ task_id: id });
    expect(app.jobs.running()).toHaveLength(1);
    expect(JSON.stringify([await app.stores.jobs.get(id), app.logged])).not.toContain('first-token');
  });
});

describe('without tokens', () => {
  it('does not listen beyond loopback', async () => {
    const refusal = await serveApi({ API_HOST: '0.0.0.0' }).catch((error) => error);
    expect(refusal).toBeInstanceOf(UserError);
    expect(refusal.message).toContain('API_TOKENS');
  });

  it('is closed to other sites, which may only link to the page', async () => {
    const { api } = await serveApi();
    const statusWith = async (headers, path = '/v1/metrics/last') => {
      const [response] = await once(get(api.url + path, { headers }), 'response');
      return response.resume().statusCode;
    };
    const refused = [
      { host: 'rebound.example' },
      { host: '127.0.0.1.rebound.example:8090' },
      { origin: 'https://page.example' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ];
    for (const headers of refused) expect([headers, await statusWith(headers)]).toEqual([headers, 403]);
    const allowed = [{}, { host: 'LOCALHOST:8090' }, { host: '[::1]:8090' }, { 'sec-fetch-site': 'none' }];
    const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
    expect(await statusWith(link, '/')).toBe(200);
    for (const path of ['/?q=lake&format=json', '/search?q=lake', '/web/session'])
      expect(await statusWith(link, path)).toBe(403);
    expect(await statusWith({ host: 'rebound.example' }, '/')).toBe(403);
    for (const headers of allowed) expect([headers, await statusWith(headers)]).toEqual([headers, 200]);
  });
});

it('takes a POST with no body and no Content-Length, as `curl -X POST` sends it', async () => {
  const { api, client, web } = await serveApi();
  const id = await client.submit(heldPage(web).url());
  const { hostname, port, host } = new URL(api.url);
  const socket = connect(port, hostname);
  socket.write(`POST /v1/research/${id}/cancel HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  expect((await socket.toArray()).join('')).toMatch(/^HTTP\/1.1 200[\s\S]*"cancelled":1/);
});

it('takes a body in chunks', async () => {
  const { client } = await serveApi();
  const body = new Blob([JSON.stringify({ message: LAKE_QUESTION })]).stream();
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body, duplex: 'half' };
  expect((await client.call('/v1/ask', init)).body.status).toBe('ok');
});

it('names the setting when the port is taken', async () => {
  const { api } = await serveApi();
  const refusal = await serveApi({ API_PORT: new URL(api.url).port }).catch((error) => error);
  expect(refusal).toBeInstanceOf(UserError);
  expect(refusal.message).toMatch(/EADDRINUSE.*API_PORT/);
});

describe('limits', () => {
  it('holds each token to its rate for a minute, but lets it follow and cancel its jobs', async () => {
    const { api, web } = await serveApi({ ...TOKENS, API_RATE_LIMIT: '2' });
    const client = clientOf(api.url, 'first-token');
    const id = await client.submit(heldPage(web).url());
    expect((await client.call('/v1/research/unknown')).status).toBe(404);
    const { status, headers, body } = await client.post('/v1/ask', { message: LAKE_QUESTION });
    expect([status, body]).toEqual([429, DETAIL]);
    expect(headers.get('retry-after')).toMatch(/^([1-5]?\d|60)$/);
    expect((await client.call('/v1/research/unknown')).status).toBe(429);
    expect((await client.state(id)).task_id).toBe(id);
    expect((await client.post(`/v1/research/${id}/cancel`)).body.cancelled).toBe(1);
    expect((await clientOf(api.url, 'second-token').call('/v1/metrics/last')).status).toBe(200);

    vi.setSystemTime(Date.now() + 60_000);
    const later = await client.call('/v1/metrics/last').finally(() => vi.useRealTimers());
    expect(later.status).toBe(200);
  });

  it('queues excess work when the rate limit is off', async () => {
    const { client, web } = await serveApi({ API_RATE_LIMIT: 'off' });
    const page = heldPage(web);
    const ids = await Promise.all(Array.from({ length: 70 }, (_, n) => client.submit(page.url(n))));
    expect((await client.state(ids.at(-1))).status).toBe('queued');
    page.release();
    for (const id of ids) expect((await client.stream(id)).at(-1).data).toEqual({ status: 'completed' });
  });

  it('refuses a body that is too large or not JSON, and an unknown path', async () => {
    const { client } = await serveApi();
    const post = (body, type = 'application/json') =>
      client.call('/v1/ask', { method: 'POST', headers: { 'content-type': type }, body, duplex: 'half' });
    const large = JSON.stringify({ message: 'x'.repeat(70_000) });
    expect(await post(large)).toMatchObject({ status: 413, body: DETAIL });
    expect(await post(new Blob([large]).stream())).toMatchObject({ status: 413, body: DETAIL });
    expect(await post('{"message"')).toMatchObject({ status: 400, body: { detail: expect.stringContaining('JSON') } });
    expect(await post('{"message":"x"}', 'text/plain')).toMatchObject({
      status: 415,
      body: { detail: expect.stringContaining('application/json') },
    });
    expect(await client.call('/v2/ask')).toMatchObject({ status: 404, body: DETAIL });
  });

  it('answers any JSON that lacks a question with 422', async () => {
    const { client } = await serveApi({ API_RATE_LIMIT: 'off' });
    const paths = fc.constantFrom('/v1/ask', '/v1/research', '/gradio_api/call/run_research_once');
    const refuses = async (path, sent) =>
      expect(await client.post(path, sent)).toMatchObject({ status: 422, body: DETAIL });
    await fc.assert(
      fc.asyncProperty(paths, fc.jsonValue(), async (...given) => void (await refuses(...given))),
      { seed: 6, numRuns: 60 },
    );
  });
});
