import { feature } from "../../cast/index.mjs";
import { edition } from "./entries.mjs";

// prettier-ignore
export default edition("2024", [
  feature({ _id: "phbbrbRage000000", name: "Rage", uses: "@scale.barbarian.rages", recovery: "lr" }),
  feature({ _id: "phbbrdBardicInsp", name: "Bardic Inspiration", uses: "max(1, @abilities.cha.mod)", recovery: "lr" }),
  feature({ _id: "phbmnkMonksFocus", name: "Monk's Focus", uses: "@scale.monk.focus", recovery: "sr" }),
  feature({ _id: "phbpdnLayOnHands", name: "Lay on Hands", uses: "5 * @classes.paladin.levels", recovery: "lr" }),
  feature({ _id: "phbscrFontOfMagi", name: "Font of Magic", uses: "@scale.sorcerer.points", recovery: "lr" }),
]);
