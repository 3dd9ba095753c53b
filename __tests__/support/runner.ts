// How the Actions runner reads a step.

export function readOutputs(text: string): Record<string, string> {
  const entries = text.replaceAll('\r\n', '\n').matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]))
}

/** The workflow commands in a log: `::` after any white space, and `##[` anywhere in a line that is not one. */
export function commandsIn(log: string) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^[\s\x85]*::([\w-]+) ?(.*?)::(.*)$/s.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/s.exec(line)
    return match ? { name: match[1], properties: match[2], message: match[3] } : []
  })
}

export const annotationsIn = (log: string) => commandsIn(log).filter(({ name }) => name !== 'add-mask')
