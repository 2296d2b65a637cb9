// Two users reach for the same thing at once, and it happens once.
import { expect, test } from "vitest";
import { useTable } from "../../table/seats.mjs";
import { inspired, isLit, offer, pick, save, WINDOW } from "../inspiration/cast.mjs";

const seats = useTable(["GM", "Alice"]);
const both = () => [seats.Alice, seats.GM];
const cards = kind => seats.GM.count(`#chat [data-card="${kind}"]`);
const notices = async () => [...(await seats.Alice.notices()), ...(await seats.GM.notices())];

test("INSP-0: one inspiration buys one use", async () => {
  await seats.stage({ hero: { actor: inspired(), owner: "Alice" } });
  for (const seat of both()) await pick(seat, "swiftAction");
  await seats.clickTogether(both(), `${WINDOW} [data-action="choose"]`, { text: "Disengage" });
  expect([await cards("inspiration.spent"), await isLit(seats.GM)]).toEqual([1, false]);
  expect(await notices()).toHaveLength(1);
});

test("INSP-2: one inspiration buys one Retry", async () => {
  await seats.stage({ hero: { actor: inspired(), owner: "Alice" } });
  await save(seats.Alice, [3]);
  await seats.clickTogether(both(), offer("retry"));
  expect([await cards("inspiration.revised"), await notices()]).toEqual([1, [expect.any(String)]]);
});
