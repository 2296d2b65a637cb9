import { DEFAULT_TOKEN, USER_ROLES } from "../const.mjs";
import * as f from "../data/fields.mjs";
import { baseFields, imageField, nameField, numberField } from "./common-fields.mjs";
import { Document } from "./document.mjs";
import { hasPermission, isGM } from "./permissions.mjs";

export class User extends Document {
  static metadata = { name: "User", collection: "users", label: "DOCUMENT.User" };

  /** Whether this user has a client connected. */
  active = false;

  /** The canvas tokens this user is targeting. */
  targets = Object.defineProperty(new Set(), "ids", {
    get() {
      return [...this].map(token => token.id);
    },
  });

  static defineSchema() {
    return {
      ...baseFields(),
      name: nameField(),
      role: numberField(USER_ROLES.PLAYER),
      avatar: imageField(DEFAULT_TOKEN),
      character: new f.ForeignDocumentField(foundry.documents.Actor),
      color: new f.ColorField({ initial: "#cc6633" }),
      permissions: new f.ObjectField(),
    };
  }

  get isGM() {
    return isGM(this);
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get isTrusted() {
    return this.hasRole("TRUSTED");
  }

  can(action) {
    return action in USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }
  hasPermission(permission) {
    return hasPermission(this, permission);
  }
  isDesignated(condition) {
    return this === game.users.getDesignatedUser(condition);
  }

  hasRole(role, { exact = false } = {}) {
    const level = USER_ROLES[role] ?? role;
    return exact ? this.role === level : this.role >= level;
  }

  /** Run a handler from CONFIG.queries on this user's client. */
  async query(name, data, options) {
    if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
    return game.socket.request("query", { userId: this.id, name, data, options });
  }
}
