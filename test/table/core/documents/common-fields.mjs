// Fields that many document schemas share.
import * as f from "../data/fields.mjs";

const nullableText = () => new f.StringField({ required: true, nullable: true, blank: false, initial: null });

export const idField = () => new f.DocumentIdField();
export const nameField = () => new f.StringField({ required: true, blank: false });
export const textField = initial => new f.StringField({ required: true, initial });
export const numberField = (initial, options) => new f.NumberField({ required: true, initial, ...options });
export const imageField = initial => new f.FilePathField({ initial });

/** What every document has. */
export const baseFields = () => ({
  _id: idField(),
  flags: new f.DocumentFlagsField(),
  _stats: new f.SchemaField({
    coreVersion: nullableText(),
    systemId: nullableText(),
    systemVersion: nullableText(),
    createdTime: numberField(),
    modifiedTime: numberField(),
    lastModifiedBy: nullableText(),
    compendiumSource: nullableText(),
    duplicateSource: nullableText(),
  }),
});

/** What documents listed in a sidebar directory have. */
export const directoryFields = () => ({
  ...baseFields(),
  name: nameField(),
  folder: new f.ForeignDocumentField(foundry.documents.Folder),
  sort: new f.IntegerSortField(),
  ownership: new f.DocumentOwnershipField(),
});

/** What documents with package-defined subtypes have. */
export const typeFields = (documentClass, initial) => ({
  type: new f.DocumentTypeField(documentClass, { initial }),
  system: new f.TypeDataField(documentClass),
});
