import { parse } from 'tldts';
import { withoutAddresses } from '../../../nlp/addresses.ts';
import { DOTTED_PRODUCT_NAMES } from '../../../nlp/lexicon/en/addresses.ts';
import * as en from '../../../nlp/lexicon/en/errors.ts';
import { escapeRegExp, oneOf } from '../../../nlp/patterns.ts';

/** Private in any message: keys with a known form or a label, and paths in a home folder. */
const SECRETS = [
  /\b(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf|npm|tvly)[-_](?=[\w*-]{0,80}[\dA-Z*])[\w*-]{12,}/g,
  /\b(?:AKIA|ASIA|AIza|LTAI)[\w-]{12,}|\beyJ[\w-]{8,}(?:\.[\w-]+){0,2}|\b\d{8,10}:[\w-]{30,}/g,
  /(?<=\b(?:bearer|basic) )(?=[\w.+/=-]{0,80}[\d=])[\w.+/=-]{12,}/gi,
  /(?<=(?:password|passwd|pwd|secret|token|(?:api|access|secret)[_-]?key)["']? ?= ?["']?)[^\s'"&;,，。)]{4,}/gi,
  /(?<=(?:password|passwd|secret|token|(?:api|access|secret)[ _-]?key|密码|密碼|密钥|金鑰)["']?(?: ?[:：是] ?| is )["']?)(?=[!-~]{0,80}\d)(?=[!-~]{0,80}[a-z])[\w!@#$%^*+/.=-]{6,}/gi,
  /(?:\b[a-z]:)?[\\/]{1,2}(?:home|Users)[\\/]{1,2}(?:[^\\/\n:'"]{1,30}[\\/])?[^\s'"`:,，。)]*/gi,
];

const FIELD = `(?:${oneOf(en.PRIVATE_FIELDS)}|\\b[a-z]{1,20}[_-]?(?:id|key|token|secret|password|user|host)\\b)`;
const QUOTED =
  String.raw`\\?(?:'[^']{0,200}'|"[^"]{0,200}"|\`[^\`']{0,200}[\`']|‘[^’]{0,200}’|“[^”]{0,200}”)`.replaceAll(
    '\\`',
    '`',
  );
/** Each match gives way to its first group, the words that name the value. */
const LABELLED = [
  new RegExp(`(${FIELD}["']?) ?[=:]? ?${QUOTED}(?:@${QUOTED})?`, 'gi'),
  new RegExp(`()${FIELD} ?= ?[^\\s,;)]+`, 'gi'),
  /(\b(?:user(?:name)?|host(?:name)?|account|customer|client|server|token|secret|pwd|(?<!using )password|(?:api|access|secret)[ _-]?key|\w{0,20}[ _-]id)): ?(?!no\b|not\b)[^\s,;)]+/gi,
  new RegExp(`(${oneOf(en.BEFORE_PRIVATE_NAME)}):? (?!(?:failed|error|for|of|in|is)\\b)[\\w.@*-]+`, 'gi'),
  new RegExp(`(${oneOf(en.BEFORE_DATA)}):? ${QUOTED}`, 'gi'),
  /([a-z]:? )['"][一-鿿]{2,4}['"]/g,
  /(员工|客户|用户|会员|学生|患者|联系人|姓名)[ :：]+[一-鿿]{2,4}(?![一-鿿])/g,
  /(\buser) (?!is\b|not\b)[\w.-]+(?= (?:is|was|does|has|not|from|cannot)\b)/gi,
  /(\bconnect(?:ion|ing)? to) [\w.-]+(?= port| closed)/gi,
  /()(?<![\w.-])[\w.-]+(?= is not in the sudoers)/g,
  /(\bKey \(\w+\))=\([^)]*\)|(?<=Duplicate entry )'[^']*'/g,
  /((?:用户名?|账号|帐号|主机|密码|密钥|数据库)) ?[:：=]? ?['"“‘]?[\w.@-]+['"”’]?/g,
];
const PATHS = [
  /(?<!(?:module|package|resolve|import) )(['"‘“])(?!(?:application|text)\/)[^\s'"’”/\\]{1,80}[/\\][^'"’”]{1,200}['"’”]/gi,
  /(['"`‘“])(?:[a-z]:[\\/]|\.{0,2}[\\/]|~)[^'"`’”]{0,300}['"`’”]/gi,
  /\b[a-z]:\\(?:[^\\:*?"<>|\n]{1,60}\\)*[^\s:'"]*/gi,
  /(?<![\w.])(?:~|\.{1,2})?(?:\/[^\s/'"`:,，。)]+)+\/?(?::\d+){0,2}/g,
];
const TIMES =
  /\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?)?|\b\d\d:\d\d:\d\d(?:[.,]\d+)?\b(?!:)/g;
const IPV6 = /(?<![\w:])\[?(?=[\da-f:]{0,30}\d)(?:[\da-f]{0,4}:){2,7}[\da-f]{1,4}\]?(?::\d+)?(?![\w:])/gi;
const TOKEN = /[\w@$][\w@$.+*/\\=-]*(?::\d+){0,2}/g;
/** Error codes, standards and versions, which look like ids. */
const PUBLIC_CODE =
  /^(?:0x[8c][\da-f]{7}|[A-Z]{1,7}-?\d{3,5}|CVE-[\d-]+|(?:utf|sha|iso|aes|latin|x86|cp)[-_]?[\d-]+|[A-Z][A-Z\d]*(?:_[A-Z\d.]+)+|HTTP\/[\d.]+|(?:application|text|image|multipart)\/[\w+-]+|v?\d{1,3}(?:\.\d{1,3}){1,2}|(?:site|filetype):.*)$/;
/** Versions, shared libraries and the files that every project has. */
const PUBLIC_NAME =
  /^(?:[a-z+]+-?\d{1,2}(?:\.\d{1,2}){1,2}|[a-z]+-\d[a-z]|[a-z]+\.config\.[cm]?[jt]s|\w+\.dll|lib[\w+-]+\.so[\d.]*|(?:19|20)\d\d-\d{2,4})$/;
const SUFFIXES = new Set([...en.FILE_EXTENSIONS, ...en.LOCAL_SUFFIXES]);

function isPrivate(token: string, before: string, after: string): boolean {
  const lower = token.toLowerCase();
  if (PUBLIC_CODE.test(token) || en.SLASHED_WORDS.includes(lower) || DOTTED_PRODUCT_NAMES.includes(lower)) return false;
  if (PUBLIC_NAME.test(lower) || en.COMMON_FILES.includes(lower)) return false;
  if (/(?:site|filetype):$/i.test(before) || /^[\w-]+(?:==|@\^?)\d+(?:\.\d+){1,2}$/.test(token)) return false;
  const isPackage =
    /(?:module|package|resolve|named|import) ['"]$/i.test(before) &&
    /^@?[\w-]+(?:[/.](?!js|ts|py)[\w-]+)*$/.test(token);
  if (isPackage) return false;
  if (/.@|[/\\]|:\d/.test(token)) return true;
  if (/^\d+$/.test(token)) return token.length > 4 && !/(?:code|error|errno):? $/i.test(before);
  if (/^0x|^[\d.]+$/.test(token)) return /^0x|\..*\./.test(token);
  if (/(?:Error|Exception|Warning)$/.test(token)) return false;
  if (token.includes('-') && /\b(?:to|from|host|server|service) $/.test(before)) return true;
  if (/^[a-z]{2,5}_(?=\w*[A-Z])(?=\w*\d)\w{10,}$/.test(token)) return true;
  // Machines are numbered: payments01.
  if (/^[a-z]{2,}0\d$/.test(token)) return true;
  const digits = token.replace(/\D/g, '').length;
  if (digits && (token.includes('-') || (digits > 2 && token.length > 7) || token.length > 19)) return true;
  // `items.map is not a function` names code, although .map is a domain.
  if (!token.includes('.') || /^(?:\(| is (?:not|un))/.test(after)) return false;
  const isCode = /[a-z]/.test(token) && /\.[A-Z]/.test(token);
  return (
    SUFFIXES.has(lower.slice(lower.lastIndexOf('.') + 1)) ||
    token.includes('-') ||
    (!isCode && (Boolean(parse(lower).isIcann) || token.split('.').length > 2))
  );
}

const withoutLeftovers = (text: string): string =>
  text
    .replace(/(?<!\w)(['"`])[\s:@]*\1(?!\w)|(?<!\w)\([\s,:;]*\)|(?<!\w)\[[\s,:]*\]/g, ' ')
    .replace(/ +(?=[:,;](?: |$))/g, '')
    .replace(/([:,;])[:,;]+(?= |$)/g, '$1')
    .replace(/ {2,}/g, ' ')
    .replace(/^[\s,;]*(?:: )?|[\s:,;]+$/g, '');

export function withoutSecrets(text: string): string {
  const cleaned = SECRETS.reduce((rest, pattern) => rest.replace(pattern, ' '), text);
  return cleaned === text ? text : withoutLeftovers(cleaned);
}

/** The names of users and machines that a paste gives away in its paths and prompts. */
function ownNames(paste: string): string[] {
  const found = paste.matchAll(/[\\/](?:home|Users)[\\/]+([\w.-]{3,30})|(?<![\w.-])([\w.-]{3,30})@([\w-]{3,40})[: ]/g);
  return [...found]
    .flatMap((match) => match.slice(1))
    .filter((name) => name && !/^(?:root|git|node|app|user|ubuntu)$/.test(name));
}

/** An error message without paths, user names, hosts, ids and keys. `paste` is the whole text that it came from. */
export function withoutPrivateDetails(message: string, paste = message): string {
  const unlabelled = LABELLED.reduce(
    (rest, pattern) => rest.replace(pattern, '$1 '),
    withoutAddresses(message, { keepSites: false }).replace(TIMES, ' '),
  );
  const plain = [...PATHS.slice(0, -1), ...SECRETS, ...PATHS.slice(-1), IPV6]
    .reduce((rest, pattern) => rest.replace(pattern, ' '), unlabelled)
    // A company's own packages name the company.
    .replace(/\b(?:com|cn|net|io|org|de)(?:\.[a-z]\w*)+\.(?=[A-Z])/g, '');
  const tokens = plain.replace(TOKEN, (whole, at: number) => {
    const token = whole.replace(/\.+$/, '');
    return isPrivate(
      token,
      plain.slice(Math.max(0, at - 12), at),
      plain.slice(at + token.length, at + token.length + 8),
    )
      ? ' '
      : whole;
  });
  const names = ownNames(paste).map(escapeRegExp).join('|');
  return withoutLeftovers(names ? tokens.replace(new RegExp(`\\b(?:${names})\\b`, 'gi'), ' ') : tokens);
}
