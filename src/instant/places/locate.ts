import { defineTexts } from '../../base/lang.ts';
import { fold, hasHan } from '../../base/text.ts';
import { type Coordinates, geocoding } from '../../engines/providers/open-meteo.ts';
import { aside, cannot } from '../format.ts';
import type { InstantContext, InstantReply } from '../kind.ts';
import { knownPlaces, placesCalled } from './known.ts';
import type { PlaceMention } from './mention.ts';

export interface LocatedPlace extends Coordinates {
  /** With its region, where the choice was the geocoder's. */
  label: string;
  timeZone?: string;
}

const TEXTS = defineTexts({
  'zh-CN': (name: string) => `没有找到地点“${name}”。请改用附近的城市或英文名；要搜索网页，请给问题加上引号`,
  'zh-TW': (name) => `找不到地點「${name}」。請改用附近的城市或英文名；要搜尋網頁，請替問題加上引號`,
  en: (name) =>
    `No place called "${name}" was found. Try a city nearby, or put the question in quotes to search the web`,
});

export const noSuchPlace = ({ typed }: PlaceMention, { lang }: InstantContext): InstantReply =>
  cannot(TEXTS[lang](typed));

/** The geocoder has one Chinese spelling of each place, with or without 市, in either script. */
function spellingsOf({ name, typed }: PlaceMention): string[] {
  if (!hasHan(name)) return [name];
  const stem = name.length > 2 ? name.replace(/[市县区镇]$/, '') : name;
  // Three characters or more match by prefix.
  return [
    ...new Set([
      stem,
      ...(stem.length < 3 ? [stem === name ? `${stem}市` : name] : []),
      ...(fold(typed) === name ? [typed] : []),
    ]),
  ];
}

/** Where a place is. Null when there is no such place, and undefined when the geocoder fails. */
export async function locate(
  mention: PlaceMention,
  { ask, lang }: InstantContext,
): Promise<LocatedPlace | null | undefined> {
  const { name, typed, within, known } = mention;
  const [city] = known ? placesCalled(name) : [];
  if (city?.latitude !== undefined && city.longitude !== undefined) {
    const label = knownPlaces().cities.has(name) ? city.name[lang] : city.name[lang] + aside(typed, lang);
    return { label, latitude: city.latitude, longitude: city.longitude, timeZone: city.timeZone };
  }
  const language = hasHan(name) ? 'zh' : 'en';
  const replies = await Promise.all(
    spellingsOf(mention).map((spelling) => ask(geocoding, { name: spelling, language })),
  );
  // With one spelling unanswered, a village could win over the city.
  if (replies.some(({ status }) => status === 'failed')) return undefined;
  const places = replies.flatMap(({ data = [] }) => data).filter(({ country_code }) => !city || country_code === 'CN');
  const isWithin = ({ admin1 = '', country = '', country_code = '' }) =>
    [admin1, country, country_code].some((region) => fold(region).startsWith(within ?? ''));
  const inside = places.filter(isWithin);
  // A state's abbreviation or a country's short name matches no field.
  const candidates = inside.length || (within?.length ?? 0) > 3 ? inside : places;
  const exact = candidates.filter((place) => fold(place.name) === name && place.population);
  const [best] = (exact.length && language === 'en' ? exact : candidates).sort((a, b) => b.population - a.population);
  // A real city that the geocoder spells otherwise is left to a search.
  if (!best || (city && !best.population)) return city ? undefined : null;
  const region = [
    ...new Set([best.admin1, best.country_code === 'CN' && language === 'zh' ? '' : best.country]),
  ].filter((part) => part && part !== best.name);
  const label = best.name + (region.length ? aside(region.join(lang === 'en' ? ', ' : '，'), lang) : '');
  return { label, latitude: best.latitude, longitude: best.longitude, timeZone: best.timezone };
}
