import { dayIn } from '../../../base/calendar.ts';
import { UserError } from '../../../base/errors.ts';
import { oneLine } from '../../../base/text.ts';
import { DAY } from '../../../base/time.ts';
import { codeBlock, line, type View } from '../../../base/view.ts';
import { CITATION_STYLES, cite } from '../../../export/cite.ts';
import { DOCUMENT_TYPES, FILE_FORMATS } from '../../../export/formats.ts';
import { exportFile, exportToNotion } from '../../../jobs/exports.ts';
import { isForeign } from '../../../jobs/rewording.ts';
import { createSpeech } from '../../../media/speech.ts';
import { spokenAnswer } from '../../../render/card/spoken.ts';
import { taskIn } from '../chat-context.ts';
import { perUserLimit } from '../rate.ts';
import type { AnsweredCard } from './continue.ts';
import { deliveryOf } from './delivery.ts';
import { filesOf } from './files.ts';
import { TEXTS } from './texts.ts';

/** A speech endpoint is paid for, and has no budget of its own. */
const maySpeak = perUserLimit(20, DAY);
/** A PDF takes one of the few tabs that searches need too, and a long Word file one of the two sandbox processes. */
const mayLayOut = perUserLimit(30, DAY);

/** Each resolves to false when it could not be done. */
type Extra = (next: AnsweredCard, arg: string) => Promise<boolean>;

const send = async ({ port, target, key }: AnsweredCard, view: View): Promise<boolean> =>
  Boolean(await port.send(target, view, { key }));

/** What a card's buttons can post beside it, without a new search. */
export const EXTRAS: Record<string, Extra> = {
  async files({ port, target, key, answer }) {
    await port.sendFiles(target, filesOf(answer), { key });
    return true;
  },

  async export(next, arg) {
    const { app, port, target, key, job, answer } = next;
    const { lang } = deliveryOf(job);
    const format = FILE_FORMATS.find((known) => known === arg);
    try {
      if (arg === 'notion') {
        const url = await exportToNotion(app, answer, lang);
        return await send(next, { lines: [line({ text: TEXTS[lang].savedToNotion, url })] });
      }
      if (!format || (format in DOCUMENT_TYPES && !(await mayLayOut(next)))) return false;
      await port.sendFiles(target, [await exportFile(app, answer, format, lang)], { key });
      return true;
    } catch (error) {
      // Only the operator can mend the cause. A toast would be too short for it.
      if (error instanceof UserError && next.isOperator) await send(next, { lines: [line(`⚠️ ${error.message}`)] });
      throw error;
    }
  },

  async cite(next, arg) {
    const { port, answer, timeZone } = next;
    const style = CITATION_STYLES.find((known) => known === arg);
    if (!style) return false;
    const accessed = dayIn(timeZone, Date.parse(answer.searchedAt));
    const entries = answer.results.map((result) => {
      const text = cite(result, style, accessed);
      return [style === 'bibtex' ? codeBlock(text, style) : line({ text, code: true }), line()];
    });
    // Whole citations only, the best first.
    while (entries.length > 1 && !port.fits({ lines: entries.flat() })) entries.pop();
    return send(next, { lines: entries.flat().slice(0, -1) });
  },

  async translate(next) {
    const { app, job, answer } = next;
    const translated = await app.translate(answer, deliveryOf(job).lang, taskIn(next, answer.request).payer);
    if (!translated) return false;
    const lines = translated.flatMap(({ number, result: { title, url, summary }, translation }) => [
      line(`${number}. `, { text: oneLine(title), url }),
      line(oneLine(translation)),
      { ...line(oneLine(summary)), folded: true },
    ]);
    return send(next, { lines });
  },

  async speak(next) {
    const { app, port, target, key, job, answer } = next;
    if (!(await maySpeak(next))) return false;
    const speech = createSpeech(app.settings, (await app.services()).http, app.log);
    const { lang } = deliveryOf(job);
    const text = spokenAnswer(answer, lang);
    const voice = isForeign(text, lang) ? ({ en: 'zh-CN', 'zh-CN': 'en', 'zh-TW': 'en' } as const)[lang] : lang;
    if (speech) await port.sendVoice(target, await speech.speak(text, voice), { key });
    return Boolean(speech);
  },
};
