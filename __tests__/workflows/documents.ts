import fs from 'node:fs'
import { ROOT } from '../support/box.js'

const pages = [
  'README.md',
  ...fs
    .readdirSync(`${ROOT}docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

/** Every fenced block of a language in the README and the docs. */
export function blocksOf(language: string) {
  const fence = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm')
  return pages.flatMap((page) =>
    [...fs.readFileSync(ROOT + page, 'utf8').matchAll(fence)].map(([, text]) => ({ page, text })),
  )
}

export const WORKFLOWS = blocksOf('yaml').filter(({ text }) => text.startsWith('name: '))

export function documented(name: string, page = /./) {
  return WORKFLOWS.find((workflow) => workflow.text.startsWith(`name: ${name}\n`) && page.test(workflow.page)).text
}
