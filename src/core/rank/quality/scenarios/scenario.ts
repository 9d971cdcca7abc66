import type { Grade } from '../../../../base/answer.ts';
import type { Note } from '../../../../base/note.ts';
import type { SiteKind } from '../../sites.ts';
import type { Entry, Graded } from '../entry.ts';

/** One finding about a page, and what follows from it. */
export interface Remark {
  why: string;
  /** Added to the score. For scale: an engine's first result starts about 0.9 above its second. */
  bonus?: number;
  atMost?: Grade;
}

export interface ScenarioRules {
  /** The bonus for each kind of site. `own` is the site of something that the question names. */
  prefers: Partial<Record<SiteKind | 'own', number>>;
  /** Days after which a page is ageing. Never, when missing. */
  freshFor?: number;
  /** The best grade for a page that is older than the question's time span. Medium, when missing. */
  outdatedGrade?: Grade;
  remarks?(entry: Entry, query: string): (Remark | false | undefined)[];
  /** Changes the order of the results that are not Low. */
  arrange?(results: Graded[]): Graded[];
  /** `results` is in its final order, and `quoted` has the passage that answers. */
  note(results: Graded[], query: string, quoted?: Graded): Note | undefined;
}

/** Moves the first result that passes the test up to `place` (from 1), unless it is there or higher. */
export function lift(results: Graded[], place: number, test: (result: Graded) => boolean): Graded[] {
  const from = results.findIndex(test);
  const found = results[from];
  return found && from >= place ? results.toSpliced(from, 1).toSpliced(place - 1, 0, found) : results;
}

export const isUseful = ({ grade }: Graded): boolean => grade !== 'low';
