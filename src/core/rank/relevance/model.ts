export type Features = Record<string, number>;

/** Each feature's weights, one for each column. */
export type WeightTable = Record<string, number[]>;

/** What is scored: a value where it stands, a sentence, a page, and a pair of differing values. */
export type RankWeights = Record<'mention' | 'passage' | 'page' | 'conflict', WeightTable>;

/** The cases that have weights of their own. With one source there is no agreement to go by. */
export const COLUMNS = { valueAsked: 0, openQuestion: 1, oneSource: 2 };

export interface Scored {
  features: Features;
  score: number;
}

export function scored(features: Features, table: WeightTable, column = 0): Scored {
  let score = 0;
  for (const name in features) {
    const value = features[name];
    if (value) score += value * (table[name]?.[column] ?? 0);
  }
  return { features, score };
}

/** The largest of some scores, and at least 0. */
export function highest<T>(items: T[], score: (item: T) => number): number {
  let best = 0;
  for (let i = 0; i < items.length; i++) best = Math.max(best, score(items[i] as T));
  return best;
}

export function sum(numbers: number[]): number {
  let total = 0;
  for (let i = 0; i < numbers.length; i++) total += numbers[i] as number;
  return total;
}

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The indices of the `count` highest scores from `floor` up, highest first. The earlier wins a tie. */
export function topIndices(scores: number[], count: number, floor: number): number[] {
  const top: number[] = [];
  scores.forEach((score, index) => {
    if (score < floor) return;
    let place = top.length;
    while (place && (scores[top[place - 1] as number] as number) < score) place--;
    if (place >= count) return;
    top.splice(place, 0, index);
    if (top.length > count) top.pop();
  });
  return top;
}
