import type { BehaviourSource } from "../../src/rules/dungeon/card.ts";

export type CardSource = BehaviourSource & { name: string };
