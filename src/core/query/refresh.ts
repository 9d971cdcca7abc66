import * as en from '../../nlp/lexicon/en/refresh.ts';
import * as zh from '../../nlp/lexicon/zh/refresh.ts';
import { oneOf } from '../../nlp/patterns.ts';
import { holdsAny } from '../../nlp/word-list.ts';
import { withoutLeadIn } from './lead-in.ts';
import { cut, head, tidy } from './phrase.ts';

const AGAIN = oneOf(zh.SEARCH_AGAIN, en.SEARCH_AGAIN);
const REFRESH = oneOf(zh.REFRESH, en.REFRESH);
const ALONE = new RegExp(`^/?(?:${AGAIN}|${REFRESH})[吧 .!。]*$`);
const BEFORE_QUESTION = new RegExp(`^(?:${AGAIN}(?:[ ,:]+|(?<=一下))|${REFRESH} ?:)`);
/** In group talk, 重新查一下吧 may be said to a person, so there the words need a space or a colon after them. */
const IN_GROUP_TALK = new RegExp(`^${oneOf(zh.SEARCH_AGAIN)}[ :]+|^${AGAIN} ?:`);

/** 再 is also a lead-in, so the message is tried as typed first. */
const formsOf = (message: string, addressed: boolean): string[] => [message, withoutLeadIn(message, addressed)];

/** The message only asks for the last question to be searched again. */
export const isRefresh = (message: string): boolean =>
  formsOf(message, true).some((form) => ALONE.test(head(tidy(form))));

/** The question after words that ask for a new search, as in 重新查 今日金价. */
export function questionToRefresh(message: string, addressed: boolean): string | undefined {
  if (!holdsAny(head(message), zh.SEARCH_AGAIN, en.SEARCH_AGAIN, zh.REFRESH, en.REFRESH)) return undefined;
  const found = formsOf(message, addressed).map((form) => cut(form, addressed ? BEFORE_QUESTION : IN_GROUP_TALK));
  const question = tidy(found.find(Boolean)?.rest ?? '');
  return question && !isRefresh(message) ? question : undefined;
}
