const copperIn = coin => CONFIG.DND5E.currencies.cp.conversion / CONFIG.DND5E.currencies[coin].conversion;

/** Only the sums: there is no window for moving coins about. */
export class CurrencyManager {
  /**
   * Pay in the coin that was named, then in the others from the smallest up, breaking a larger coin if need be.
   * As in dnd5e, the change may be a fraction, which is rounded when it is stored.
   */
  static getActorCurrencyUpdates(actor, amount, denomination) {
    const currency = { ...actor.system.currency };
    const others = Object.keys(currency).filter(coin => coin !== denomination);
    let owed = Math.round(amount * copperIn(denomination));
    for (const coin of [denomination, ...others.sort((a, b) => copperIn(a) - copperIn(b))]) {
      const round = copperIn(coin) > copperIn(denomination) ? Math.ceil : Math.floor;
      const paid = Math.clamp(round(owed / copperIn(coin)), 0, currency[coin]);
      currency[coin] -= paid;
      owed -= paid * copperIn(coin);
    }
    if (owed < 0) currency[denomination] -= owed / copperIn(denomination);
    return { system: { currency }, remainder: Math.max(0, owed) / copperIn(denomination), item: [] };
  }

  /** Throws at once, not through its promise, when the purse is too light. */
  static deductActorCurrency(actor, amount, denomination) {
    if (amount <= 0) return undefined;
    const { system, remainder } = this.getActorCurrencyUpdates(actor, amount, denomination);
    if (remainder) throw new Error(`${actor.name} cannot pay ${amount} ${denomination}.`);
    return actor.update({ system });
  }
}
