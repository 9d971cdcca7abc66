import { hasHan, oneLine } from '../../../../base/text.ts';
import { foldAligned } from '../../../../nlp/letters.ts';
import * as en from '../../../../nlp/lexicon/en/research.ts';
import * as zh from '../../../../nlp/lexicon/zh/research.ts';
import { oneOf } from '../../../../nlp/patterns.ts';
import { readQuestion } from '../../../rank/relevance/question.ts';
import { questionsIn } from '../plan/split.ts';

/** A part of a question that stands for something unnamed, such as "the director of X". */
export interface Description {
  /** Asks for its name. */
  query: string;
  /** A `place` is smaller than a province. */
  kind: 'person' | 'country' | 'province' | 'place' | 'other';
  /** Folded words that stand near the name on a page. */
  cues: string[];
  /** The question with the name in place of the description. */
  withName(name: string): string;
}

const MAX_LENGTH = 300;
const ROLES: Record<Description['kind'], Record<string, string[]>> = {
  country: {},
  province: {},
  person: { ...zh.PERSON_ROLES, ...en.PERSON_ROLES },
  place: { ...zh.PLACE_ROLES, ...en.PLACE_ROLES },
  other: { ...zh.OTHER_ROLES, ...en.OTHER_ROLES },
};
/** The words for every relation that has a name at its other end. */
export const RELATION_WORDS = Object.values(ROLES).flatMap((roles) => Object.entries(roles).flat(2));
const KINDS = ['person', 'country', 'province', 'place', 'other'] as const;

const rolesOf = (words: typeof zh | typeof en): string =>
  oneOf(Object.keys({ ...words.PERSON_ROLES, ...words.PLACE_ROLES, ...words.OTHER_ROLES }));
const nounsOf = (words: typeof zh | typeof en): string => oneOf(...Object.values(words.CLAUSE_NOUNS));

const CHINESE = [
  new RegExp(`^(?:(?!的).){2,30}?(?:的(?:现任|首任|第一任)?|》) ?(?<noun>${rolesOf(zh)})`),
  new RegExp(
    `^(?:(?!的).){0,30}${oneOf(zh.CLAUSE_VERBS)}(?:(?!的).){0,30}的(?:那[个位家所部])?(?<noun>${nounsOf(zh)}|${rolesOf(zh)})(?![口均数民物会])`,
  ),
  new RegExp(`^(?:(?!的).){2,30}?(?<noun>${rolesOf(zh)})(?=的|是哪|出生|毕业|多大|今年|有多|在哪)`),
];

// The English patterns are for the text as typed, because capitals show where a name ends.
const NAME = String.raw`(?:the )?(?:["“][^"”]+["”]|[\p{Lu}\d][\p{L}\d.'’&-]*(?: (?:(?:of|the|a|an|de|in|and) )*[\p{Lu}\d][\p{L}\d.'’&-]*)*)`;
const ROLE = `(?:${oneOf(en.ROLE_ADJECTIVES)} )?(?<noun>${rolesOf(en)}|CEO)`;
const CLAUSE = `[Tt]he (?<noun>${nounsOf(en)}) `;
const ENGLISH = [
  `[Tt]he ${ROLE} of (?:the (?:\\p{Ll}+ ){1,2})?${NAME}`,
  `(?<= )${NAME}(?<=['’]s?) ${ROLE}`,
  `${CLAUSE}(?:${oneOf(en.RELATIVE_PRONOUNS)} )?${NAME} ${oneOf(en.CLAUSE_ENDINGS)}`,
  `${CLAUSE}(?:that|who|which) (?:\\p{Ll}+ ){1,5}${NAME}`,
  // Without capitals, the name ends at the question's last word.
  String.raw`(?<=^(?:where|when) \w+ )the ${ROLE} of .+(?= \w+\??$)`,
  String.raw`(?<=^how (?:old|tall|rich|big|large) \w+ )the ${ROLE} of [^?]+`,
].map((source) => new RegExp(source, 'u'));

const ASKS_HOW = new RegExp(`的人${oneOf(zh.ASKS_HOW)}`);
const IDENTITY = new RegExp(`${oneOf(zh.ASKS_IDENTITY, en.ASKS_IDENTITY)}|[ ,.?。]`, 'g');
const PERSONAL_PRONOUN = new RegExp(`^${oneOf(zh.PERSONAL_PRONOUNS)}(?!们)|${oneOf(en.PERSONAL_PRONOUNS)}`);

const ASKS_BIRTHPLACE = new RegExp(oneOf(zh.ASKS_BIRTHPLACE));

const replacing = (text: string, start: number, length: number) => (name: string) =>
  oneLine(text.slice(0, start) + name + text.slice(start + length)).replace(ASKS_BIRTHPLACE, '出生在哪里');

/** "Who directed X, and where was she born?" */
function pronounFor(query: string): Description | undefined {
  const [first = '', second = ''] = questionsIn(query);
  const pronoun = PERSONAL_PRONOUN.exec(foldAligned(second));
  if (!pronoun || readQuestion(first).kind !== 'person') return undefined;
  const cues = Object.entries(ROLES.person).filter(([role]) => foldAligned(first).includes(role));
  return {
    query: first,
    kind: 'person',
    cues: cues.flat(2),
    withName: replacing(second, pronoun.index, pronoun[0].length),
  };
}

function askFor(phrase: string, kind: Description['kind']): string {
  if (!hasHan(phrase)) return `${kind === 'person' ? 'who' : 'what'} is ${phrase}`;
  return `${phrase}${kind === 'person' ? '是谁' : kind === 'other' ? '是哪个' : '是哪里'}`;
}

/** The innermost description in a question that asks for more than its name. */
export function findDescription(query: string): Description | undefined {
  if (query.length > MAX_LENGTH) return undefined;
  if (questionsIn(query).length > 1) return pronounFor(query);
  const folded = foldAligned(query);
  const [match] = (hasHan(query) ? CHINESE : ENGLISH)
    .flatMap((pattern) => [pattern.exec(hasHan(query) ? folded : query)].filter((found) => found !== null))
    .sort((a, b) => a[0].length - b[0].length);
  // A question of how or why is about a kind of thing: 写代码的人怎么保护颈椎.
  if (!match || (hasHan(query) && ASKS_HOW.test(folded))) return undefined;
  const [phrase, noun] = [
    query.slice(match.index, match.index + match[0].length),
    match.groups?.noun?.toLowerCase() ?? '',
  ];
  const withName = replacing(query, match.index, phrase.length);
  if (!foldAligned(withName('')).replace(IDENTITY, '') || (hasHan(phrase) && readQuestion(phrase).asks))
    return undefined;
  const isOf = (kind: Description['kind']) =>
    Object.hasOwn(ROLES[kind], noun) || [zh, en].some(({ CLAUSE_NOUNS }) => CLAUSE_NOUNS[kind]?.includes(noun));
  const kind = KINDS.find(isOf) ?? 'other';
  const verbs = zh.CLAUSE_VERBS.filter((verb) => phrase.includes(verb));
  return { query: askFor(phrase, kind), kind, cues: [noun, ...(ROLES[kind][noun] ?? []), ...verbs], withName };
}
