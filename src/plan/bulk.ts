import { posix } from 'node:path'
import type { Patch } from '../git/diff/patch.js'

const LOCK_FILE =
  /^(.*[.-]lock(\.json|\.ya?ml|b)?|npm-shrinkwrap\.json|go\.sum|Package\.resolved|gradle\.lockfile)$/i
const GENERATED_ENDING =
  /(\.min\.(js|css)|\.(js|css)\.map|\.snap|\.pb\.go|_pb2\.py|\.generated\.\w+|\.g\.dart)$/
const GENERATED_FOLDER = /^(.*?\/)??(dist|vendor|node_modules|generated|__generated__)\//
/** Below this, leaving files out would save too little to be worth a remark. */
const WORTH_SAVING_BYTES = 40_000

/** The glob that leaves a lock file or a generated file out, along with others of its kind. */
function globFor(path: string): string | undefined {
  const name = posix.basename(path)
  if (LOCK_FILE.test(name)) return `**/${name}`
  const ending = GENERATED_ENDING.exec(name)?.[0]
  if (ending !== undefined) return `**/*${ending}`
  const folder = GENERATED_FOLDER.exec(path)?.[0]
  return folder && `${folder}**`
}

/**
 * Nothing is hidden by default, so when such files are most of the cost the user is told how to
 * leave them out.
 */
export function adviseOnBulk(patches: readonly Patch[]): string[] {
  const globs = new Set<string>()
  let bulk = 0
  let total = 0
  for (const { path, bytes } of patches) {
    total += bytes
    const glob = globFor(path)
    if (glob === undefined) continue
    globs.add(glob)
    bulk += bytes
  }
  if (bulk < WORTH_SAVING_BYTES || bulk * 2 <= total) return []
  const share = `Lock files and generated files are ${Math.floor((bulk / total) * 100)}% of this diff, and of its cost.`
  return [
    `${share} If the question is not about them, add \`exclude: '${[...globs].slice(0, 10).join(', ')}'\`.`,
  ]
}
