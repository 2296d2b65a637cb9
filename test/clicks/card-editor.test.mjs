import { expect, test } from "vitest";
import { importCastle } from "../scenarios/dungeon/cards-support.mjs";
import { useTable } from "../table/seats.mjs";
import { look } from "./look.mjs";

const seats = useTable(["GM"]);

test("DECK-11: the editor fits its window and is accessible, in both themes", async () => {
  const { GM } = seats;
  await importCastle(seats);
  await GM.sidebar("cards");
  await GM.menu("#cards .directory-item", "Edit Dungeon Cards");
  for (const [name, text] of Object.entries({ trap: "Pit Trap", boss: "The General" })) {
    await GM.click("[data-action=pick]", { text });
    await look(GM, `card-editor/${name}`, ".hr-card-editor");
    const overflow = await GM.run(() => {
      const { scrollWidth, clientWidth } = document.querySelector(".hr-card-form");
      return scrollWidth - clientWidth;
    });
    expect(overflow).toBe(0);
  }
});
