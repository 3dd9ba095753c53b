/** The contents of a reply that is one fenced code block; any other reply is returned as it is. */
export function stripFences(text: string): string {
  const lines = text.trim().split('\n')
  const fence = /^(`{3,}|~{3,})[^`]*$/.exec(lines[0] ?? '')?.[1]
  const closes = (line: string): boolean =>
    fence !== undefined && line.startsWith(fence) && /^(`+|~+)\s*$/.test(line)
  if (lines.length < 2 || !closes(lines.at(-1) ?? '')) return text
  const inner = lines.slice(1, -1)
  // A bare fence inside ends the block, unless it closes an inner block that named its language.
  let depth = 0
  for (const line of inner) {
    if (closes(line)) depth--
    else if (line.startsWith(fence ?? '')) depth++
    if (depth < 0) return text
  }
  return inner.join('\n').replace(/\r$/, '')
}
