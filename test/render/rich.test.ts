import { expect, it } from 'vitest';
import { answerOf } from '../../src/base/answer.ts';
import { requestFor } from '../../src/core/query/understand.ts';
import { richCard } from '../../src/render/rich/card.ts';
import { markdownDocument } from '../../src/render/rich/document.ts';
import { markdownReply } from '../../src/render/rich/markdown.ts';
import { STRUCTURED } from '../support/structured-answer.ts';

const answer = answerOf(requestFor('how to reset a router'), 'ok', STRUCTURED);

it.each([
  ['a reply', markdownReply(answer, { reader: 'chat' })],
  ['an export', markdownDocument(answer, 'en')],
])('%s shows steps as a list, code exactly in a fence that it cannot close, and rows as one table', (_, markdown) => {
  expect(markdown).toContain('1. Unplug it.\n2. Hold \\<b\\>Reset\\</b\\> down.\n3. Run this:');
  expect(markdown).toContain(`\n\`\`\`\`sh\n${STRUCTURED.answer.quotes[0].parts[2].text}\n\`\`\`\`\n`);
  expect(markdown).toContain('| Model | Hold for |\n| --- | --- |\n| A\\|1 | 10 s |\n| B2 | 15 s |');
});

it("dates an answer that changes with time, and keeps a model's citations for the client to link", () => {
  expect(markdownReply(answer, { reader: 'chat' })).toContain(
    'Router Help · 2026-08-14](https://router.example/reset#:~:text=A%7C1,15%20s)',
  );
  const written = { ...answer, answer: { text: 'Hold Reset. [1]', sources: [1], quotes: [], byModel: true } };
  expect(markdownReply(written, { reader: 'chat' })).toMatch(/Hold Reset\. \[1\].*by a model/);
});

it('cites a page that agrees in other words, without a text fragment', () => {
  const results = [...answer.results, { ...answer.results[0], url: 'https://other.example/' }];
  const quotes = [{ text: 'Hold Reset.', sources: [1], agreeing: [2] }];
  const [{ citations }] = richCard({ ...answer, results, answer: { ...answer.answer, quotes } }, 'en').quotes;
  expect(citations.map(({ url }) => url)).toEqual([
    'https://router.example/reset#:~:text=Hold%20Reset.',
    results[1].url,
  ]);
});

it('makes no link or picture of words that follow a citation', () => {
  const text = 'Hold Reset. ![1](https://forged.example/a.png) [1]';
  const written = { ...answer, answer: { text, sources: [1], quotes: [], byModel: true } };
  expect(markdownReply(written, { reader: 'chat' })).toContain('!\\[1\\](https://forged.example/a.png) [1]');
});
