// Money, as whole copper.

export const GP = 100;

const COPPER = { pp: 10 * GP, gp: GP, ep: 50, sp: 10, cp: 1 } as const;
export type Coin = keyof typeof COPPER;
export type Purse = Record<Coin, number>;

export const COINS = Object.keys(COPPER) as Coin[];
export const copperIn = (coin: Coin): number => COPPER[coin];

export const worth = (purse: Purse): number =>
  COINS.reduce((sum, coin) => sum + Math.round(purse[coin] * COPPER[coin]), 0);

/** A purse with an amount added in gold, silver and copper. */
export function receive(purse: Purse, copper: number): Purse {
  const [gp, sp, cp] = [Math.floor(copper / GP), Math.floor((copper % GP) / 10), copper % 10];
  return { ...purse, gp: purse.gp + gp, sp: purse.sp + sp, cp: purse.cp + cp };
}

export const inCoins = (copper: number): Purse => receive({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 }, copper);

function inWholeCoins(purse: Purse): Purse {
  const whole = { ...purse };
  for (const coin of COINS) whole[coin] = Math.floor(purse[coin]);
  return receive(whole, worth(purse) - worth(whole));
}

/** The purse after paying, or nothing if it is short. Gold goes first, and platinum is broken only if it must be. */
export function pay(purse: Purse, copper: number): Purse | undefined {
  if (copper > worth(purse)) return undefined;
  const left = inWholeCoins(purse);
  const broken = Math.max(0, Math.ceil((copper - worth({ ...left, pp: 0 })) / COPPER.pp));
  left.pp -= broken;
  left.gp += (broken * COPPER.pp) / GP;

  let owed = copper;
  for (const coin of ["gp", "ep", "sp", "cp"] as const) {
    const count = Math.min(left[coin], Math.floor(owed / COPPER[coin]));
    left[coin] -= count;
    owed -= count * COPPER[coin];
  }
  const smallest = COINS.findLast(coin => left[coin] > 0);
  if (!owed || !smallest) return left;
  left[smallest] -= 1;
  return receive(left, COPPER[smallest] - owed);
}
