// The card that tells the GM which features have turned themselves off.
import * as v from "valibot";
import { card, gmIds } from "../../core/cards/card.ts";
import { halted } from "../../core/feature.ts";
import { t } from "../../core/text.ts";
import { open, told } from "./index.ts";

const haltCard = card("selfcheck.halted", v.array(v.string()), {
  view: ids => ({
    title: t("selfcheck.halted.title"),
    icon: "triangle-exclamation",
    lines: [t("selfcheck.halted.text")],
    rows: ids.map(id => ({ id, name: t(`${id}.title`) })),
    buttons: [{ id: "selfCheck", label: t("settings.selfCheck"), icon: "stethoscope", run: open }],
  }),
});

/** A feature that comes back is forgotten, so that the GM hears if it stops again. */
export async function tellOfHalts(): Promise<void> {
  const ids = [...halted.keys()];
  if (ids.join() === told()) return;
  const fresh = ids.filter(id => !told().split(",").includes(id));
  if (fresh.length) await haltCard.post(fresh, { whisper: gmIds() });
  await told.set(ids.join());
}
