import { expect, test } from '@jest/globals'
import { Fault } from '../../src/base/fault.js'
import { resolveOptions } from '../../src/options/resolve.js'
import { NO_TRAIL, NO_USAGE, unanswered } from '../../src/verdict/answer.js'
import { invalidAnswer } from '../../src/verdict/classify.js'
import { applyPolicy, decide, exitCodeOf, worst } from '../../src/verdict/decide.js'

const paid = { ...NO_TRAIL, usage: { ...NO_USAGE, costUsd: 1 } }
const FAILURES = {
  outage: new Fault('Down.', { errorClass: 'service', unreachable: true }),
  error: new Fault('Broken.'),
  invalid: invalidAnswer('Odd.'),
}

/** `parts` holds the votes on each part, as in "yes no yes". */
function decision(parts: string[], given = {}) {
  const texts = Object.entries({ message: 'Q?', expect: 'yes|no', ...given }).map(([name, value]) => [name, [value]])
  const { options } = resolveOptions([{ label: String, texts: Object.fromEntries(texts) }], 'ci')
  const answerOf = (value) =>
    FAILURES[value]
      ? unanswered(FAILURES[value], paid)
      : { ...paid, kind: 'answered', value, reason: value, findings: [] }
  const ballots = parts.map((votes) => ({ answers: votes.split(' ').map(answerOf), votes: options.votes }))
  return decide({ question: { options } }, { ballots, superseded: [answerOf('error')] })
}

const GRADES = { expect: 'none|low|high|worst', 'pass-on': 'none|low' }
const WARN = { 'on-error': 'warn' }

test.each([
  [['yes', 'yes'], {}, 'pass', 'yes', 0],
  [['yes', 'no', 'yes'], {}, 'fail', 'no', 5],
  [['error', 'no'], {}, 'fail', 'no', 5],
  [['yes', 'invalid'], {}, 'invalid', undefined, 3],
  [['low', 'none'], GRADES, 'pass', 'low', 0],
  [['low', 'worst', 'high'], GRADES, 'fail', 'worst', 5],
  [['yes', 'no'], { 'pass-on': 'no' }, 'fail', 'yes', 5],
  [['yes no yes', 'yes yes'], { votes: '3' }, 'pass', 'yes', 0],
  [['yes yes', 'yes yes', 'no yes no'], { votes: '3' }, 'fail', 'no', 5],
  [['yes', 'outage'], WARN, 'error', undefined, 0],
  [['outage', 'error'], WARN, 'error', undefined, 1],
  [['outage', 'invalid'], WARN, 'error', undefined, 1],
  [['outage', 'no'], WARN, 'fail', 'no', 5],
  [['no outage outage'], { ...WARN, votes: '3' }, 'error', undefined, 1],
])('the parts %j with %j are a %s', (parts, given, outcome, answer, code) => {
  const decided = decision(parts, given)
  expect([decided.outcome, decided.answer, exitCodeOf(decided)]).toEqual([outcome, answer, code])
})

test('the cost covers every vote, and the requests that gave way to parts', () => {
  expect(decision(['yes yes', 'no yes no'], { votes: '3' }).usage.costUsd).toBe(6)
})

test('a suite’s outcome is the worst that blocks, or else the worst', () => {
  const [passed, failed, waived] = ['yes', 'no', 'outage'].map((votes) => decision([votes], WARN))
  expect([worst([waived, failed, passed]), worst([passed, waived])]).toEqual([failed, waived])
})

test.each([
  [['no'], ['fail'], false],
  [['no'], ['error'], true],
  [['invalid'], ['error'], false],
  [['error'], ['fail'], true],
  [['no', 'error'], ['fail'], true],
  [['no', 'error'], ['error'], true],
  [['no', 'error'], ['error', 'fail'], false],
])('the parts %j under overrides of %j block: %s', (parts, lifted, blocks) => {
  expect(applyPolicy(decision(parts), { overrides: lifted.map((lifts) => ({ lifts })) }).blocks).toBe(blocks)
})
