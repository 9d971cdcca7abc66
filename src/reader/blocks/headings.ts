import { truncate } from '../../base/text.ts';
import type { SourceLine } from './line.ts';

/** Every block of a section repeats it. */
const MAX_HEADING = 200;

/** The headings above a place in the text. */
export class Headings {
  private lines: SourceLine[] = [];
  /** The blocks of a section share this array, so that it is copied once. */
  texts: string[] = [];

  /** Ends the sections that the line is not part of. */
  leave({ post, leaves, level, code, row }: SourceLine, previous: SourceLine | undefined): void {
    const depth =
      post !== previous?.post
        ? 0
        : this.lines.findIndex((line) => line === leaves || (level && !code && !row && (line.level ?? 0) >= level));
    if (depth < 0) return;
    this.lines.length = depth;
    this.texts = this.texts.slice(0, depth);
  }

  enter(heading: SourceLine): void {
    this.lines.push(heading);
    this.texts = this.texts.concat(truncate(heading.text, MAX_HEADING));
  }
}
