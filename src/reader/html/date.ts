import { findDay, findFullDay } from '../../base/dates.ts';
import { DAY } from '../../base/time.ts';
import type { Kind } from './kind.ts';
import { type Item, isType, stringOf } from './linked-data.ts';
import { type Block, closest, type Outline } from './outline.ts';

const WRITING = /Article|Posting|Report|Question|Recipe|HowTo|Blog/;
const DATE_META =
  /publish(?:ed)?[-_:]?(?:time|date|at|on)?$|pub_?(?:date|time)|^(?:dc\.|dcterms\.|sailthru\.|citation_(?:publication_)?)?(?:date|created|issued)(?:\.\w+)?$|release_date|create_at/;
const PUBLISHED =
  /\b(?:published|posted|asked|written|created)\b|[发發][布佈表稿帖]|[时時][间間][:：]|日期[:：]|[来來]源[:：]/i;
const UPDATED = /updated|modified|edited|reviewed|更新|修改|[编編][辑輯]于/i;
const UNRELATED =
  /join|regist|member since|last (?:visit|seen|active)|it is currently|[注註][册冊]|最后登录|加入|今天是|出生|截止|expires|deadline/i;
const RELATIVE =
  /\bago\b|前(?![\u4e00-\u9fff])|(?:[昨今前]天|yesterday|today|\d[日号]),? ?(?:at )?\d\d?:\d\d|^(?:刚刚|昨天)$/i;
const MAX_DATELINE = 200;

export interface Setting {
  outline: Outline;
  data: Item[];
  kind: Kind | 'listing';
  headline: number;
  main: Block[];
  url: string;
  now: number;
}

const firstOf = <T>(items: Iterable<T>, read: (item: T) => string | undefined | false): string | undefined => {
  for (const item of items) {
    const day = read(item);
    if (day) return day;
  }
  return undefined;
};

function declaredDay({ outline, data }: Setting): string | undefined {
  return (
    firstOf(data, (item) => isType(item, WRITING) && findFullDay(stringOf(item.datePublished ?? item.dateCreated))) ??
    firstOf(
      outline.meta,
      ([name, value]) => DATE_META.test(name) && findFullDay(value.replace(/^(\d{4})(\d\d)(\d\d)/, '$1-$2-$3')),
    )
  );
}

function printedDay({ outline: { blocks, stamps }, headline, main, kind, now }: Setting): string | undefined {
  const start = main[0] ? blocks.indexOf(main[0]) : headline;
  const end = main.length ? blocks.indexOf(main.at(-1) as Block) : headline;
  const stamped = new Map(stamps.toReversed().map(({ at, value }) => [at, value]));
  const range = (from: number, to: number): number[] =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => from + Math.sign(to - from) * i);
  const top = headline >= 0 && Math.abs(start - headline) < 60 ? headline : start;
  const near = [...range(top, Math.max(top + 8, start + 2)), ...range(top - 1, top - (top === headline ? 3 : 8))];
  const read = (at: number, labelled: boolean): string | undefined | false => {
    const block = blocks[at];
    if (!block || (at === headline && !block.cells) || block.code || (block.size > MAX_DATELINE && !block.cells))
      return false;
    const { text } = block;
    const label = text.length < 25 && (blocks[at - 1]?.size ?? 99) < 25 ? `${blocks[at - 1]?.text} ${text}` : text;
    const published = PUBLISHED.exec(label);
    if (!published && (labelled || UNRELATED.test(label) || /[。，]|[a-z]{3}\.$/.test(text))) return false;
    const from = published ? label.slice(published.index) : text;
    return (
      findFullDay(from) ??
      findFullDay(text) ??
      findFullDay(stamped.get(at) ?? '') ??
      (RELATIVE.test(text) && findDay(text, now))
    );
  };
  const fresh = near.filter((at) => !UPDATED.test(blocks[at]?.text ?? '') || PUBLISHED.test(blocks[at]?.text ?? ''));
  return (
    firstOf(fresh, (at) => read(at, false)) ??
    firstOf(near, (at) => read(at, false)) ??
    firstOf(range(end - 2, end + 6), (at) => read(at, kind === 'other' && !/\d:\d\d/.test(blocks[at]?.text ?? '')))
  );
}

const addressDay = (url: string): string | undefined =>
  findFullDay(/[/_t-]((?:19|20)\d\d)[/-]?(\d\d)[/-]?(\d\d)(?!\d)/.exec(url)?.slice(1).join('-') ?? '');

export function publishedDay(setting: Setting): string | null {
  const { kind, data, url, now, outline } = setting;
  if (kind === 'product' || kind === 'listing') return null;
  const declared = declaredDay(setting);
  const printed = printedDay(setting);
  const sameMoment = declared && printed && Math.abs(Date.parse(declared) - Date.parse(printed)) <= DAY;
  const day = (sameMoment ? printed : declared) ?? printed ?? addressDay(url);
  return day && Date.parse(day) <= now + DAY ? day : null;
}
