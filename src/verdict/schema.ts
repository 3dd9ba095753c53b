import type { Schema } from '@cfworker/json-schema'
import { Fault, messageOf } from '../base/fault.js'
import type { Options } from '../options/derive.js'

/** Says why a value does not fit the user's json-schema, if it does not. */
export type SchemaCheck = (value: unknown) => string | undefined

/**
 * Claude Code checks the object too, but in text format it does not say whether there was one. The
 * validator brings Unicode tables that are slow to load, and few runs have a schema.
 */
export async function loadSchemaCheck(options: Options): Promise<SchemaCheck> {
  const schema = options['json-schema']
  if (schema === undefined) return () => undefined
  const { Validator } = await import('@cfworker/json-schema')
  return (value) => {
    try {
      const error = new Validator(JSON.parse(schema) as Schema).validate(value).errors.at(-1)
      return error && `${error.instanceLocation}: ${error.error}`
    } catch (error) {
      throw new Fault(`json-schema is not a usable JSON Schema: ${messageOf(error)}`)
    }
  }
}
