import { basename } from "node:path";

/** Foundry's own icons are not to be had, so each is drawn as its initials, on a colour that follows from its path. */
export function iconFor(path) {
  const hue = [...Buffer.from(path)].reduce((sum, byte) => (sum * 31 + byte) % 360, 0);
  const [letters = ""] = basename(path).match(/[a-z]{1,2}/i) ?? [];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
    <rect width="64" height="64" fill="hsl(${hue} 25% 30%)"/>
    <text x="32" y="42" fill="#f0e6d0" font-family="Georgia, serif" font-size="28" text-anchor="middle"
      style="text-transform: capitalize">${letters}</text></svg>`;
}
