// Dice So Nice throws a roll's dice on each client, and hides the roll's card there until they land.
import { valueAt } from "./documents.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}

/** A tab in the background throws nothing until it is looked at, and the game must not wait for that. */
const PATIENCE_MS = 8000;

interface Dice3D {
  waitFor3DAnimationByMessageID(id: string | null): Promise<unknown>;
  showForRoll(roll: object, user: User, forAll: true, users: string[] | null, isUnseen: boolean): Promise<unknown>;
}

export const dice3d = (): Dice3D | undefined => valueAt(game, "dice3d");

export function inTime(throwing: Promise<unknown>): Promise<void> {
  return new Promise(resolve => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    const done = (): void => resolve(clearTimeout(timer));
    throwing.then(done, done);
  });
}

/** Ask before waiting: for a card whose dice it does not throw, its promise never settles. */
export const isInTheAir = (message: ChatMessage | undefined): boolean => valueAt(message, "_dice3danimating") === true;

/** Nothing, unless the card's dice are still rolling on this client. */
export function landing(message: ChatMessage | undefined): Promise<void> | undefined {
  const dice = isInTheAir(message) && dice3d();
  return dice && message ? inTime(dice.waitFor3DAnimationByMessageID(message.id)) : undefined;
}

/** Do a task at once or, if the card's dice are still rolling, when they land. */
export const onceLanded = (message: ChatMessage, task: () => unknown): unknown =>
  landing(message)?.then(task) ?? task();

/** Throw the dice of a roll that gets no card of its own, for those who can read `card`. */
export async function showDice(roll: object, user: User, card: ChatMessage): Promise<void> {
  const readers = [...card.whisper, !card.blind && card.author?.id].filter(id => typeof id === "string");
  const throwing = dice3d()?.showForRoll(
    roll,
    user,
    true,
    card.whisper.length ? readers : null,
    !card.isContentVisible,
  );
  if (throwing) await inTime(throwing);
}
