// An ESLint rule that finds import cycles. Unlike import-x/no-cycle, it follows imports of types too.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import ts from 'typescript'

const importsByFile = new Map()

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const names = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName)
    const local = names.filter((name) => name.startsWith('.') && name.endsWith('.js'))
    importsByFile.set(
      file,
      local.map((name) => resolve(dirname(file), name.replace(/\.js$/, '.ts'))).filter(existsSync),
    )
  }
  return importsByFile.get(file)
}

/** A chain of imports from a file back to itself, if there is one. */
function findCycle(start) {
  const chains = new Map([[start, [start]]])
  for (const [file, chain] of chains) {
    for (const imported of importsOf(file)) {
      if (imported === start) return [...chain, start]
      if (!chains.has(imported)) chains.set(imported, [...chain, imported])
    }
  }
  return undefined
}

export const noImportCycle = {
  create: (context) => ({
    Program(node) {
      const cycle = findCycle(context.filename)?.map((file) => relative(context.cwd, file))
      if (cycle) context.report({ node, message: `Import cycle: ${cycle.join(' -> ')}` })
    },
  }),
}
