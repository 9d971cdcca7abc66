// Written by scripts/fit-rescore.ts. Columns: a fact, any other question.
export const RESCORE_WEIGHTS = {
  order: {
    words: [0.65, 0.88],
    model: [0.84, 1.92],
    chineseModel: [1.46, 0],
    overlap: [-1.37, -2.93],
  },
  confidence: {
    base: [0.18, 0.45],
    model: [0.45, 0.66],
    words: [1.16, 0.7],
    overlap: [-1.15, -1.31],
  },
};
