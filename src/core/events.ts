// The module's own hooks, as api.ts declares them. They are public, and they are how one feature hears of another.
import type { HearthrulesHooks } from "../api.ts";

export type { ContestCall, RestCall } from "../api.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends HearthrulesHooks {}
  }
}
