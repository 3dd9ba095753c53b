/** White space, quotes and Markdown emphasis. */
const WRAPPING = /[\s"'`*_“”‘’«»]/

/**
 * The form in which answers are compared: no case, outer white space, quotes, emphasis or final
 * full stop.
 */
export function normalAnswer(text: string): string {
  const bare = unwrap(text)
  const withoutFullStop = bare.endsWith('.') ? unwrap(bare.slice(0, -1)) : bare
  return withoutFullStop.toLowerCase()
}

/** The listed answer that `text` is, spelled as listed. */
export function matchAnswer(text: string, answers: readonly string[]): string | undefined {
  const normal = normalAnswer(text)
  return answers.find((answer) => normalAnswer(answer) === normal)
}

/** A pattern anchored at the end would take quadratic time on a long reply, so this scans. */
function unwrap(text: string): string {
  let start = 0
  let end = text.length
  while (start < end && WRAPPING.test(text.charAt(start))) start++
  while (end > start && WRAPPING.test(text.charAt(end - 1))) end--
  return text.slice(start, end)
}
