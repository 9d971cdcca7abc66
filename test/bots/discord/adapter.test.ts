import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { textView } from '../../../src/base/view.ts';
import { scratchFolder } from '../../support/authority.ts';
import { fakeDiscord } from '../../support/fake-discord.ts';
import { eventually, startAdapter } from '../../support/fake-handler.ts';

const FILE = { name: 'report.md', contentType: 'text/markdown', bytes: Buffer.from('# 报告') };

async function setUp(handler = {}, options = {}) {
  const fake = await fakeDiscord(options);
  const bot = await startAdapter(fake, handler);
  await fake.ready();
  return { fake, ...bot };
}

describe('commands', () => {
  it('registers aliases and menu entries, for servers and for users', async () => {
    const { fake } = await setUp();
    const names = ['search', '查一下', 'Search this', 'verify', 'Verify this', 'history', 'ban'];
    expect(fake.commands.map(({ name }) => name)).toEqual(names);
    expect(fake.commands[1]).toMatchObject({
      integration_types: [0, 1],
      contexts: [0, 1, 2],
      description_localizations: { 'zh-TW': '繁 Search' },
      options: [{ name: 'query', required: true }, { name: 'site', autocomplete: true }, { name: 'private' }],
    });
  });

  it('keeps a private answer private, follow-ups included', async () => {
    const { fake, receive, port } = await setUp();
    const message = await receive(fake.command('查一下', '湖', { site: 'zhihu', private: true, language: 'zh-TW' }));
    expect(message).toMatchObject({ command: 'search', text: '湖', site: 'zhihu', user: { language: 'zh-TW' } });
    const ref = await port.send(message.target, textView('一'));
    await port.edit(ref, textView('二'));
    await port.edit(await port.send(port.below(ref), textView('三')), textView('四'));
    await port.send((await receive(fake.command('history'))).target, textView('五'));
    expect(fake.messages).toMatchObject(['二', '四', '五'].map((text) => ({ text, ephemeral: true })));
    expect(fake.refusals).toEqual([]);
  });

  it('sends nothing before the deferral has arrived, also when the first try fails', async () => {
    const { fake, receive, port } = await setUp();
    fake.fail(/callback/, 500, 'drop-after');
    const said = fake.command('search', '湖');
    const { target } = await receive(said);
    await port.send(target, textView('一'));
    await port.send(target, textView('二'));
    expect(fake.messages).toMatchObject([{ text: '二', replyTo: said.id }]);
  });

  it('answers in the channel when the deferral never arrived', async () => {
    const { fake, receive, port } = await setUp();
    fake.chaos = ({ name }) => (name.includes('callback') ? 500 : undefined);
    await port.send((await receive(fake.command('search', '湖'))).target, textView('一'));
    expect(fake.messages).toMatchObject([{ text: '一', chatId: fake.chatId() }]);
    expect(fake.refusals).toEqual([]);
  });

  it('stores a command before it defers, so that a crash leaves nobody waiting', async () => {
    const fake = await fakeDiscord();
    const callbacks = [];
    const deferred = () => fake.calls['POST /interactions/:id/:token/callback'] ?? 0;
    await startAdapter(fake, { onMessage: async () => void callbacks.push(deferred()) });
    await fake.ready();
    fake.command('search', '湖');
    await fake.until(deferred);
    expect(callbacks).toEqual([0]);
  });

  it('posts below a response once, though the connection drops', async () => {
    const { fake, receive, port } = await setUp();
    const ref = await port.send((await receive(fake.command('search', '湖'))).target, textView('一'));
    fake.fail('send', 'drop-after');
    await port.send(port.below(ref), textView('二'));
    expect(fake.messages).toMatchObject([{ text: '一' }, { text: '二', replyTo: ref.messageId }]);
  });

  it('passes on the message of a menu entry, without the intent', async () => {
    const { fake, receive } = await setUp({}, { hidesPlainMessages: true });
    const rumour = fake.say('传言');
    expect(await receive(fake.menu('Verify this', rumour))).toMatchObject({
      command: 'verify',
      text: '',
      quoted: { messageId: rumour.id, text: '传言', fromBot: false },
    });
  });

  it('suggests sites', async () => {
    const suggestSites = (typed) => Array.from({ length: 40 }, (_, i) => ({ name: `${typed}${i}`, value: `${i}` }));
    const { fake } = await setUp({ suggestSites });
    const outcome = fake.autocomplete('search', '知');
    await fake.until(() => outcome.choices);
    expect(outcome.choices).toEqual(suggestSites('知').slice(0, 25));
  });

  it('is a guest where only the user installed it', async () => {
    const { fake, receive, port } = await setUp();
    fake.makeAdmin({ chat: 8 });
    const { chat, user, target } = await receive(fake.command('search', '湖', { chat: 8, userInstalled: true }));
    expect(chat).toMatchObject({ guest: true, private: false, serverId: fake.serverId({ chat: 8 }) });
    expect(await port.isAdmin(chat, user.id)).toBe(true);
    await port.edit(await port.send(target, textView('一')), textView('二'));
    expect(fake.calls['PATCH /webhooks/:id/:token/messages/:id']).toBe(2);
  });

  it('outlives the token: in the channel, or in a DM when the answer is private', async () => {
    const { fake, receive, port } = await setUp();
    const open = await receive(fake.command('search', '一'));
    const secret = await receive(fake.command('search', '二', { private: true }));
    const refs = [await port.send(open.target, textView('…')), await port.send(secret.target, textView('…'))];
    fake.expireTokens();
    await port.edit(refs[0], textView('公开'));
    await port.send(port.below(refs[0]), textView('又及'));
    await port.edit(refs[1], textView('私下'));
    await port.edit(refs[1], textView('私下，改过'));
    expect(fake.messages).toMatchObject([
      { text: '公开' },
      { text: '…' },
      { text: '又及', chatId: fake.chatId(), replyTo: refs[0].messageId },
      { text: '私下，改过', chatId: fake.chatId({ dm: true }) },
    ]);
  });

  it('posts anew when a lapsed response cannot be edited', async () => {
    const { fake, receive, port } = await setUp({}, { missing: /PATCH \/channels/ });
    const ref = await port.send((await receive(fake.command('search', '一'))).target, textView('…'));
    fake.expireTokens();
    await port.edit(ref, textView('进度'), { droppable: true });
    await port.edit(ref, textView('完'));
    expect(fake.messages.map(({ text }) => text)).toEqual(['…', '完']);
  });
});

