/** The first part names the feature that takes the press. */
export const buttonData = (...parts: (string | number)[]): string => parts.join(':');
