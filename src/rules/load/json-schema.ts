import { z } from 'zod';
import { packSchema } from './schema';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Of a user's pack, as it is written. */
export function packJsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(packSchema('user'), {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema: { properties = {} } }) {
      for (const [name, field] of Object.entries(properties))
        if (typeof field === 'object' && field.builtInOnly) delete properties[name];
    },
  });
  return { ...schema, title: 'Refloat pack' };
}
