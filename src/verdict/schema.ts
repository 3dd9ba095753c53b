import { Validator, type Schema } from '@cfworker/json-schema'
import { Fault, messageOf } from '../base/fault.js'
import type { SchemaCheck } from './judge.js'

/** Claude Code checks the object too, but in text format it does not say whether there was one. */
export function schemaCheck(schema: string): SchemaCheck {
  try {
    const validator = new Validator(JSON.parse(schema) as Schema)
    return (value) => {
      const error = validator.validate(value).errors.at(-1)
      return error && `${error.instanceLocation}: ${error.error}`
    }
  } catch (error) {
    throw new Fault(`json-schema is not a usable JSON Schema: ${messageOf(error)}`)
  }
}
