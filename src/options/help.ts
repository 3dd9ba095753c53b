import { GROUPS, type Parameter } from './table.js'

const INTRODUCTION = `clr runs Claude Code unattended and turns its answer into an exit code.

Usage:
  clr [run|ask] [OPTIONS] [--] [MESSAGE…]   Ask a question or run a task
  clr check [NAME…] [--list] [OPTIONS]      Run the checks in .clr/checks
  clr eval [NAME…] [--last N] [OPTIONS]     Measure them on labelled cases and past changes
  clr init [NAME…] [--keyless] [--list]     Write the workflows, and a first check or ready ones
  clr ps [--json]                           List running and waiting runs
  clr kill PID                              End one of them
  clr help | --help | --version

Examples:
  clr check
  clr eval --last 50
  clr --profile ci --diff main --expect 'yes|no' 'Is this change free of debug code?'

Exit codes: 0 pass or skipped, 5 fail, 3 invalid answer, 4 deadline; any other is an error.
Most options are also variables: --max-turns is CLR_MAX_TURNS. A switch also takes =false.
Options marked … may be repeated.`

const WIDTH = 100
const INDENT = 34

export function helpText(): string {
  const sections = [INTRODUCTION]
  for (const [group, parameters] of Object.entries(GROUPS)) {
    const rows = Object.entries<Parameter>(parameters).map(([name, row]) => describeFlag(name, row))
    sections.push([`${group}:`, ...rows].join('\n'))
  }
  return `${sections.join('\n\n')}\n`
}

/** A parameter's defaults in words, or nothing if it has none. */
export function describeDefault(parameter: Parameter): string {
  const local = parameter.local && `local: ${parameter.local}`
  const ci = parameter.ci && `ci: ${parameter.ci}`
  return [parameter.default, local, ci, parameter.derived].filter(Boolean).join('; ')
}

function describeFlag(name: string, parameter: Parameter): string {
  const { kind, short, help } = parameter
  const shortFlag = short ? `-${short}, ` : ''
  const repeatMark = kind.split ? '…' : ''
  const usage = `  ${shortFlag}--${name} ${kind.placeholder ?? ''}${repeatMark}`

  const defaults = describeDefault(parameter)
  const description = defaults ? `${help} [${defaults}]` : help
  const newLine = `\n${' '.repeat(INDENT)}`
  const firstColumn = usage.length < INDENT ? usage.padEnd(INDENT) : usage + newLine
  return firstColumn + wrap(description, WIDTH - INDENT).join(newLine)
}

/** Breaks text at spaces into lines of at most `width` characters. */
function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g')) ?? []
}
