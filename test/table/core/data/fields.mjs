// foundry.data.fields
export { DataField } from "./field.mjs";
export * from "./value-fields.mjs";
export {
  ArrayField,
  EmbeddedDataField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
} from "./container-fields.mjs";
export * from "./document-fields.mjs";
