import { printable } from '../../base/text.js'

/** HTML that clr wrote itself. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = string | number | Markup | readonly Content[]

/** A template in which every value is text, unless it came from another such template. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(sourceOf)))
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source
  if (typeof content === 'object') return content.map(sourceOf).join('')
  return printable(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
}
