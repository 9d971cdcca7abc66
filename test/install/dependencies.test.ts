import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

/** Users install these. The build bundles every other package, which therefore belongs in devDependencies. */
const INSTALLED = {
  bullmq: 'starts scripts from its own folder',
  'discord.js': 'loaded with require, so that its gateway can be given a proxy',
  grammy: 'its HTTP client knows an AbortSignal by the name of its class, which bundling can change',
  ioredis: 'loaded by bullmq',
  libsql: 'native',
  'playwright-core': 'reads its own files',
  undici: 'loaded with require on first use',
};

it('has users install only the packages that cannot be bundled', () => {
  const { dependencies } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  expect(Object.keys(dependencies)).toEqual(Object.keys(INSTALLED));
});
