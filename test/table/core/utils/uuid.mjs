// A UUID is "Type.id" pairs from the top-level document down, behind "Compendium.package.pack." if in a pack.

/** Turn ".id" or ".Type.id" into a full UUID: a child of `relative` if it has one so named, else a sibling. */
function absolute(uuid, relative) {
  const parts = uuid.slice(1).split(".");
  if (parts.length % 2 === 0) return `${relative.uuid}${uuid}`;
  return `${relative.uuid.replace(/\.[^.]+$/, "")}${uuid}`;
}

function redirect(uuid) {
  const match = Object.entries(CONFIG.compendium.uuidRedirects).find(([from]) => `${uuid}.`.startsWith(`${from}.`));
  return match ? uuid.replace(...match) : uuid;
}

export function parseUuid(uuid, { relative } = {}) {
  if (typeof uuid !== "string" || !uuid) return null;
  uuid = redirect(uuid.startsWith(".") && relative ? absolute(uuid, relative) : uuid);
  const parts = uuid.split(".");
  let collection;
  if (parts[0] === "Compendium") {
    collection = game.packs.get(parts.splice(0, 3).slice(1).join("."));
    if (parts.length % 2) parts.unshift(collection?.documentName);
    if (collection) uuid = ["Compendium", collection.collection, ...parts].join(".");
  } else collection = game.collections.get(parts[0]);
  const [documentType, documentId, ...embedded] = parts;
  return {
    uuid,
    collection,
    embedded,
    documentType,
    documentId,
    type: parts.at(-2),
    id: parts.at(-1),
    primaryType: embedded.length ? documentType : undefined,
    primaryId: embedded.length ? documentId : undefined,
  };
}

function descend(document, embedded) {
  for (let i = 0; document && i < embedded.length; i += 2) {
    document = document.getEmbeddedDocument(embedded[i], embedded[i + 1]);
  }
  return document ?? null;
}

export async function fromUuid(uuid, options) {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  return descend(
    collection.getDocument ? await collection.getDocument(documentId) : collection.get(documentId),
    embedded,
  );
}

/** As fromUuid, but a compendium document that has not been loaded comes back as its index entry. */
export function fromUuidSync(uuid, { strict = true, ...options } = {}) {
  const { collection, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  if (!collection.index || collection.has(documentId)) return descend(collection.get(documentId), embedded);
  if (embedded.length && strict) throw new Error(`${uuid} is embedded in a compendium and cannot be had synchronously`);
  const entry = embedded.length ? null : collection.index.get(documentId);
  return entry ? { ...entry, pack: collection.collection } : null;
}
