// Where the parts of Castle of the Damned are found, before and after its import.

export const CASTLE_PACK = "castle";

/** The id that "own:<key>" has in every world. Importing again overwrites by id, and so doubles nothing. */
export const ownId = (key: string): string =>
  `hr-${key}`
    .replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())
    .padEnd(16, "0")
    .slice(0, 16);

export const CASTLE_ADVENTURE = ownId("castle");
export const CASTLE_DECK = ownId("castle-deck");
export const CASTLE_JOURNAL = ownId("castle-journal");

/** The tables of the Treasure option (DECK-8). */
export const TREASURE = { ordinary: "own:treasure", hoard: "own:hoard" } as const;

/** Under the module's folder. A face's file is named by its card's code. */
export const CARD_BACK = "cards/back.svg";

/** The activities that the Brand's chains carry from weapon to weapon. */
export const CHAINS = { flare: ownId("flare"), move: ownId("move-chains") } as const;
