// Documents by path and by uuid. dnd5e has no types, so its data is read through here.

/** What the module needs of any Foundry document. */
export interface Doc {
  readonly id: string;
  readonly uuid: string;
  readonly documentName: string;
  readonly parent: Doc | null;
  readonly flags: Record<string, Record<string, unknown> | undefined>;
  readonly _source: object;
  readonly isOwner: boolean;
  toObject(): object;
  update(changes: object, options?: object): Promise<unknown>;
  updateSource(changes: object): void;
  delete(): Promise<unknown>;
  testUserPermission(user: User, level: "OWNER" | "OBSERVER"): boolean;
}

export type AnyDocument = foundry.abstract.Document.Any | Doc;

export const asDoc = (document: AnyDocument): Doc => document as unknown as Doc;

/** The path cannot lead through a class or a function. */
export function valueAt<T>(root: object | null | undefined, path: string): T | undefined {
  return root ? (foundry.utils.getProperty(root, path) as T | undefined) : undefined;
}

/** What is stored, before any effect has changed it. */
export const sourceAt = <T>(document: AnyDocument, path: string): T | undefined => valueAt<T>(document._source, path);

export const uuidOf = (document: AnyDocument): string => asDoc(document).uuid;
export const idOf = (document: AnyDocument): string => asDoc(document).id;

export const update = (document: AnyDocument, changes: object, options?: object): Promise<unknown> =>
  asDoc(document).update(changes, options);

export const owns = (user: User, document: AnyDocument): boolean => asDoc(document).testUserPermission(user, "OWNER");

/** A document of this world, if it still exists. */
export function documentAt<T = Doc>(uuid: string | undefined, documentName?: string): T | undefined {
  if (!uuid || uuid.startsWith("Compendium.")) return undefined;
  try {
    const found = foundry.utils.fromUuidSync(uuid, { strict: false }) as Doc | null;
    return found && (!documentName || found.documentName === documentName) ? (found as T) : undefined;
  } catch {
    // A uuid from a payload can be anything.
    return undefined;
  }
}

export const actorAt = (uuid: string | undefined): Actor | undefined => documentAt<Actor>(uuid, "Actor");
export const itemAt = (uuid: string | undefined): Item | undefined => documentAt<Item>(uuid, "Item");

interface DocumentClass {
  createDocuments(data: object[], options: object): Promise<Doc[]>;
}

export async function createDocuments<T = Doc>(
  documentName: string,
  data: object[],
  options: { parent?: AnyDocument | null | undefined; keepId?: boolean } = {},
): Promise<T[]> {
  const Class = getDocumentClass(documentName as "Actor") as unknown as DocumentClass;
  // Without being told, Foundry gives the cards of a new stack new ids.
  const created = await Class.createDocuments(data, { keepEmbeddedIds: true, ...options });
  // It also activates a new scene while none is active, which would show it to every player.
  for (const scene of documentName === "Scene" ? created : []) {
    if (valueAt(scene, "active")) await scene.update({ active: false });
  }
  return created as T[];
}
