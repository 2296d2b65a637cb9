import { feature } from "../../cast/index.mjs";
import { edition } from "./entries.mjs";

// prettier-ignore
export default edition("2014", [
  feature({ _id: "VoR0SUrNX5EJVPIO", name: "Rage", uses: "@scale.barbarian.rages", recovery: "lr" }),
  feature({ _id: "hpLNiGq7y67d2EHA", name: "Bardic Inspiration", uses: "max(1, @abilities.cha.mod)", recovery: "lr" }),
  feature({ _id: "10b6z2W1txNkrGP7", name: "Ki", identifier: "monks-focus", uses: "@classes.monk.levels", recovery: "sr" }),
  feature({ _id: "OdrvL3afwLOPeuYZ", name: "Lay on Hands", uses: "5 * @classes.paladin.levels", recovery: "lr" }),
  feature({ _id: "LBKChJY5n02Afhnq", name: "Font of Magic", uses: "@classes.sorcerer.levels", recovery: "lr" }),
]);
