const WRAPPING = /[\s"'`*_“”‘’«»]/

/** The form in which answers are compared: no case, outer white space, quotes, emphasis or final full stop. */
export function normalAnswer(text: string): string {
  const bare = unwrap(text)
  return (bare.endsWith('.') ? unwrap(bare.slice(0, -1)) : bare).toLowerCase()
}

/** The listed answer that `text` is, spelled as listed. */
export function matchAnswer(text: string, answers: readonly string[]): string | undefined {
  const normal = normalAnswer(text)
  return answers.find((answer) => normalAnswer(answer) === normal)
}

function unwrap(text: string): string {
  let start = 0
  let end = text.length
  while (start < end && WRAPPING.test(text.charAt(start))) start++
  while (end > start && WRAPPING.test(text.charAt(end - 1))) end--
  return text.slice(start, end)
}
