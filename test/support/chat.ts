import { expect, onTestFinished } from 'vitest';
import { startBots } from '../../src/bots/bots.ts';
import { fakeDiscord } from './fake-discord.ts';
import { fakeTelegram } from './fake-telegram.ts';
import { LAKE_QUESTION } from './lake.ts';
import { openApp, world } from './product.ts';

export const PLATFORMS = [
  ['telegram', fakeTelegram],
  ['discord', fakeDiscord],
];

export const isFinished = ({ text }) => /抓取概[况況]|Pages: \d/.test(text);

/** With a language model, the quoted card has no menu until the model has written or failed. */
const isWritten = (card) => isFinished(card) && (card.buttons.includes('⋯') || !card.text.includes('💡'));

/** A fake platform and a fake web, with ways to talk. The test fails if the platform had to refuse a call. */
export async function stage(startFake, { settings = () => ({}), platform, ...web } = {}) {
  const fake = await startFake({ floodLimits: false, ...platform });
  onTestFinished(async () => {
    await fake.close();
    if (!fake.expectsRefusals) expect(fake.refusals).toEqual([]);
  });
  const answerTo = (said, test = () => true) => fake.waitFor((message) => message.replyTo === said.id && test(message));
  const own = settings(fake);
  return {
    ...(await world(web, { ...fake.env, ...own })),
    fake,
    answerTo,
    say: (text, saying) => answerTo(fake.say(text, saying)),
    command: (name, text, saying) => answerTo(fake.command(name, text, saying)),
    /** The finished card for a message. */
    ask: (text = `查一下 ${LAKE_QUESTION}`, saying = {}) =>
      answerTo(fake.say(text, saying), own.LLM_BASE_URL ? isWritten : isFinished),
    /** Presses a button, and waits for its message to change. */
    async turn(message, label, where) {
      const before = message.versions.length;
      fake.press(message, label, where);
      await fake.until(() => message.versions.length > before);
    },
    /** Presses a button, and waits for the new message that it leads to. */
    open(message, label, test = () => true, where = {}) {
      const before = fake.messages.length;
      fake.press(message, label, where);
      return fake.until(() => fake.messages.slice(before).find(test));
    },
    toast(message, label, where) {
      const pressed = fake.press(message, label, where);
      return fake.until(() => pressed.toast);
    },
  };
}

/** The same, with the bots running in this process. */
export async function chat(startFake, options) {
  const staged = await stage(startFake, options);
  const app = await openApp(staged.env);
  const bots = await startBots(app);
  onTestFinished(async () => {
    await app.jobs.stop(0);
    await bots.stop();
  });
  await staged.fake.ready();
  return { ...staged, app };
}
