const DAY = 86400;

/** Tell later listeners of `updateWorldTime` how many of each time of day went by. The sun is up from 6 to 18. */
export function countDays(time, delta, options) {
  const crossings = offset => Math.floor((time - offset) / DAY) - Math.floor((time - delta - offset) / DAY);
  const deltas = {
    midnights: crossings(0),
    middays: crossings(DAY / 2),
    sunrises: crossings(DAY / 4),
    sunsets: crossings(DAY * 0.75),
  };
  foundry.utils.setProperty(options, "dnd5e.deltas", deltas);
}
