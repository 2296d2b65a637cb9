import { start } from "./core/start.ts";
import { cardContent } from "./features/dungeon/content/feature.ts";
import { cooldowns } from "./features/cooldowns/index.ts";
import { downtime } from "./features/downtime/index.ts";
import { dungeon } from "./features/dungeon/index.ts";
import { dungeonOn } from "./features/dungeon/settings.ts";
import { falling } from "./features/falling/index.ts";
import { harm } from "./features/harm/index.ts";
import { heirlooms } from "./features/heirlooms/index.ts";
import { initiative } from "./features/initiative/index.ts";
import { inspiration } from "./features/inspiration/index.ts";
import { manoeuvres } from "./features/manoeuvres/index.ts";
import { neighbours } from "./features/neighbours/index.ts";
import { objects } from "./features/objects/index.ts";
import { parry } from "./features/parry/index.ts";
import { rest } from "./features/rest/index.ts";
import { selfcheck } from "./features/selfcheck/index.ts";
import { settings } from "./features/settings/index.ts";

// In the order of the settings window.
const features = [
  settings,
  initiative,
  inspiration,
  parry,
  cooldowns,
  objects,
  manoeuvres,
  falling,
  harm,
  rest,
  downtime,
  heirlooms,
  dungeon,
  cardContent(dungeonOn),
  neighbours,
  selfcheck,
];

Hooks.once("init", () => start(features));
