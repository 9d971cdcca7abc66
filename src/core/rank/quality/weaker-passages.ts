import type { Graded } from './entry.ts';
import { isUseful } from './scenarios/scenario.ts';

/** Equally good passages differ by about this much, from their engine positions alone. */
const SLACK = 0.5;
const MAX_PENALTY = 3;
/** A passage this far behind has the answer's shape and another subject, such as the next dish's ingredients. */
const OTHER_SUBJECT = 4;

/** Marks pages down by how far their best passage is behind that of the best trusted page, if one answers. */
export function withWeakerPassagesMarkedDown(results: Graded[]): Graded[] {
  const trusted = results.filter((result) => result.weight.answers && isUseful(result) && !result.penalised);
  if (!trusted.length) return results;
  const least = Math.min(...trusted.map(({ weight }) => weight.gap));
  return results.map((result) => {
    const behind = result.weight.gap - least;
    if (behind <= SLACK) return result;
    const isCapped = result.grade === 'high' && behind > OTHER_SUBJECT;
    return {
      ...result,
      grade: isCapped ? 'medium' : result.grade,
      score: result.score - Math.min(MAX_PENALTY, behind - SLACK),
      why: [...result.why, `another page has a better passage${isCapped ? ' (so medium)' : ''}`],
    };
  });
}
