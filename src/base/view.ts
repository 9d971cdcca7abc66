/** Plain text with a style. Adapters never parse `text`, so it cannot format, link or ping. */
export interface Span {
  text: string;
  bold?: boolean;
  code?: boolean;
  /** An http(s) address. */
  url?: string;
}

/** One line; without spans, a blank one. */
export interface Line {
  spans: Span[];
  /** Secondary text: folded where the platform can fold it, quoted or indented elsewhere. */
  folded?: boolean;
}

export interface Button {
  label: string;
  /** ASCII, 64 bytes at most, and unique within its view. */
  data: string;
}

/** A message as every adapter receives it. */
export interface View {
  lines: Line[];
  buttons?: Button[][];
}

export interface Attachment {
  name: string;
  contentType: string;
  bytes: Uint8Array;
}

export const line = (...spans: (string | Span)[]): Line => ({
  spans: spans.map((span) => (typeof span === 'string' ? { text: span } : span)),
});

export const textView = (text: string): View => ({ lines: text.split('\n').map((row) => line(row)) });

export const plainText = (view: View): string =>
  view.lines.map(({ spans }) => spans.map((span) => span.text).join('')).join('\n');
