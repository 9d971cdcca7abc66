import type { RemovalReason } from '../../../base/answer.ts';
import { knownKind } from '../sites.ts';
import { MACHINE_SLIP, MIRROR_NOTICE, SPONSOR_NOTICE } from './cues.ts';
import type { Entry } from './entry.ts';
import { sizeOf } from './substance.ts';

const AD_LINK =
  /^https?:\/\/(?:[\w-]+\.)*(?:bing\.com\/acli?c?k|baidu\.com\/(?:baidu|adrc)\.php|duckduckgo\.com\/y\.js|google\.com\/aclk|sogou\.com\/bill_|(?:googleadservices\.com|doubleclick\.net|yabs\.yandex\.\w+|simba\.taobao\.com|e\.so\.com)\/)/;
/** On a marketplace: a product, or a list of them. Its help pages and news are not for sale. */
const MARKETPLACE_WARE =
  /\/\/(?:item|detail|product|list|search|mall|s)\.|\/(?:dp|gp\/product|itm|ip|listing|item|goods|offer|product-detail|s|sch|jiage|chanpin|hprm|phb|list)[/?.]/;
const SHOP_ADDRESS = /\/\/(?:shop|store)\.|\/(?:products?|collections|shop|store|goods|item)\/./;
const PRICE = /[$£€¥￥] ?\d|\d ?元/;

/** Kinds of selling phrase that make a sales page, and the most text that it may have for each. */
const SALES = { kinds: 4, sizePerKind: 1000 };
/** Kinds of selling phrase that make an article an advertorial. */
const PITCH_KINDS = 3;

export const isAd = (url: string): boolean => AD_LINK.test(url);

export function isSalesPage({ kind, landing, pitch, sample, text, read }: Entry): boolean {
  if (kind === 'shop') return MARKETPLACE_WARE.test(landing);
  if (!read || kind) return false;
  if (SHOP_ADDRESS.test(landing) && (pitch > 0 || PRICE.test(sample))) return true;
  return pitch >= SALES.kinds && sizeOf(text) <= pitch * SALES.sizePerKind;
}

/** What the page's own text shows it to be. Well-known sites are never removed on this evidence. */
export function junkByContent(entry: Entry): RemovalReason | undefined {
  if (!entry.read || entry.hit.content || knownKind(entry.host)) return undefined;
  if (MIRROR_NOTICE.test(entry.foldedSample)) return 'mirror';
  return entry.filler || (MACHINE_SLIP.test(entry.foldedSample) && !/\bai\b|gpt|模型/i.test(entry.title))
    ? 'content-farm'
    : undefined;
}

/** Why a page that is kept counts as promotion, if it does. */
export function promotionOf(entry: Entry): string | undefined {
  if (entry.fetchResult?.status === 'ok' && entry.fetchResult.page.flags.includes('affiliate'))
    return 'affiliate links';
  if (SPONSOR_NOTICE.test(entry.foldedSample)) return 'says that it is sponsored';
  if (entry.kind === 'shop' ? MARKETPLACE_WARE.test(entry.landing) : entry.pitch >= PITCH_KINDS) return 'sells';
  return undefined;
}
