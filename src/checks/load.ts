import { basename, dirname } from 'node:path'
import { parseCheckFile } from './parse.js'
import type { Layer } from '../options/layer.js'
import { resolveOptions } from '../options/resolve.js'
import { didYouMean } from '../options/suggest.js'
import { Fault, messageOf } from '../base/fault.js'
import { decode } from '../base/text.js'
import { readCheckFolder, type CheckSource } from './folder.js'
import type { Gate } from '../run/gate.js'
import type { Job } from '../run/job.js'

export const CHECKS_FOLDER = '.clr/checks'

const DEFAULTS: Layer = { label: (name) => name, texts: { expect: ['yes|no'] }, implicit: true }

/** Only a slash makes a folder. Were it up to what exists, a change could add a file or folder and swap the checks. */
function isFolder(item: string): boolean {
  return /[/\\]|^\.\.?$/.test(item)
}

/** The checks that `checks` names. Front matter ranks below the flags or inputs, and above the variables. */
export async function loadChecks(job: Job, explicit: Layer, variables: Layer): Promise<Gate[]> {
  // A check's path, as a shell completes it, is its folder and its name.
  const checks = job.options.checks.flatMap((item) =>
    isFolder(item) && /\.md$/i.test(item) ? [`${dirname(item)}/`, basename(item)] : item,
  )
  const usual = job.place.fromRoot(CHECKS_FOLDER)
  const typed = [...new Set(checks.filter(isFolder))]
  const all: (CheckSource & { folder: string | undefined })[] = []
  for (const path of typed.length > 0 ? typed : [usual]) {
    const located = job.place.locate(path)
    const folder = { ...located, name: path === usual ? CHECKS_FOLDER : located.name }
    const sources = await readCheckFolder(job, folder)
    if (sources.length === 0)
      throw new Fault(
        `No checks were found in ${folder.name}. Add a NAME.md there ("clr init" writes one), and check that the repository is checked out.`,
      )
    const spelled = located.inRepo === undefined ? path : `./${located.inRepo}`
    all.push(...sources.map((source) => ({ ...source, folder: path === usual ? undefined : spelled })))
  }

  const problems: string[] = []
  const named = (name: string): typeof all => all.filter(({ check }) => check.toLowerCase() === name.toLowerCase())
  const names = checks.filter((item) => !isFolder(item)).map((item) => item.replace(/\.md$/i, '').normalize('NFC'))
  const everything = names.length === 0 || names.some((name) => /^(all|\*)$/i.test(name))
  for (const name of names.filter((item) => !/^(all|\*)$/i.test(item) && named(item).length === 0)) {
    const guess = didYouMean(
      name,
      all.map(({ check }) => check),
    )
    problems.push(`There is no check named "${name}".${guess} Use all for every check, or ./${name} for a folder.`)
  }

  const chosen = everything ? all : [...new Set(names.flatMap(named))]
  const gates = chosen.flatMap((source): Gate[] => {
    try {
      if (typed.length > 1 && named(source.check).length > 1)
        throw new Fault(`${source.name}: another folder has a check of this name. Rename one.`)
      const { question, layer } = parseCheckFile(source.name, decode(source.bytes, source.name))
      const settings = resolveOptions([explicit, layer, variables, DEFAULTS], 'ci')
      return [{ ...settings, message: question, check: { name: source.check, source, folder: source.folder } }]
    } catch (error) {
      problems.push(
        ...messageOf(error)
          .split('\n')
          .map((line) => (line.includes(source.name) ? line : `${source.name}: ${line}`)),
      )
      return []
    }
  })
  if (problems.length > 0) throw new Fault(problems.join('\n'))
  return gates.sort((a, b) => ((a.check?.name ?? '') < (b.check?.name ?? '') ? -1 : 1))
}
