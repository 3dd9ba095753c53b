const QUOTING_TAG = /<(\/?)(?:blockquote|q|pre|code|del|s)(?=[\s>])/gi

/**
 * The indexes of the lines in which `word` is the writer's own text: not quoted, shown as code,
 * struck out or hidden in a comment.
 */
export async function linesThatSay(word: RegExp, lines: readonly string[]): Promise<Set<number>> {
  const { default: MarkdownIt } = await import('markdown-it')
  // The parser does not say which line a piece of text came from, so each word is labelled with it.
  const labelled = lines.map((line, index) =>
    line.replaceAll('\uE000', '').replace(word, `$&\uE000${index}\uE000`),
  )
  const blocks = new MarkdownIt({ html: true }).parse(labelled.join('\n'), {})
  const tokens = blocks.flatMap((block) => block.children ?? [block])

  const found = new Set<number>()
  let openQuotes = 0
  let openTags = 0
  for (const { type, nesting, content } of tokens) {
    if (/^(blockquote|s)_/.test(type)) openQuotes += nesting
    if (type.startsWith('html_')) openTags = tagsOpenAfter(content, openTags)
    if (type !== 'text' || openQuotes > 0 || openTags > 0) continue
    for (const [, index] of content.matchAll(/\uE000(\d+)\uE000/g)) found.add(Number(index))
  }
  return found
}

function tagsOpenAfter(html: string, openBefore: number): number {
  let open = openBefore
  for (const [, slash] of html.matchAll(QUOTING_TAG))
    open = slash ? Math.max(0, open - 1) : open + 1
  return open
}
