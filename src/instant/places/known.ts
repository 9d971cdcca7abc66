import type { Localised } from '../../base/lang.ts';
import { fold } from '../../base/text.ts';
import { CHINESE_CITIES, CITIES } from './cities.ts';

export interface KnownPlace {
  name: Localised;
  timeZone: string;
  latitude?: number;
  longitude?: number;
}

interface KnownPlaces {
  /** By folded name. */
  cities: Map<string, KnownPlace>;
  /** Countries and regions, with the cities that stand for them. */
  regions: Map<string, KnownPlace[]>;
}

let built: KnownPlaces | undefined;

function build(): KnownPlaces {
  const { cities, regions }: KnownPlaces = { cities: new Map(), regions: new Map() };
  for (const row of CITIES.trim().split('\n')) {
    const [timeZone = '', entries = ''] = row.split(': ');
    for (const entry of entries.split('; ')) {
      const [english = [], chinese = [], [latitude] = [], [longitude] = [], standsFor = []] = entry
        .split(/[|>]/)
        .map((field) => field.split(','));
      const names = fold([...chinese, ...english].join()).split(',');
      const name = { 'zh-CN': names[0] ?? '', 'zh-TW': chinese.at(-1) ?? '', en: english[0] ?? '' };
      const place = { name, timeZone, latitude: Number(latitude), longitude: Number(longitude) };
      for (const spelling of names) cities.set(spelling, place);
      for (const region of standsFor) regions.set(region, [...(regions.get(region) ?? []), place]);
    }
  }
  for (const name of CHINESE_CITIES.split(/\s+/)) {
    cities.set(name, { name: { 'zh-CN': name, 'zh-TW': name, en: name }, timeZone: 'Asia/Shanghai' });
  }
  return { cities, regions };
}

/** Built on first use. */
export function knownPlaces(): KnownPlaces {
  built ??= build();
  return built;
}

let spellings: Record<string, string[]> | undefined;

/** Every known name, also with 市, 县 or 省, by its plain form: the vocabulary of a scanner. */
export function placeNames(): Record<string, string[]> {
  if (spellings) return spellings;
  const { cities, regions } = knownPlaces();
  spellings = Object.create(null) as Record<string, string[]>;
  for (const name of [...cities.keys(), ...regions.keys()])
    spellings[name] = /^[a-z]/.test(name) ? [name] : [name, `${name}市`, `${name}县`, `${name}省`];
  return spellings;
}

/** A city, or those that stand for a country or region. */
export function placesCalled(name: string): KnownPlace[] {
  const { cities, regions } = knownPlaces();
  const city = cities.get(name);
  return city ? [city] : (regions.get(name) ?? []);
}
