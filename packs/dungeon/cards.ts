// The 54 cards of Castle of the Damned.
import type { CardSource } from "./card-source.ts";
import { clubs } from "./clubs.ts";
import { diamonds } from "./diamonds.ts";
import { hearts } from "./hearts.ts";
import { spades } from "./spades.ts";

const jokers = [
  "A stair climbs out of the gloom to a balcony. From here you can see how far you have come, and you are not the people who knocked at the gate.",
  "A jester’s cap hangs on a spike, and rings as you pass. You find that you are laughing. The castle has done its worst so far, and it has only made you better.",
].map((text): CardSource => ({ code: "joker", name: "Milestone", text, steps: [{ type: "levelUp" }] }));

export const CARDS: CardSource[] = [...spades, ...clubs, ...hearts, ...diamonds, ...jokers];
