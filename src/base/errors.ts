/** A fault that the person running the program can mend. Its message is shown as it is, without a stack. */
export class UserError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A command line that makes no sense. */
export class UsageError extends UserError {}
