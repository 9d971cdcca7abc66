const FALLBACK = 'chayixia';
/** At four bytes each, these and an extension fit the 255 bytes that file systems allow. */
const MAX_CHARACTERS = 60;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name without extension, made from any text, that is safe on every system and in an upload's header. */
export function safeFileName(text: string): string {
  const words = text.normalize('NFKC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [FALLBACK];
  const name = [...words.join('-')].slice(0, MAX_CHARACTERS).join('').replace(/-$/, '');
  return WINDOWS_DEVICE.test(name) ? `${FALLBACK}-${name}` : name;
}
