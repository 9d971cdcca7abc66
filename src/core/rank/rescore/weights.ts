// Written by scripts/fit-rescore.ts. Columns: a fact, any other question.
export const RESCORE_WEIGHTS = {
  order: {
    words: [0.65, 0.88],
    model: [0.85, 1.91],
    chineseModel: [1.41, 0],
    overlap: [-1.37, -2.87],
  },
  confidence: {
    base: [0.15, 0.46],
    model: [0.44, 0.7],
    words: [1.18, 0.7],
    overlap: [-1.09, -1.38],
  },
};
