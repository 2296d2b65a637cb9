// Hearts are rests.
import type { StepSource, Test } from "../../src/rules/dungeon/card.ts";
import type { CardSource } from "./card-source.ts";

const inspiration: StepSource = { type: "inspiration" };

function rest(code: string, length: "short" | "long", text: string, keep?: true | [Test, number]): CardSource {
  const keepCheck = Array.isArray(keep) ? { keepCheck: { test: keep[0], dc: keep[1] } } : {};
  const name = length === "short" ? "Short Rest" : "Long Rest";
  return { code, name, text, steps: [{ type: "rest", length, keep: Boolean(keep), ...keepCheck }] };
}

const inspiring = (card: CardSource): CardSource => ({ ...card, steps: [inspiration, ...(card.steps ?? [])] });

export const hearts: CardSource[] = [
  rest(
    "2H",
    "short",
    "A stub of candle burns in a niche, and the dark keeps its distance. There is about an hour of wax left.",
  ),
  rest(
    "3H",
    "short",
    "Clean water trickles into a stone basin. It is the first sound in this place that wants nothing from you.",
  ),
  inspiring(
    rest(
      "4H",
      "short",
      "A draught stirs the strings of a forgotten harp. It is almost a tune from home, and one of you remembers how the rest goes.",
    ),
  ),
  rest(
    "5H",
    "short",
    "Behind the empty racks, one small cask is still sound. Drink here, or find someone with the back to carry it.",
    [{ kind: "ability", key: "con" }, 12],
  ),
  rest(
    "6H",
    "short",
    "A chaplain’s notebook lies open at a charm for one quiet hour. The page is crumbling. A sharp mind might learn it before it goes.",
    [{ kind: "ability", key: "int" }, 12],
  ),
  rest(
    "7H",
    "short",
    "Pale mushrooms light this cellar, and the dead will not cross their ring. Lifted with care, they might take root elsewhere.",
    [{ kind: "skill", key: "nat" }, 12],
  ),
  rest(
    "8H",
    "short",
    "A pilgrim’s lantern hangs from a hook, with a label tied to its ring: “One hour’s peace. Light it when you must.”",
    true,
  ),
  rest(
    "9H",
    "short",
    "On a nail hangs the housekeeper’s key. It fits every door in the castle, and it will lock one of them, once.",
    true,
  ),
  rest(
    "10H",
    "short",
    "The sand in this hourglass is warm. Tip it, and the cobwebs stop swaying: while it runs, the castle holds its breath.",
    true,
  ),
  rest(
    "JH",
    "long",
    "The guardroom has a stout bar, dry wood and a chimney that still draws. For one night, you can be the garrison.",
  ),
  inspiring(
    rest(
      "QH",
      "long",
      "Moonlight falls through a rose window that nothing here has dared to break. You lie down in its colours, and each of you dreams of morning.",
    ),
  ),
  rest(
    "KH",
    "long",
    "A hunter’s tent stands in a roofless court, stitched all over with signs against the dead. Sleep in it now, or try to strike it without breaking a thread.",
    [{ kind: "skill", key: "sur" }, 15],
  ),
  rest(
    "AH",
    "long",
    "One ember still lives from the last honest fire in this castle. It sits in your palm without burning. Wherever you set it down will be home until dawn.",
    true,
  ),
];
