// Writes the types of the API's requests and replies. A Rust test keeps their schema true: see tests/schema.rs.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const folder = new URL("../types/", import.meta.url);
const schemas = JSON.parse(readFileSync(new URL("api.schema.json", folder), "utf8"));
for (const [name, schema] of Object.entries(schemas)) {
  const types = await compile(schema, name, { additionalProperties: false, format: true });
  writeFileSync(new URL(`${name}.d.ts`, folder), types);
}
