// INIT-7, INIT-8: the GM's ordering of a wave.
import * as v from "valibot";
import { command, mustBeGM } from "../../../core/command.ts";
import { refuse } from "../../../core/faults.ts";
import { listenAsGM } from "../../../core/listen.ts";
import { combatantOf } from "../../../core/turns/state.ts";
import { bind, BONDS, moveOnto, type BondKind } from "../../../rules/turns/sequence.ts";
import { activityAt, identifierOf, isOfType } from "../../../system/activities.ts";
import { isOfParty } from "../../../system/tokens.ts";
import { waveOf, waves, type Declaration, type Wave } from "./state.ts";
import { declarationIn, hasActed, memberOf, save, waveAt, WaveKey } from "./wave.ts";

function spellOf({ activity }: Declaration): string | undefined {
  const item = activityAt(activity)?.item;
  return item && isOfType(item, "spell") ? identifierOf(item) : undefined;
}

/** The key of the reason why these cannot be bound so, if there is one. */
function objectionTo(wave: Wave, chosen: Declaration[], kind: BondKind): string | undefined {
  const count = (trait: (declaration: Declaration) => unknown): number => new Set(chosen.map(trait)).size;
  const sides = count(({ by }) => isOfParty(memberOf(wave, by)));
  const isSound = {
    link: sides === 1,
    merge: sides === 1 && chosen.every(spellOf) && count(spellOf) === 1 && count(({ by }) => by) === chosen.length,
    // Who opposes whom is for the table to judge: a charmed friend can.
    clash: count(({ by }) => by) > 1,
  }[kind];
  return chosen.length > 1 && isSound && !chosen.some(d => d.resolved) ? undefined : `initiative.wave.needs.${kind}`;
}

/** Without a kind, it separates them. */
export const bindDeclarations = command(
  "initiative.bind",
  v.object({ wave: WaveKey, ids: v.array(v.string()), kind: v.optional(v.picklist(BONDS)) }),
  async ({ wave: key, ids, kind }, user) => {
    mustBeGM(user);
    const wave = waveAt(key);
    const chosen = ids.map(id => declarationIn(wave, id));
    const objection = kind && objectionTo(wave, chosen, kind);
    if (objection) refuse(objection);
    // A caster who has paid for a merged spell is owed it.
    const paid = wave.declarations.filter(({ casting }) => casting).map(({ bond }) => bond?.id);
    if (chosen.some(({ bond }) => bond && paid.includes(bond.id))) refuse("initiative.wave.resolvedAlready");
    await save({ ...wave, declarations: bind(wave.declarations, ids, kind && { kind, id: foundry.utils.randomID() }) });
  },
);

export const moveDeclaration = command(
  "initiative.moveDeclaration",
  v.object({ wave: WaveKey, id: v.string(), onto: v.string() }),
  async ({ wave: key, id, onto }, user) => {
    mustBeGM(user);
    const wave = waveAt(key);
    await save({ ...wave, declarations: moveOnto(wave.declarations, id, onto) });
  },
);

export const beginResolving = command("initiative.beginResolving", WaveKey, async (key, user) => {
  mustBeGM(user);
  await save({ ...waveAt(key), resolving: true });
});

/** A wave that skipped declaring does not go back to it for someone who joins or appears in the middle of it. */
async function keepResolving(combat: Combat | null): Promise<void> {
  const wave = combat && waveOf(combat);
  if (wave && !wave.resolving && !wave.declarations.length && wave.members.some(hasActed))
    await save({ ...wave, resolving: true });
}

listenAsGM(waves, "updateCombat", (combat, _changed, options) => options.turnEvents === false && keepResolving(combat));
listenAsGM(waves, "updateCombatant", ({ parent }, changed) => {
  return ("hidden" in changed || "defeated" in changed) && keepResolving(parent);
});

// INIT-8: whoever wins a contest between two who clash lands first.
listenAsGM(waves, "hearthrules.contestDecided", async ({ mover, targets, beaten }) => {
  const combat = combatantOf(mover)?.parent;
  const wave = combat && waveOf(combat);
  if (!wave) return;
  const open = wave.declarations.filter(({ bond, resolved }) => bond?.kind === "clash" && !resolved);
  const madeBy = (actor: Actor): Declaration[] => open.filter(({ by }) => memberOf(wave, by).actor === actor);
  const rivals = targets.flatMap(madeBy);
  const own = madeBy(mover).find(({ bond }) => rivals.some(rival => rival.bond?.id === bond?.id));
  const clash = open.filter(({ bond }) => bond?.id === own?.bond?.id);
  const victor =
    targets
      .filter(target => !beaten.includes(target))
      .flatMap(madeBy)
      .find(rival => clash.includes(rival)) ?? own;
  if (victor && clash[0]) await save({ ...wave, declarations: moveOnto(wave.declarations, victor.id, clash[0].id) });
});
