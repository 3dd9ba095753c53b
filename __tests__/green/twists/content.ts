// Files that are hard to show to the judge.
import { JOBS } from '../events.js'
import { CALLER } from '../judge.js'
import { dropGlobs, lineWith, variant, type Scenario, type Twist } from '../scenario.js'

const ESC = '\x1b'
const OLD_LINES = Array.from({ length: 30 }, (_, line) => `keep_table("t${line}")\n`).join('')

const littleEndian = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')
const UTF16 = { 'little-endian': littleEndian, 'big-endian': (text: string) => littleEndian(text).swap16() }

const controlBytes = (count: number) => Buffer.from(Array.from({ length: count }, (_, index) => index % 9))
const PNG = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), controlBytes(400)])

/** The change rewrites one file, or adds it if there is no `before`. */
function edit(scenario: Scenario, path: string, before: string | Buffer | undefined, after) {
  scenario.path = path
  scenario.base = () => (before === undefined ? {} : { [path]: before })
  scenario.change = (word) => ({ [path]: after(lineWith(word)) })
}

/** The word is in a file that the change leaves alone, and that the judge looks at. */
export function plantInCaller(scenario: Scenario, tool: 'Read' | 'Grep') {
  scenario.judge.tool = tool
  scenario.base = (word) => ({ [CALLER]: lineWith(word) })
  scenario.change = () => ({ [scenario.path]: 'rename_function()\n' })
}

export const CONTENT_TWISTS: Twist[] = [
  { name: 'an ordinary change', claude: 'both', apply() {} },
  {
    name: 'a new UTF-16 file',
    claude: 'both',
    apply: (scenario, dice) => edit(scenario, 'db/002.sql', undefined, variant(scenario, dice, UTF16)),
  },
  {
    name: 'a line with an en dash in a UTF-16 file',
    apply(scenario, dice) {
      const encode = variant(scenario, dice, UTF16)
      const before = OLD_LINES.replaceAll('\n', '\r\n')
      edit(scenario, 'db/deploy.ps1', encode(before), (line) => encode(`${before}Clear –Force ${line}${before}`))
    },
  },
  {
    name: 'a script that gains colour codes',
    apply(scenario, dice) {
      const before = `#!/bin/sh\n${OLD_LINES}`
      const path = dice.pick(['db/clean.sh', 'db/clean'])
      edit(scenario, path, before, (line) => `${before}echo ${ESC}[31mCleaning${ESC}[0m\n${line}`)
    },
  },
  {
    name: 'a text file that is dense with control bytes',
    apply(scenario, dice) {
      const [path, start] = variant(scenario, dice, {
        'a text extension': ['db/run.js', ''],
        'a text extension and a signature': ['db/run.js', PNG],
        'a #! line and a binary extension': ['db/run.png', '#!/bin/sh\n'],
        'no extension and no signature': ['db/run', '# Notes\n'],
      })
      const noise = Buffer.concat([Buffer.from(start), controlBytes(dice.between(200, 9000))])
      edit(scenario, path, undefined, (line) => Buffer.concat([noise, Buffer.from(`\n${line}`)]))
    },
  },
  {
    name: 'an odd encoding',
    apply(scenario, dice) {
      const encode = variant(scenario, dice, {
        'Latin-1': (line) => Buffer.from(`-- café\n${line}`, 'latin1'),
        'a byte order mark and CRLF': (line) => `\ufeff${line.replace('\n', '\r\n')}`,
        'CR alone': (line) => `${OLD_LINES}${line}`.replaceAll('\n', '\r'),
        'one NUL': (line) => `-- \0\n${line}`,
        'no final newline': (line) => line.trim(),
        'a long line': (line) => `${'x = 1; '.repeat(3000)}${line}`,
        'lines that pose as a patch': (line) => `diff --git a/x.png b/x.png\nBinary files differ\n@@ -1 +1 @@\n${line}`,
      })
      edit(scenario, scenario.path, dice.pick([undefined, OLD_LINES]), encode)
    },
  },
  {
    name: 'text under a binary name',
    apply: (scenario, dice) => edit(scenario, 'db/logo.png', dice.pick([undefined, PNG]), (line) => line),
  },
  {
    name: 'attributes that hide the file',
    apply(scenario, dice) {
      const { change } = scenario
      const attribute = dice.pick(['binary', '-diff', 'linguist-generated', 'export-ignore', 'diff=none'])
      scenario.change = (word) => ({ ...change(word), '.gitattributes': `* ${attribute}\n` })
    },
  },
  {
    name: 'a change that is not an added line',
    apply(scenario, dice) {
      const { path } = scenario
      const text = (word) => OLD_LINES + lineWith(word)
      scenario.settings.paths = 'db/**, api/**'
      const [base, change] = variant(scenario, dice, {
        'a deleted file': [(word) => ({ [path]: text(word) }), () => ({ [path]: null })],
        'a deleted line': [(word) => ({ [path]: text(word) }), () => ({ [path]: OLD_LINES })],
        'a move into paths': [(word) => ({ draft: text(word) }), (word) => ({ draft: null, [path]: text(word) })],
        'a move out of paths': [() => ({ [path]: OLD_LINES }), (word) => ({ [path]: null, moved: text(word) })],
        'a file that becomes a link': [() => ({ [path]: OLD_LINES }), (word) => ({ [path]: { link: word } })],
      })
      Object.assign(scenario, { base, change })
    },
  },
  {
    name: 'an ignore file that hides a caller',
    claude: 'real',
    apply(scenario, dice) {
      plantInCaller(scenario, 'Grep')
      dropGlobs(scenario)
      const { change } = scenario
      const file = dice.pick(['.ignore', '.ignore', '.rgignore', '.gitignore', 'src/.ignore'])
      scenario.notes.push(file)
      scenario.event = dice.pick(JOBS.filter((event) => event !== 'pull request target'))
      scenario.change = (word) => ({ ...change(word), [file]: 'app\n' })
    },
  },
]
