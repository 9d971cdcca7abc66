import type { Answer, Quote, Result } from '../../base/answer.ts';
import type { Lang } from '../../base/lang.ts';
import { quoteBlocks } from '../../base/quote-blocks.ts';
import { oneLine } from '../../base/text.ts';
import type { Line } from '../../base/view.ts';
import { GRADE_NAMES, LABELS, translationText } from '../../base/wording.ts';
import { caveatLines, failureLines, removalLines } from '../card/caveats.ts';
import { footerLines } from '../card/footer.ts';
import { answerLines, cautionLines, pictureLines, unansweredLines } from '../card/lead.ts';
import { citations } from '../card/quote.ts';
import { describeDetails, summaryOf } from '../card/result.ts';
import { TEXTS } from '../card/texts.ts';
import { verdictLines, verdictText } from '../card/verdict.ts';
import { readyLines } from '../ready-lines.ts';
import type { RichCard, RichQuote, RichResult } from './model.ts';

const CITING = { most: 5, linked: true };
const REMOVED_URL_LENGTH = 120;

function richQuote(answer: Answer, quote: Quote, lang: Lang, side?: RichQuote['side']): RichQuote {
  const first = answer.results[(quote.sources[0] ?? 0) - 1];
  const blocks = quoteBlocks(quote);
  // A row says little without the title of its page, which gives the year or the place.
  const title = blocks[0]?.type === 'table' && first && oneLine(first.title);
  const credit = [title, first?.site, side ? first?.publishedAt : quote.asOf].filter(Boolean).join(' · ');
  return {
    side,
    blocks,
    citations: citations(answer, quote, CITING),
    credit,
    translation: translationText(quote, lang) || undefined,
  };
}

function quotesOf(answer: Answer, lang: Lang): RichQuote[] {
  const sides = (['refuting', 'supporting'] as const).flatMap((side) =>
    (answer.verdict?.[side] ?? []).map((quote) =>
      richQuote(answer, quote, lang, { supports: side === 'supporting', name: TEXTS[lang][side] }),
    ),
  );
  return [...sides, ...(answer.answer?.quotes ?? []).map((quote) => richQuote(answer, quote, lang))];
}

function richResult(result: Result, lang: Lang): RichResult {
  const { title, url, site, publishedAt, details, grade, labels } = result;
  return {
    title: oneLine(title) || url,
    url,
    facts: [site, publishedAt, ...(details ? describeDetails(details, lang) : [])].flatMap((fact) => fact || []),
    grade,
    gradeName: GRADE_NAMES[lang][grade],
    labels: labels.map((label) => LABELS[lang][label]),
    summary: summaryOf(result, lang),
  };
}

/** What the chat card has above its quotes. */
function leadOf(answer: Answer, lang: Lang): Line[] {
  return [
    ...pictureLines(answer, lang),
    ...unansweredLines(answer, lang),
    ...(answer.claims ? verdictLines(answer, lang, CITING, false) : []),
    ...answerLines({ ...answer, answer: answer.answer && { ...answer.answer, quotes: [] } }, lang, CITING),
  ];
}

/** Until the pages are read it has no quotes, since those of the first card come from snippets. */
export function richCard(answer: Answer, lang: Lang, timeZone?: string): RichCard {
  const { status, finished, verdict, claims } = answer;
  const lead = readyLines(answer);
  if (lead)
    return {
      status,
      finished,
      lang,
      lead,
      failure: [],
      quotes: [],
      notes: [],
      results: [],
      removed: [],
      caveats: [],
      footer: [],
    };
  return {
    status,
    finished,
    lang,
    failure: status === 'ok' ? [] : failureLines(answer, lang, timeZone),
    verdict: verdict && !claims ? { verdict: verdict.verdict, text: verdictText(answer, lang) } : undefined,
    lead: finished ? leadOf(answer, lang) : [],
    quotes: finished && !claims ? quotesOf(answer, lang) : [],
    notes: finished ? cautionLines(answer, lang) : [],
    results: answer.results.map((result) => richResult(result, lang)),
    removed: removalLines(answer, lang, Infinity, REMOVED_URL_LENGTH),
    caveats: finished ? caveatLines(answer, lang, timeZone) : [],
    footer: status === 'refused' ? [] : footerLines(answer, lang),
  };
}
