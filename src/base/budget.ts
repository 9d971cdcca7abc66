import type { BudgetName } from './settings.ts';

/** Takes `amount` from a budget if all of it is there. A negative amount gives back what was not used. */
export type Spend = (budget: BudgetName, amount: number, payer?: string) => Promise<boolean>;
