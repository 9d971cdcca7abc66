// All of these read folded text.
import * as en from '../../../nlp/lexicon/en/junk.ts';
import * as zh from '../../../nlp/lexicon/zh/junk.ts';
import { anyOf, wordsPattern } from '../../../nlp/patterns.ts';

interface PhraseKind {
  phrases?: string[];
  pattern?: RegExp;
}

/** Counts the kinds of phrase in a text. A page must show several, since any one also occurs in honest writing. */
function counter(kinds: PhraseKind[]): (folded: string) => number {
  const kindOf = new Map(kinds.flatMap((kind) => kind.phrases?.map((phrase) => [phrase, kind] as const) ?? []));
  const anyPhrase = wordsPattern([...kindOf.keys()], 'g');
  return (folded) => {
    const found = folded.match(anyPhrase)?.map((phrase) => kindOf.get(phrase));
    return kinds.filter((kind) => found?.includes(kind) || kind.pattern?.test(folded)).length;
  };
}

type SellingKind = keyof typeof en.SELLING;
const WITH_FIGURES: Partial<Record<SellingKind, RegExp>> = { stock: /\bonly \d+ left\b|仅剩 ?\d/, offer: /\d% off\b/ };

export const selling = counter(
  (Object.keys(en.SELLING) as SellingKind[]).map((kind) => ({
    phrases: [...en.SELLING[kind], ...zh.SELLING[kind]],
    pattern: WITH_FIGURES[kind],
  })),
);

export const padding = counter([
  ...[...en.PADDING, ...zh.PADDING].map((phrases) => ({ phrases })),
  {
    pattern:
      /(?:很多|许多|不少)的?(?:人|朋友|网友|小伙伴)们?[都还也]{0,2}(?:不太?(?:知道|清楚|了解|明白)|想知道|很好奇)/,
  },
  { pattern: /以上就是.{0,40}(?:内容|介绍|解答)/ },
  { pattern: /希望.{0,8}帮[助到]/ },
]);

export const MACHINE_SLIP = new RegExp(
  `^(?:i['’]m sorry, )?(?:${wordsPattern([...en.MACHINE_SLIP, ...zh.MACHINE_SLIP]).source})`,
  'm',
);

/** A copy's own notice of where it was taken from. */
export const MIRROR_NOTICE = anyOf(
  /^from wikipedia, the free encyclopedia|^维基百科,自由的百科全书/m,
  /not affiliated with stack ?overflow|(?:answers?|questions?|content) (?:is |are |was )?(?:collected|taken) from stack ?overflow/,
  /(?:内容|本文|问题)(?:来源于|来自|翻译自|收集自)[: ]{0,2}stack ?overflow|在 ?stack ?overflow ?上找到一个类似的问题/,
);

const PAID = wordsPattern(zh.SPONSORED).source;

/** A page's own word that it was paid for. */
export const SPONSOR_NOTICE = anyOf(
  new RegExp(`^\\[?(?:${wordsPattern(en.SPONSORED).source})|[[(]sponsored[\\])]`, 'm'),
  /this (?:post|article|review|video|content) (?:is|was) (?:sponsored|paid for|brought to you)/,
  /本(?:文|篇|期|视频)(?:内容)?由[^。\n]{1,20}(?:赞助|冠名|特约)/,
  new RegExp(`本[文篇](?:[为是系]|含有?|包含)(?:商业|品牌|付费)?(?:${PAID}|合作)|[【[](?:${PAID})[】\\]]`),
);
