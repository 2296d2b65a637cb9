// An actor's coins.
import { COINS, type Coin, type Purse } from "../rules/downtime/coins.ts";
import { valueAt } from "./documents.ts";

export const coinPath = (coin: Coin): string => `system.currency.${coin}`;

export function purseOf(actor: Actor): Purse {
  return Object.fromEntries(COINS.map(coin => [coin, valueAt<number>(actor, coinPath(coin)) ?? 0])) as Purse;
}

export const purseChanges = (purse: Purse): Record<string, number> =>
  Object.fromEntries(COINS.map(coin => [coinPath(coin), purse[coin]]));
