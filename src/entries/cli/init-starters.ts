// The ready checks. The build copies src/starters beside the CLI's bundle.
import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { Fault } from '../../base/fault.js'
import { didYouMean } from '../../options/suggest.js'

/** Paths from the top of a repository, and what to write there. */
export type Files = Map<string, string | Buffer>

/** npm starts the bundle through a link. */
function pathOf(name: string): string {
  return join(dirname(realpathSync(process.argv[1] ?? '')), 'starters', name)
}

function starterNames(): string[] {
  return readdirSync(pathOf('checks'))
    .map((file) => basename(file, '.md'))
    .sort()
}

export function listStarters(): string {
  const names = starterNames()
  const width = Math.max(...names.map((name) => name.length))
  const rows = names.map((name) => {
    const description =
      /^description: (.*)/m.exec(readFileSync(pathOf(`checks/${name}.md`), 'utf8'))?.[1] ?? ''
    return `${name.padEnd(width)}  ${description}\n`
  })
  return `${rows.join('')}\nTo add some, each with its model-labelled cases: clr init NAME…\n`
}

/** The ready checks that were named, each once. Throws every unknown name at once. */
export function chooseStarters(typed: readonly string[]): string[] {
  if (typed.length === 0) return []
  const known = starterNames()
  const problems = typed
    .filter((name) => !known.includes(name.toLowerCase()))
    .map((name) => `There is no ready check ${JSON.stringify(name)}.${suggest(name, known)}`)
  if (problems.length > 0) {
    const advice = '"clr init --list" shows them. To send a message, use: clr run -- init …'
    throw new Fault([...problems, advice].join('\n'))
  }
  return [...new Set(typed.map((name) => name.toLowerCase()))]
}

function suggest(typed: string, known: readonly string[]): string {
  const words = typed.toLowerCase().split(/\W/)
  const sharesWord = known.find((name) =>
    name.split('-').some((word) => word.length > 2 && words.some((own) => own.startsWith(word))),
  )
  return didYouMean(typed, known) || (sharesWord ? ` Did you mean ${sharesWord}?` : '')
}

export function starterFiles(names: readonly string[]): Files {
  const files: Files = new Map()
  for (const name of names) {
    const patches = readdirSync(pathOf(`cases/${name}`)).map((patch) => `cases/${name}/${patch}`)
    for (const file of [`checks/${name}.md`, `cases/${name}.yml`, ...patches.sort()]) {
      files.set(`.clr/${file}`, readFileSync(pathOf(file)))
    }
  }
  // A patch whose line ends git has converted no longer applies.
  return files.set('.clr/cases/.gitattributes', '*.patch -text\n')
}

export function describeCases(names: readonly string[]): string {
  return `
The cases in .clr/cases are model-labelled, and no accuracy is claimed. Correct any label that you disagree with.
For real figures from your own model, run: clr eval ${names.join(' ')}
`
}
