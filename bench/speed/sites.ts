export const SITES = {};
