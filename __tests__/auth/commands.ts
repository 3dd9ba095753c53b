import { verdict, type Request } from '../support/api.js'
import { Box } from '../support/box.js'

export const use = (name, input) => ({ tool: { name, input } })
export const bash = (command, more = {}) => use('Bash', { command, ...more })

/** All that tools gave back in one conversation. */
export function results({ body }: Request): string[] {
  return body.messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .filter(({ type }) => type === 'tool_result')
    .map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content)))
}

/** A script that makes these calls in each conversation, and then says yes whatever came of them. */
export function calling(...calls) {
  return (request: Request) => calls[results(request).length] ?? verdict('yes')
}

export function boxWithShell() {
  const box = new Box()
  box.env.SHELL = `${box.bin}/bash`
  return box
}
