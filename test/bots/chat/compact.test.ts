import { describe, expect, it } from 'vitest';
import { chat, isFinished, PLATFORMS } from '../../support/chat.ts';
import { startFakeModel } from '../../support/fake-model.ts';
import { HOW_TO_PAGES } from '../../support/how-to-pages.ts';
import { LAKE_PAGES, LAKE_QUESTION } from '../../support/lake.ts';

const SUMMARY = '多波束声呐';
const CRANE = '查一下 示例鹤长什么样';
const pictureOf = ({ raw }) => raw.link_preview_options?.url ?? raw.embeds?.[0].image?.url;

describe.each(PLATFORMS)('cards on %s', (_, startFake) => {
  it('are compact in a group until Details is pressed, and full in a DM or by a setting', async () => {
    const { fake, ask, turn, command } = await chat(startFake);
    const card = await ask();
    const compact = card.text;
    expect(compact).not.toMatch(new RegExp(`🔎|${SUMMARY}`));
    await turn(card, '详情');
    expect(card.text).toContain(SUMMARY);
    await turn(card, '▶');
    await turn(card, '◀');
    await turn(card, '收起');
    expect(card.text).toBe(compact);

    const dm = await ask(undefined, { dm: true });
    expect([dm.text, dm.buttons]).toEqual([expect.stringContaining(SUMMARY), ['▶ 1/2', '深入研究', '导出', '⋯']]);
    await command('settings', '卡片 簡潔', { dm: true });
    expect((await ask(undefined, { dm: true })).buttons).toEqual(['▶ 1/2', '详情', '⋯']);
    expect(fake.messages.filter(({ chatId }) => chatId === card.chatId)).toEqual([card]);
  });

  it('can be expanded and paged while a language model writes', async () => {
    let write = (_) => {};
    const written = new Promise((resolve) => (write = resolve));
    const model = await startFakeModel(() => written);
    const { fake, answerTo, turn } = await chat(startFake, { settings: () => model.env });
    const card = await answerTo(fake.say(`查一下 ${LAKE_QUESTION}`), isFinished);
    expect(card.buttons).toEqual(['▶ 1/2', '详情']);
    await turn(card, '详情');
    expect(card.text).toContain(SUMMARY);
    write({ fault: 400 });
    await fake.until(() => card.buttons.includes('⋯'));
  });

  it("show the best page's picture in the same message, when asked to see something", async () => {
    const { fake, ask } = await chat(startFake, { pages: [...LAKE_PAGES, ...HOW_TO_PAGES] });
    expect(pictureOf(await ask(CRANE))).toBe('https://birds.example/photos/crane.jpg');
    expect(fake.messages).toHaveLength(1);
    expect(pictureOf(await ask('查一下 示例鹤体长'))).toBeUndefined();
  });
});