describe('messages', () => {
  it("ignores bots, webhooks, system notices and other bots' commands, and knows its role", async () => {
    const { fake, receive } = await setUp();
    fake.say('查一下 一', { extra: { author: { id: '7', username: 'other', bot: true } } });
    fake.say('查一下 二', { extra: { webhook_id: '7' } });
    fake.say('查一下 三', { extra: { type: 18 } });
    fake.say('/weather 四');
    expect(await receive(fake.say(`<@&${fake.botRoleId}> 五 <@12>`))).toMatchObject({
      text: '五 <@12>',
      addressed: true,
    });
  });

  it('sends once for one key, whatever happens to the connection, and pings nobody', async () => {
    const { fake, receive, port } = await setUp();
    const { target } = await receive(fake.say('查一下 湖'));
    fake.fail('send', 'drop-after');
    const ref = await port.send(target, textView('一'), { key: 'question' });
    expect(await port.send(target, textView('二'), { key: 'question' })).toEqual(ref);
    expect(fake.messages).toMatchObject([
      { text: '二', raw: { allowed_mentions: { parse: [], replied_user: false } } },
    ]);
  });

  it('attaches files on an edit, once, and keeps them on the next', async () => {
    const { fake, port } = await setUp();
    const ref = await port.send(port.chatTarget(fake.chatId()), textView('研究中'));
    fake.fail('edit', 'drop-after');
    await port.edit(ref, textView('报告'), { files: [FILE] });
    await port.edit(ref, textView('第二页'));
    expect(fake.messages).toMatchObject([{ text: '第二页', files: [{ name: FILE.name, bytes: FILE.bytes }] }]);
  });
});

describe('gateway', () => {
  it('falls back on 4014 when the flags cannot be read', async () => {
    const { fake, receive, port, logged } = await setUp({}, { hidesPlainMessages: true, missing: /applications\/@me/ });
    const { chat } = await receive(fake.say('湖', { mention: true }));
    expect(await port.seesPlainMessages(chat)).toBe(false);
    expect(port.healthy()).toBe(true);
    expect(fake.gateway.identifies).toBe(2);
    expect(logged.join()).toContain('Message Content Intent');
  });

  it('survives the intent being switched off while it runs', async () => {
    const { fake, receive } = await setUp();
    fake.options.hidesPlainMessages = true;
    fake.gateway.drop(4014);
    await fake.ready();
    expect((await receive(fake.command('search', '湖'))).text).toBe('湖');
  });

  it('resumes, and receives what it missed', async () => {
    const { fake, receive } = await setUp();
    await receive(fake.say('一'));
    fake.gateway.drop();
    expect((await receive(fake.say('二'))).text).toBe('二');
    expect(fake.gateway).toMatchObject({ identifies: 1, resumes: 1 });
  });

  it('reads what was said in servers while it was stopped, in order and over several pages', async () => {
    const fake = await fakeDiscord();
    const env = { DATA_DIR: scratchFolder() };
    fake.say('before the first start');
    const first = await startAdapter(fake, {}, env);
    await fake.ready();
    expect((await first.receive(fake.say('seen'))).text).toBe('seen');
    await first.port.stop();
    const missed = Array.from({ length: 120 }, (_, i) => `missed ${i}`);
    for (const text of missed) fake.say(text);
    fake.say('in a thread', { thread: 1 });

    const { received } = await startAdapter(fake, {}, env);
    await eventually(() => received.length > missed.length);
    expect(received.map(({ text }) => text)).toEqual([...missed, 'in a thread']);
    expect(received.at(-1).chat).toMatchObject({ private: false, id: fake.chatId(), threadId: expect.any(String) });
    expect(fake.refusals).toEqual([]);
  });

  it('resumes after attempts that could not connect, and starts afresh when Discord has forgotten it', async () => {
    const { fake, receive, port } = await setUp();
    await receive(fake.say('一'));
    await fake.close();
    const missed = fake.say('二');
    await sleep(1200);
    await fake.listen();
    expect((await receive(missed)).text).toBe('二');
    fake.gateway.session = undefined;
    fake.gateway.drop();
    await fake.ready();
    await eventually(() => port.healthy());
    expect(fake.gateway).toMatchObject({ identifies: 2, resumes: 1 });
  });

  it('stays away once stopped, even in the middle of reconnecting', async () => {
    const { fake, port } = await setUp();
    fake.gateway.drop();
    await eventually(() => !port.healthy());
    await port.stop();
    await sleep(800);
    expect(fake.gateway).toMatchObject({ isConnected: false, identifies: 1, resumes: 0 });
  });

  it("holds back when the day's sessions are nearly spent", async () => {
    const fake = await fakeDiscord();
    fake.sessions.remaining = 100;
    const { port, logged } = await startAdapter(fake);
    expect(logged.join()).toContain('only 100 more connections today, so the next waits 15 min');
    await port.stop();
    expect(fake.gateway.identifies).toBe(0);
  });
});
