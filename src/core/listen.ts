import { asGM } from "./authority.ts";
import { attempt } from "./faults.ts";
import { halted, startingFeature } from "./feature.ts";
import type { Switch } from "./settings.ts";

type Listener = (...args: unknown[]) => unknown;

/** Hear a hook while a switch is on and the feature is not halted. A listener that fails is reported, and the roll or render goes on. */
export function listen<Name extends Hooks.HookName>(isOn: Switch, hook: Name, listener: Hooks.Function<Name>): void {
  const feature = startingFeature();
  const guarded: Listener = (...args) =>
    !halted.has(feature) && isOn() ? attempt(() => (listener as Listener)(...args)) : undefined;
  Hooks.on(hook, guarded as Hooks.Function<Name>);
}

/** Hear a hook that fires on every client, and act on it once: on the leading GM's client, in its queue. */
export function listenAsGM<Name extends Hooks.HookName>(isOn: Switch, hook: Name, task: Hooks.Function<Name>): void {
  const queued: Listener = (...args) => asGM(() => (task as Listener)(...args));
  listen(isOn, hook, queued as Hooks.Function<Name>);
}
