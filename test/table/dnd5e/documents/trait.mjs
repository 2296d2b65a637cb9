const TOOL_NAMES = {
  alchemist: "Alchemist's Supplies",
  cook: "Cook's Utensils",
  disg: "Disguise Kit",
  forg: "Forgery Kit",
  herb: "Herbalism Kit",
  leatherworker: "Leatherworker's Tools",
  navg: "Navigator's Tools",
  pois: "Poisoner's Kit",
  smith: "Smith's Tools",
  thief: "Thieves' Tools",
  weaver: "Weaver's Tools",
};

/** The name of a tool, a category of tools or a skill. */
export const keyLabel = key =>
  TOOL_NAMES[key] ?? CONFIG.DND5E.toolTypes[key] ?? CONFIG.DND5E.skills[key]?.label ?? key.capitalize();
