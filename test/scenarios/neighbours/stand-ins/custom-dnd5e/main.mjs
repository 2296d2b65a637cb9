// Stands in for Custom D&D 5e's settings, without the one for camp supplies.
Hooks.once("init", () => {
  const defaults = {
    "apply-massive-damage": false,
    "award-inspiration-d20-value": 20,
    "award-inspiration-roll-types": {},
  };
  for (const [key, value] of Object.entries(defaults))
    game.settings.register("custom-dnd5e", key, { scope: "world", type: value.constructor, default: value });
});
