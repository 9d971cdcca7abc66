export type { Page, PageFlag } from './base/page.ts';
export type { Action, Request, Scenario } from './base/request.ts';
export { assess } from './core/assess/assess.ts';
export type { Doc } from './core/assess/weigh.ts';
export { understand } from './core/understand/understand.ts';
export { type ClaimCheck, checkClaim } from './core/verify/check-claim.ts';
export { readPage } from './reader/read-page.ts';
