/** Seeded choices (a Lehmer generator), so that a run's script can be played again. */
export function seeded(seed) {
  let state = (seed * 7919 + 104_729) % 2_147_483_647;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    next,
    below,
    chance: (share) => next() < share,
    pick: (items) => items[below(items.length)],
    /** A key of `weights`, as often as its weight says. */
    weighted(weights) {
      let left = next() * Object.values<number>(weights).reduce((sum, weight) => sum + weight);
      return Object.keys(weights).find((key) => {
        left -= weights[key];
        return left < 0;
      });
    },
  };
}

export function tally(counts, name) {
  counts[name] = (counts[name] ?? 0) + 1;
}
