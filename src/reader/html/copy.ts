/** A copy that lets go of the document, which V8 keeps alive for as long as any slice of it. */
export const copyOf = (text: string): string => ` ${text}`.slice(1);
