import { CARDS } from "../../../packs/dungeon/cards.ts";
import { everyStep, parseBehaviour } from "../../../src/rules/dungeon/card.ts";
import { CASTLE_ADVENTURE } from "../../../src/rules/dungeon/castle.ts";

export const importCastle = seats =>
  seats.GM.run(async id => {
    const adventure = await game.packs.get("hearthrules.castle").getDocument(id);
    await adventure.import({ dialog: false });
  }, CASTLE_ADVENTURE);

const fightsOf = code =>
  everyStep(parseBehaviour(CARDS.find(card => card.code === code)).behaviour.steps).filter(step => step.foes);

/** Place a creature of a card as the global `key` on the GM's client, at a square of the current scene. */
export function placeFoe(seats, key, code, { square = [10, 10], mount = false, holds = [] } = {}) {
  const [foe] = fightsOf(code)[0].foes;
  return seats.GM.run(
    async ({ key, creature, traits, square, holds }) => {
      const { foeToken } = await game.modules.get("hearthrules").api.cardContent();
      const data = await foeToken(creature, traits, {
        characters: 4,
        holds: ({ type, card }) => holds.includes(`${type} ${card}`),
      });
      const [x, y] = square.map(n => n * canvas.grid.size);
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [{ ...data, x, y }]);
      globalThis[key] = token.actor;
    },
    { key, square, holds, ...(mount ? foe.mount : foe) },
  );
}

export const hpOf = (seat, key) => seat.run(key => globalThis[key].system.attributes.hp.value, key);

export const strike = (seat, key, value, type = "slashing") =>
  seat.run(async ({ key, ...damage }) => void (await globalThis[key].applyDamage([damage])), { key, value, type });

/** Give one of the deck's items to the actor with this key. */
export const giveOwn = (seats, key, item, count = 1) =>
  seats.GM.run(
    async ({ key, item, count }) => {
      const { itemSource } = await game.modules.get("hearthrules").api.cardContent();
      const source = foundry.utils.mergeObject(await itemSource({ item }), { "system.quantity": count });
      await globalThis[key].createEmbeddedDocuments("Item", [source]);
    },
    { key, item: `own:${item}`, count },
  );

export const NOTICE = '#chat [data-card="cards.notice"]';
