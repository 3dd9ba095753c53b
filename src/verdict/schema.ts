import { Validator, type Schema } from '@cfworker/json-schema'
import { Fault, messageOf } from '../base/fault.js'

/**
 * Says why a value does not fit the user's json-schema, if it does not. Claude Code checks the
 * object too, but in text format it does not say whether there was one.
 */
export function validateSchema(schema: string, value: unknown): string | undefined {
  try {
    const error = new Validator(JSON.parse(schema) as Schema).validate(value).errors.at(-1)
    return error && `${error.instanceLocation}: ${error.error}`
  } catch (error) {
    throw new Fault(`json-schema is not a usable JSON Schema: ${messageOf(error)}`)
  }
}
