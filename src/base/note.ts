/** What a scenario has to say about the results. It is worded when the card is laid out. */
export type Note = { kind: 'knowledge' };
