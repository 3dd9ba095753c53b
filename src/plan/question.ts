import { Fault } from '../base/fault.js'
import { decode } from '../base/text.js'
import type { Check } from '../checks/check.js'
import type { Options } from '../options/derive.js'
import { isInlineConfig } from '../options/kinds.js'
import type { Settings } from '../options/resolve.js'
import type { Checkout } from '../workspace/checkout.js'
import type { Document } from '../workspace/documents.js'
import type { Source } from '../workspace/workspace.js'

/** The texts that the parameters give or point at, which all the questions of a run share. */
export interface Instructions {
  /** The question or task. */
  text: string | undefined
  systemPrompt: string | undefined
  appendSystemPrompt: string | undefined
  /** Paths, or the JSON itself. */
  mcpConfigs: string[]
  /** The team's own rules. */
  documents: Document[]
  /** The files that these were read from. */
  sources: Source[]
}

/** What is asked, and the settings that it is asked with: the run's own, or a check's. */
export interface Question extends Instructions, Settings {
  check?: Check
}

type TextParameter = 'message' | 'system-prompt' | 'append-system-prompt'

export async function readInstructions(
  options: Options,
  checkout: Checkout,
): Promise<Instructions> {
  const sources: Source[] = []
  const read = async (parameter: string, typed: string): Promise<Source> => {
    const source = await checkout.readInstruction(parameter, typed)
    sources.push(source)
    return source
  }
  const readText = async (name: TextParameter): Promise<string | undefined> => {
    const parameter = `${name}-file` as const
    const typed = options[parameter]
    if (typed === undefined) return options[name]
    const text = decode((await read(parameter, typed)).bytes, `${parameter}: ${typed}`)
    if (text.trim() === '')
      throw new Fault(`${parameter}: ${typed} is empty. Write the text in it.`)
    return text
  }
  const readMcpConfig = async (typed: string): Promise<string> => {
    if (isInlineConfig(typed)) return typed
    const { fromBase, bytes, path } = await read('mcp-config', typed)
    return fromBase ? decode(bytes, `mcp-config: ${typed}`) : path
  }

  const text = await readText('message')
  const systemPrompt = await readText('system-prompt')
  const appendSystemPrompt = await readText('append-system-prompt')
  const mcpConfigs: string[] = []
  for (const typed of options['mcp-config']) mcpConfigs.push(await readMcpConfig(typed))
  const { context } = options
  const documents =
    context.length > 0
      ? await checkout.documents.readAll(context, await checkout.trustedVersion())
      : []
  return {
    text,
    systemPrompt,
    appendSystemPrompt,
    mcpConfigs,
    documents,
    sources: [...sources, ...documents],
  }
}

export function questionOf(check: Check, instructions: Instructions): Question {
  const sources = [...new Set([...instructions.sources, check.source, ...check.documents])]
  const documents = [...new Set([...instructions.documents, ...check.documents])]
  return { ...instructions, ...check.settings, text: check.question, documents, sources, check }
}
