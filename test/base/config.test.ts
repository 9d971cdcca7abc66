import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GENERATED } from '../../scripts/settings-docs.ts';
import { parseSettings } from '../../src/base/config.ts';
import { createLog } from '../../src/base/log.ts';

it.each(Object.entries(GENERATED))('%s matches the schema (npm run docs writes it)', (file, text) => {
  expect(readFileSync(file, 'utf8')).toBe(text);
});

it('reads values as people type them', () => {
  const typed = {
    LOG_LEVEL: ' DEBUG ',
    ADMINS: '1，telegram:2; -3',
    ENGINE_PACING: 'Off',
    https_proxy: 'http://p:1/',
    API_PORT: '',
  };
  expect(parseSettings(typed)).toMatchObject({
    LOG_LEVEL: 'debug',
    ADMINS: ['1', 'telegram:2', '-3'],
    ENGINE_PACING: false,
    HTTPS_PROXY: 'http://p:1',
    API_PORT: undefined,
    USER_DAILY_QUOTA: 50,
  });
});

it('names every wrong setting and what is expected, but not its value', () => {
  const wrong = () =>
    parseSettings({ USER_DAILY_QUOTA: 'many', TIME_ZONE: 'Mars/Base', TELEGRAM_BOT_TOKEN: 'hunter2' });
  expect(wrong).toThrow(
    /TELEGRAM_BOT_TOKEN: expected .*\n.*USER_DAILY_QUOTA: expected a whole number.*\n.*TIME_ZONE: expected an IANA/,
  );
  expect(wrong).not.toThrow(/hunter2/);
});

it('keeps secrets out of the log, wherever they hide', () => {
  const lines = [];
  const settings = parseSettings({
    TELEGRAM_BOT_TOKEN: '1:topsecret',
    HTTPS_PROXY: 'http://me:proxypass@p:1',
    API_TOKENS: 'token-one,token-two',
  });
  const log = createLog(settings, (line) => lines.push(line));
  log.error(
    { err: new Error('GET /bot1:topsecret/x?k=1%3Atopsecret'), deep: { down: [settings.HTTPS_PROXY, 'token-two'] } },
    'failed',
  );
  expect(lines[0]).not.toMatch(/topsecret|proxypass|token-two/);
  expect(JSON.parse(lines[0])).toMatchObject({ level: 'error', msg: 'failed' });
});
