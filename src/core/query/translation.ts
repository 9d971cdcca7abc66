import type { Lang } from '../../base/lang.ts';
import { oneLine } from '../../base/text.ts';
import { foldAligned } from '../../nlp/letters.ts';
import { withoutLeadIn } from './lead-in.ts';
import { cut, cutEnd, sequence, tidy } from './phrase.ts';
import { withoutCourtesy } from './small-talk.ts';

const TARGET = '(?<target>英[文语]|繁体(?:中文)?|(?:简体)?中文|汉语|english|(?:traditional |simplified )?chinese)';
const TRANSLATE = sequence(
  '^(?:把?这[段句条个]?话? ?)?(?:翻译(?:一?下)?|翻一下|翻(?=成)|translate\\b(?: (?:this|that|it))?)(?:这[段句条个]话?)?',
  `(?:(?:[成为到]| (?:in)?to )${TARGET})?(?:一下)?[吧呗]?(?:[.!。]*$| ?: ?)`,
);

/** The text may also stand within the request: 把…翻译成英文, "translate … to Chinese". */
const BEFORE_TEXT = /^(?:把|将|翻译(?:一?下)? |translate )/;
const AFTER_TEXT = sequence(`(?: ?翻译?[成为]| (?:in)?to )${TARGET}[.!。]*$`);

export interface TranslationRequest {
  /** Undefined when the message names none. */
  target?: Lang;
  /** What follows a colon. Empty when the message that is replied to is meant. */
  text: string;
}

function langCalled(name: string): Lang {
  if (/英|english/.test(name)) return 'en';
  return /繁|traditional/.test(name) ? 'zh-TW' : 'zh-CN';
}

function withTextInside(message: string): TranslationRequest | undefined {
  const opened = cut(message, BEFORE_TEXT);
  const closed = cutEnd(opened?.rest ?? message, AFTER_TEXT);
  const name = closed?.match.groups?.target;
  const isRequest = closed ? opened || /翻/.test(closed.match[0]) : /^翻/.test(opened?.match[0] ?? '');
  const text = (closed ?? opened)?.rest.trim();
  // 怎么把网页翻译成中文 asks how it is done.
  if (!isRequest || !text || (!opened && /^(?:怎[么麼样樣]|如何)/.test(text))) return undefined;
  return { target: name ? langCalled(name) : undefined, text };
}

/** As it was typed, with its lines and its closing marks. */
const afterColon = (text: string): string =>
  text
    .slice(foldAligned(text).indexOf(':') + 1)
    .split('\n')
    .map(oneLine)
    .filter(Boolean)
    .join('\n');

/**
 * 翻译一下, 翻译成英文：…, "translate this".
 * `canTranslate`: without a model, a request with its text inside is better left to a search.
 */
export function translationRequest(text: string, canTranslate = false): TranslationRequest | undefined {
  const line = oneLine(text);
  if (!/翻|translate/.test(foldAligned(line))) return undefined;
  const message = tidy(withoutCourtesy(withoutLeadIn(line, true)));
  const found = cut(message, TRANSLATE);
  if (!found) return canTranslate ? withTextInside(message) : undefined;
  const name = found.match.groups?.target;
  return { target: name ? langCalled(name) : undefined, text: found.rest && afterColon(text) };
}
