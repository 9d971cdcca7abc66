/** A text's letters and digits, for comparing two copies of it. */
export const keyOf = (text: string): string => text.toLowerCase().replace(/[^\da-z\u00c0-\u1fff\u3040-\ud7ff]+/g, '');
