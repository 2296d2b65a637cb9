/** What this client has under way: requests, renders, fetches and imports. A table is settled when none has any. */
export const activity = {
  pending: new Set(),

  /** How many tasks have ever begun, so that one which came and went is noticed too. */
  begun: 0,

  /** Returns a promise of the same outcome, so that a rejection that nobody handles is still reported. */
  track(promise) {
    this.begun++;
    this.pending.add(promise);
    return promise.finally(() => this.pending.delete(promise));
  },
};
