import { Collection } from "../utils/collection.mjs";
import { mergeObject } from "../utils/objects.mjs";

/** All the world's documents of one type. */
export class WorldCollection extends Collection {
  invalidDocumentIds = new Set();
  apps = [];

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  static get instance() {
    return game.collections.find(collection => collection instanceof this);
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  add(document) {
    this.set(document.id, document);
  }

  render() {
    for (const app of this.apps) void app.render();
  }

  /** The data with which to create a world copy of a compendium document. */
  fromCompendium(document, { clearFolder = true, clearSort = true, clearOwnership = true, keepId = false } = {}) {
    const data = document.toObject?.() ?? document;
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) data.ownership = { default: 0 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = mergeObject(this.fromCompendium(await pack.getDocument(id), options), changes);
    return this.documentClass.create(data, { ...options, fromCompendium: true });
  }
}

export class Actors extends WorldCollection {
  /** The actors of unlinked tokens on the viewed scene, by token id. */
  get tokens() {
    const unlinked = canvas.scene?.tokens.filter(token => !token.actorLink) ?? [];
    return Object.fromEntries(unlinked.map(token => [token.id, token.actor]));
  }
}

export class Items extends WorldCollection {}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter(combat => !combat.scene || combat.scene === game.scenes.current);
  }
  get active() {
    return this.combats.find(combat => combat.active);
  }
  get viewed() {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find(scene => scene.active);
  }
  get current() {
    return canvas.scene ?? this.active;
  }
  get viewed() {
    return canvas.scene;
  }
}

export class Users extends WorldCollection {
  get current() {
    return game.user;
  }
  get players() {
    return this.filter(user => !user.isGM);
  }
  get activeGM() {
    return this.getDesignatedUser(user => user.active && user.isGM);
  }

  /** The same answer on every client: the highest role, then the lowest id. */
  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || a.id.compare(b.id))[0] ?? null;
  }
}
