// The typed chat messages. Each may draw its own content in `decorate`.
import { deltasField } from "../data/deltas.mjs";
import { count, keys, link, list, number, object, schema, text } from "../data/fields.mjs";
import { html, icon, raw, signed } from "../html.mjs";
import { activateUsageCard } from "./usage-card.mjs";

const { TypeDataModel } = foundry.abstract;
const { BaseChatMessage, BaseUser } = foundry.documents;
const fill = (root, markup) => (root.querySelector(".message-content").innerHTML = String(markup));

class UsageMessageData extends TypeDataModel {
  static defineSchema() {
    return {
      cause: text(),
      concentration: text(),
      deltas: deltasField(),
      effects: list(text()),
      scaling: count(),
      spellLevel: number(),
    };
  }

  get activity() {
    return this.parent.getAssociatedActivity();
  }
  get actor() {
    return this.parent.getAssociatedActor();
  }
  get item() {
    return this.parent.getAssociatedItem();
  }

  decorate(root) {
    activateUsageCard(this.parent, root);
  }
}

/** What came back to an actor's items, and the activities that are now due. */
class RecoveryMessageData extends TypeDataModel {
  decorate(root) {
    const actor = this.parent.getAssociatedActor();
    const row = (name, { keyPath, delta }) =>
      html`<li><span>${name}</span><b>${signed(keyPath.endsWith("spent") ? -delta : delta)}</b></li>`;
    const items = Object.entries(this.deltas?.item ?? {}).flatMap(([id, moves]) =>
      moves.map(move => row(actor?.items.get(id)?.name, move)),
    );
    const legendary = this.deltas?.actor
      .filter(({ keyPath }) => keyPath.includes("legact"))
      .map(move => row("Legendary actions", move));
    const due = [...this.activations].map(
      uuid => html`<li>${actor && fromUuidSync(uuid, { relative: actor })?.item.name}</li>`,
    );
    fill(
      root,
      html`<div class="chat-card ${this.parent.type}-card">
        ${raw(this.parent.content)}
        <ul class="deltas unlist">
          ${legendary}${items}${due}
        </ul>
      </div>`,
    );
  }
}

class RestMessageData extends RecoveryMessageData {
  static defineSchema() {
    return { activations: keys(), deltas: deltasField(), request: link(BaseChatMessage), type: text() };
  }
}

class TurnMessageData extends RecoveryMessageData {
  static defineSchema() {
    return {
      activations: keys(),
      deltas: deltasField(),
      origin: schema({ combat: text(), combatant: text() }),
      trigger: keys(),
    };
  }
}

class RequestMessageData extends TypeDataModel {
  static defineSchema() {
    return {
      button: schema({ icon: text(), label: text() }),
      data: object(),
      handler: text(),
      targets: list(schema({ actor: text(), result: link(BaseChatMessage), user: link(BaseUser) })),
    };
  }

  decorate(root) {
    const rows = this.targets.map(target => this.#row(target));
    fill(
      root,
      html`<div class="chat-card rest-card">
        ${raw(this.parent.content)}
        <section class="targets">
          <ul class="action-list unlist">
            ${rows}
          </ul>
        </section>
      </div>`,
    );
    for (const button of root.querySelectorAll('[data-action="handleRequest"]')) {
      button.addEventListener("click", event => void this.#handle(button.closest("[data-uuid]").dataset.uuid, event));
    }
  }

  #row({ actor: uuid, result, user }) {
    const actor = fromUuidSync(uuid);
    if (!actor) return "";
    const mayAnswer = game.user.isGM || (user ? user === game.user : actor.isOwner);
    const label = game.i18n.localize(this.button.label || "Answer");
    const button = html`<button type="button" class="gold-button" data-action="handleRequest" aria-label="${label}">
      <i class="${this.button.icon || "fa-solid fa-hand-point-up"}" inert></i>
    </button>`;
    const outcome = result?.rolls.length ? html`<span class="total">${result.rolls[0].total}</span>` : icon("check");
    return html`<li data-uuid="${uuid}">
      <span class="title">${actor.name}</span>
      <div class="status">${result ? outcome : mayAnswer && button}</div>
    </li>`;
  }

  async #handle(actorUuid, event) {
    const result = await CONFIG.DND5E.requests[this.handler](fromUuidSync(actorUuid), this.parent, this.data, {
      event,
    });
    if (result instanceof ChatMessage && !result.flags.dnd5e?.requestResult) {
      await result.setFlag("dnd5e", "requestResult", { actorUuid, requestId: this.parent.id });
    }
  }
}

/** The active GM ties each answer to its row of the request. */
export function linkResult(message, flags) {
  const { actorUuid, requestId } = flags?.dnd5e?.requestResult ?? {};
  const request = game.messages.get(requestId);
  if (!request || game.user !== game.users.activeGM) return;
  const targets = request.system
    .toObject()
    .targets.map(target => (target.actor === actorUuid ? { ...target, result: message.id } : target));
  void request.update({ "system.targets": targets });
}

export const requests = {
  async skill(actor, request, config, { event }) {
    const data = { flags: { dnd5e: { requestResult: { actorUuid: actor.uuid, requestId: request.id } } } };
    return (await actor.rollSkill({ ...config, event }, {}, { data }))?.[0].parent ?? null;
  },

  async rest(actor, request, config) {
    return (await actor.initiateRest({ ...config, request, advanceTime: false }))?.message ?? null;
  },
};

export const messageModels = {
  request: RequestMessageData,
  rest: RestMessageData,
  turn: TurnMessageData,
  usage: UsageMessageData,
};
