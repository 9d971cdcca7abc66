export const MAX_BATCH_BYTES = 2_000_000;
export const MAX_BATCH_QUERIES = 1000;
/** Of a text file, empty ones included. */
export const MAX_LINES = 20 * MAX_BATCH_QUERIES;
