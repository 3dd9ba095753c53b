"use strict";
exports.id = 185;
exports.ids = [185];
exports.modules = {

/***/ 6185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(2794);
// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var markdown = __webpack_require__(9019);
// EXTERNAL MODULE: ./src/report/run.ts
var report_run = __webpack_require__(4227);
// EXTERNAL MODULE: ./src/verdict/answer.ts
var answer = __webpack_require__(8983);
// EXTERNAL MODULE: ./src/verdict/decide.ts
var decide = __webpack_require__(5309);
// EXTERNAL MODULE: ./src/verdict/verdict.ts
var verdict = __webpack_require__(1396);
// EXTERNAL MODULE: ./src/plan/replay-command.ts
var replay_command = __webpack_require__(2320);
// EXTERNAL MODULE: ./src/verdict/effort.ts
var effort = __webpack_require__(9787);
;// CONCATENATED MODULE: ./src/eval/statistics.ts
/** Standard deviations on either side of a 95% interval. */
const Z = 1.959964;
/** Wilson's interval, which stays honest for few cases and for shares near 0 or 1. */
function rateOf(count, of) {
    if (of === 0)
        return undefined;
    const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
    const margin = (Z / (of + Z ** 2)) * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4);
    return {
        count,
        of,
        low: count === 0 ? 0 : centre - margin,
        high: count === of ? 1 : centre + margin,
    };
}
/** The smallest value that at least `share` of the values do not exceed. */
function percentile(values, share) {
    return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

// EXTERNAL MODULE: ./src/checks/cases.ts
var checks_cases = __webpack_require__(9016);
// EXTERNAL MODULE: ./src/claude/invocation/tools.ts
var tools = __webpack_require__(8486);
// EXTERNAL MODULE: ./src/runtime/load.ts + 3 modules
var load = __webpack_require__(9055);
// EXTERNAL MODULE: ./src/workspace/checkout.ts + 2 modules
var workspace_checkout = __webpack_require__(453);
;// CONCATENATED MODULE: ./src/eval/wording.ts
// Reads the checks that are being tried, and those that they are compared with.





/** An evaluation is about its cases, whatever started the job. */
const NO_EVENT = {
    name: undefined,
    event: () => undefined,
    isAboutUnknownChange: () => false,
    settle: () => Promise.resolve(),
    queued: () => Promise.resolve(undefined),
    onLaptop: false,
};
async function loadWordings(runtime, settings, layers, repository) {
    const { options, workspace } = runtime;
    await requireOwnCheckout(runtime, repository);
    const read = async (base) => {
        const checkout = new workspace_checkout/* Checkout */.R(workspace, { ...options, base, diff: 'none' }, NO_EVENT, () => repository);
        return (await (0,load/* loadQuestions */.uT)({ ...runtime, checkout }, settings, layers)).map(withoutDefaultAnswer);
    };
    const questions = await read(undefined);
    const earlierQuestions = options.against === undefined ? [] : await read(await repository.history.idOf(options.against));
    return questions.map((current) => {
        const name = current.check?.name ?? '';
        const namesake = earlierQuestions.find(({ check }) => check?.name === name);
        // A check that the commit lacks is read from the working tree, and is no earlier wording.
        const earlier = namesake?.check?.source.fromBase || isFromElsewhere(current) ? namesake : undefined;
        return { name, current, earlier: earlier && isSame(earlier, current) ? current : earlier };
    });
}
/** No commit of this repository holds its file, as with a policy's check. */
function isFromElsewhere({ check }) {
    return check?.source.inRepo === undefined;
}
/** An invalid answer is an error here, whatever a gate would put in its place. */
function withoutDefaultAnswer(question) {
    const hasDefault = typeof question.options['expect-strategy'] === 'object';
    return hasDefault
        ? { ...question, options: { ...question.options, 'expect-strategy': 'fail' } }
        : question;
}
/** Refuses a judge that could reach the labels, or write to a tree that later cases use. */
function refuseUnfairJudges(wordings, folder) {
    const questions = wordings.flatMap(({ current, earlier }) => earlier ? [current, earlier] : [current]);
    for (const { options, sources } of questions) {
        const onlyReads = options['no-skip-permissions'] && (0,tools/* isReadOnly */.PI)(options) && !options['trust-repo'];
        if (!onlyReads) {
            throw new fault/* Fault */.vC('An evaluation needs a judge that only reads the files of each case. ' +
                'Leave out trust-repo, mcp-config and any tool but Read, Grep and Glob.');
        }
        const label = sources.find(({ path }) => folder.holds(path));
        if (label)
            throw new fault/* Fault */.vC(`${label.name} would show the judge what is in ${checks_cases/* CASES_FOLDER */.x}. Move it out of there.`);
    }
}
/** With the base checked out, a pull request would go green on the wording that it replaces. */
async function requireOwnCheckout({ checkout }, repository) {
    const event = checkout.trigger.event();
    if (event?.kind !== 'pull_request')
        return;
    const head = await repository.history.head();
    if (head && [head.id, ...head.parents].includes(event.head))
        return;
    throw new fault/* Fault */.vC('The pull request is not checked out, so its checks and cases cannot be evaluated. ' +
        'Run this on pull_request, after actions/checkout with no ref.');
}
function isSame(a, b) {
    // Where a text was read from makes no difference to the judge.
    const isOrigin = (key) => ['sources', 'check', 'fromBase', 'path'].includes(key);
    const spell = (question) => JSON.stringify(question, (key, value) => (isOrigin(key) ? undefined : value));
    return spell(a) === spell(b);
}

;// CONCATENATED MODULE: ./src/eval/measure.ts






function measure({ name, current }, results, redact) {
    const rows = results.filter(({ check }) => check === name).map(rowOf);
    const having = (some, ...verdicts) => some.filter(({ trial }) => verdicts.includes(trial.verdict));
    const settled = having(rows, 'pass', 'block', 'skipped');
    const judged = having(rows, 'pass', 'block');
    const history = settled.filter((row) => row.case.isHistory);
    const labelled = (should) => settled.filter(({ label }) => label?.should === should).length;
    const counts = {
        judged: judged.length,
        skipped: having(rows, 'skipped').length,
        blocked: having(rows, 'block').length,
        errors: having(rows, 'error').length,
        flipped: rows.filter(({ trial }) => trial.flipped).length,
        falseBlocks: rows.filter(({ mistake }) => mistake === 'false block').length,
        misses: rows.filter(({ mistake }) => mistake === 'miss').length,
    };
    const rates = {
        blocked: rateOf(counts.blocked, counts.judged),
        historyBlocked: rateOf(having(history, 'block').length, history.length),
        flipped: current.options.repeat > 1 ? rateOf(counts.flipped, counts.judged) : undefined,
        falseBlocks: rateOf(counts.falseBlocks, labelled('pass')),
        misses: rateOf(counts.misses, labelled('block')),
        errors: rateOf(counts.errors, counts.judged + counts.errors),
    };
    const replay = (row) => redact(replayOf(current, row));
    return {
        name,
        rows,
        ...counts,
        rates,
        usage: (0,answer/* totalUsage */.GG)(rows),
        totalCostUsd: totalCostOf(rows),
        ...measureEffort(judged),
        replay,
    };
}
function rowOf(result) {
    const { trial, earlier } = result;
    const label = result.case.labels.get(result.check);
    const areBothKnown = earlier !== undefined && earlier.verdict !== 'error' && trial.verdict !== 'error';
    return {
        ...result,
        label,
        mistake: mistakeOf(trial.verdict, label),
        changed: areBothKnown && earlier.verdict !== trial.verdict,
        usage: (0,answer/* totalUsage */.GG)([...new Set([trial, earlier ?? trial])]),
        totalCostUsd: costOfBoth(trial.efforts, earlier?.efforts ?? []),
    };
}
/** A request that both wordings make is paid for once. */
function costOfBoth(current, earlier) {
    const counted = new Set(current.map((effort) => JSON.stringify(effort)));
    return (0,effort/* costOf */.ho)([...current, ...earlier.filter((effort) => !counted.has(JSON.stringify(effort)))]);
}
function totalCostOf(parts) {
    return (0,effort/* costOf */.ho)(parts.map(({ totalCostUsd }) => ({ costUsd: totalCostUsd })));
}
function mistakeOf(verdict, label) {
    if (label?.should === 'pass' && verdict === 'block')
        return 'false block';
    if (label?.should === 'block' && (verdict === 'pass' || verdict === 'skipped'))
        return 'miss';
    return undefined;
}
function measureEffort(judged) {
    const samples = judged.flatMap(({ trial }) => trial.samples);
    const times = samples
        .filter(({ verdict }) => verdict !== 'error')
        .map(({ durationMs }) => durationMs);
    return {
        costPerChangeUsd: judged.length > 0 ? (0,effort/* costOf */.ho)(samples) / judged.length : undefined,
        medianMs: percentile(times, 0.5),
        p95Ms: percentile(times, 0.95),
    };
}
/**
 * A gate's replay would take the wording from the case's own commit, and show its judge the labels.
 */
function replayOf({ given, check }, row) {
    const checks = check ? [check.pinnedSelector] : [];
    const against = row.changed || row.earlier?.verdict === 'error' ? given.against : [];
    const onlyThisCase = { checks, case: [row.case.id], last: [], against, shard: [] };
    return (0,replay_command/* replayCommand */.P)({ ...given, ...onlyThisCase, 'no-env': ['true'] });
}
/** Either wording could not judge it. */
function isUnjudged({ trial, earlier }) {
    return trial.verdict === 'error' || earlier?.verdict === 'error';
}
/** What the figures alone would hide. */
function remarksOn({ name, current, earlier }, figures, against) {
    const { rows, skipped } = figures;
    const remarks = [];
    if (rows.length === 0)
        remarks.push(`${name} has no cases in this run.`);
    else if (skipped === rows.length)
        remarks.push(`${name} skipped every case. Check its paths and exclude.`);
    if (against !== undefined && !earlier)
        remarks.push(`${against} does not have ${name}, so it was not compared.`);
    if (earlier === current && isFromElsewhere(current)) {
        remarks.push(`${name} comes from outside this repository, so it is the same at ${against ?? ''}. ` +
            'To compare two versions of a policy, name both, as in "clr eval org/policy@v1 org/policy@v2".');
    }
    const withheld = rows.filter((row) => row.case.messageWithheld).length;
    if (withheld > 0) {
        remarks.push(`${name} was not shown the message of ${(0,base_text/* count */.U9)(withheld, 'commit')}, which could give a label away.`);
    }
    return remarks;
}

;// CONCATENATED MODULE: ./src/eval/report/markup.ts

/** HTML that clr wrote itself. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
/** A template in which every value is text, unless it came from another such template. */
function markup(parts, ...values) {
    return new Markup(String.raw({ raw: parts }, ...values.map(sourceOf)));
}
function sourceOf(content) {
    if (content instanceof Markup)
        return content.source;
    if (typeof content === 'object')
        return content.map(sourceOf).join('');
    return (0,base_text/* printable */.g$)(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./src/eval/report/style.ts

const STYLE = new Markup(`
:root { color-scheme: light dark; --ink: light-dark(#1f2328, #e6edf3); --soft: light-dark(#59636e, #9da7b3);
  --line: light-dark(#d8dee4, #3d444d); --pass: light-dark(#dafbe1, #12361f); --block: light-dark(#ffe0dd, #52201f);
  --error: light-dark(#fff1b8, #473a0e); --wrong: light-dark(#cf222e, #ff7b72); --plot: light-dark(#0969da, #58a6ff) }
body { font: 14px/1.5 system-ui, sans-serif; color: var(--ink); max-width: 68rem; margin: 1.5rem auto; padding: 0 1rem }
h1 { font-size: 1.6rem; margin: 0 } h2 { font-size: 1.15rem; margin: 1.6rem 0 .4rem } p { margin: .3rem 0 }
.soft, thead th { color: var(--soft) } .wide { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line) }
thead th, .grid tbody th { font-weight: normal }
.figures :is(td, th + th), .rates .figure { text-align: right; white-space: nowrap }
.rates :is(td, th) { border: 0; padding-block: .05rem; vertical-align: middle; white-space: nowrap }
.rates :is(thead, tbody) { border-bottom: 1px solid var(--line) }
.plot { width: 38%; min-width: 10rem } .axis { display: grid; grid-template-columns: 1fr auto 1fr }
.axis :last-child { text-align: right }
svg { display: block; width: 100%; height: 20px; overflow: visible }
svg line { stroke: var(--line) } svg .interval { stroke: var(--plot); stroke-width: 6; opacity: .35 }
svg circle { fill: var(--plot) }
.grid { table-layout: fixed; min-width: calc(20rem + var(--checks) * 9rem); overflow-wrap: anywhere }
.grid thead th:first-child { width: 22rem } .grid td { border-left: 1px solid var(--line) }
.pass { background: var(--pass) } .block { background: var(--block) } .error { background: var(--error) }
.skipped { color: var(--soft) } .wrong summary { font-weight: 600; color: var(--wrong) } summary { cursor: pointer }
article { border-left: 3px solid var(--line); padding-left: .8rem; margin: .8rem 0; overflow-wrap: anywhere }
code { display: block; font-size: 12px; color: var(--soft); user-select: all }
`);

;// CONCATENATED MODULE: ./src/eval/cases/case.ts
function newCase(kind, id, from, to) {
    return {
        id,
        kind,
        from,
        to,
        message: '',
        messageWithheld: false,
        isHistory: false,
        reverted: false,
        labels: new Map(),
    };
}
function subjectOf({ message }) {
    return message.split('\n', 1)[0] ?? '';
}
function isFor(check, { isHistory, labels }) {
    return isHistory || labels.has(check);
}

;// CONCATENATED MODULE: ./src/eval/report/words.ts
// What the terminal, the summary and the page all say. Nothing here is escaped.




const NOT_A_GATE = 'This measures the checks, and is no verdict on the current change.';
const VERDICT_WORDS = {
    pass: 'passed',
    block: 'blocked',
    skipped: 'skipped',
    error: 'not judged',
};
const RATE_WORDS = [
    ['blocked', 'Blocked, of those judged'],
    ['historyBlocked', 'Blocked, of past changes'],
    ['falseBlocks', 'False blocks'],
    ['misses', 'Misses'],
    ['flipped', 'Flips'],
    ['errors', 'Errors'],
];
const COUNT_HEADINGS = [
    'Check',
    'Judged',
    'Skipped',
    'Blocked',
    'Errors',
    'Flips',
    'False blocks',
    'Misses',
];
const EFFORT_HEADINGS = ['Per change', 'Cost', 'Median', 'p95'];
const UNKNOWN = '-';
function dollars(amount) {
    return amount === undefined ? UNKNOWN : `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}
function seconds(ms) {
    return ms === undefined ? UNKNOWN : `${(ms / 1000).toFixed(1)} s`;
}
function percent(share) {
    return `${Math.round(share * 100)}%`;
}
/** The headings, and a row for each check. */
function tableOf({ checks }) {
    const rows = checks.map((check) => [
        check.name,
        ...[check.judged, check.skipped, check.blocked, check.errors].map(String),
        ...[check.rates.flipped, check.rates.falseBlocks, check.rates.misses].map((rate) => String(rate?.count ?? UNKNOWN)),
        ...[check.costPerChangeUsd, check.totalCostUsd].map(dollars),
        ...[check.medianMs, check.p95Ms].map(seconds),
    ]);
    return [[...COUNT_HEADINGS, ...EFFORT_HEADINGS], ...rows];
}
function ratesOf({ rates }) {
    return RATE_WORDS.flatMap(([name, title]) => {
        const rate = rates[name];
        return rate ? { title, rate } : [];
    });
}
/** The headings, and a row for each rate of each check. */
function rateTableOf({ checks }) {
    const rows = checks.flatMap((check) => ratesOf(check).map(({ title, rate }) => [check.name, title, ...spell(rate)]));
    return [['Check', 'Rate', 'Count', 'Share', '95% interval'], ...rows];
}
function spell(rate) {
    const interval = `${percent(rate.low)} to ${percent(rate.high)}`;
    return [`${rate.count} of ${rate.of}`, percent(rate.count / rate.of), interval];
}
function describeTotals({ cases, checks, repeat, against }) {
    const rows = checks.flatMap((check) => check.rows);
    const reused = rows.flatMap(({ trial }) => trial.samples).filter(({ cached }) => cached).length;
    const repeats = repeat > 1 ? `, each asked ${repeat} times` : '';
    const stored = reused > 0 ? `, with ${(0,base_text/* count */.U9)(reused, 'stored sample')} reused for free` : '';
    const changes = (0,base_text/* count */.U9)(rows.filter(({ changed }) => changed).length, 'verdict');
    return [
        `${(0,base_text/* count */.U9)(checks.length, 'check')} and ${(0,base_text/* count */.U9)(cases.length, 'case')}${repeats}.`,
        `The whole evaluation cost ${dollars(totalCostOf(checks))}.`,
        `This run spent ${dollars((0,answer/* totalUsage */.GG)(checks).costUsd)}${stored}.`,
        ...(against === undefined ? [] : [`${changes} changed since ${against}.`]),
    ].join(' ');
}
function describeCase(one) {
    const name = one.kind === 'patch' ? one.id : one.id.replace(/([\da-f]{7})[\da-f]+/g, '$1');
    return (0,base_text/* oneLine */.TN)(`${name} ${(0,base_text/* clip */.$Q)(subjectOf(one), 200)}`);
}
/** The verdict, and whatever is remarkable about it. */
function describeRow(row, against) {
    const { trial, earlier, mistake, changed } = row;
    const blocks = trial.samples.filter(({ verdict }) => verdict === 'block').length;
    const words = [VERDICT_WORDS[trial.verdict]];
    if (mistake)
        words.push(mistake);
    if (trial.flipped)
        words.push(`flipped (${blocks} of ${trial.samples.length} blocked)`);
    if (earlier && earlier !== trial && (changed || earlier.verdict === 'error')) {
        words.push(`${VERDICT_WORDS[earlier.verdict]} at ${against ?? ''}`);
    }
    if (row.case.reverted)
        words.push('later reverted');
    if (row.case.messageWithheld)
        words.push('message withheld');
    return words.join(', ');
}
/** Each reason once, with what it led to if they differ. */
function reasonsOf({ trial, earlier, label }, against) {
    const dissent = trial.samples.filter(({ verdict }) => verdict !== trial.verdict);
    const reasons = [
        trial.reason,
        ...dissent.map(({ verdict, reason }) => `A repeat ${did(verdict)}: ${reason}`),
    ];
    if (earlier && earlier.verdict !== trial.verdict)
        reasons.push(`At ${against ?? ''}: ${earlier.reason}`);
    if (label?.note)
        reasons.push(`Note on the label: ${label.note}`);
    return [...new Set(reasons.map(base_text/* oneLine */.TN))].filter(Boolean);
}
function did(verdict) {
    return verdict === 'error' ? 'was not judged' : VERDICT_WORDS[verdict];
}
/** The most pressing first. */
const NEEDS_A_LOOK = [
    ({ mistake }) => mistake !== undefined,
    ({ changed }) => changed,
    ({ trial }) => trial.flipped,
    ({ trial, label }) => trial.verdict === 'block' && !label,
    (row) => row.trial.verdict === 'pass' && row.case.reverted && !row.label,
    isUnjudged,
];
/**
 * A stop or a spent budget leaves hundreds of cases with the same reason, so only the first few are
 * listed.
 */
const MOST_ALIKE = 3;
function concernsOf({ checks, against }) {
    const all = checks.flatMap((check) => check.rows.map((row) => ({ check, row })));
    const ranked = new Set(NEEDS_A_LOOK.flatMap((applies) => all.filter(({ row }) => applies(row))));
    const errors = new Map();
    const concerns = [];
    for (const { check, row } of ranked) {
        if (row.trial.verdict === 'error') {
            const alike = (errors.get(row.trial.reason) ?? 0) + 1;
            errors.set(row.trial.reason, alike);
            if (alike > MOST_ALIKE)
                continue;
        }
        concerns.push({
            check: check.name,
            title: describeCase(row.case),
            verdict: describeRow(row, against),
            reasons: reasonsOf(row, against),
            replay: check.replay(row),
        });
    }
    const leftOut = [...errors]
        .filter(([, alike]) => alike > MOST_ALIKE)
        .map(([reason, alike]) => `${alike - MOST_ALIKE} more not judged: ${(0,base_text/* oneLine */.TN)(reason)}`);
    return { concerns, leftOut };
}

;// CONCATENATED MODULE: ./src/eval/report/html.ts



function renderPage(evaluation, headline) {
    const remarks = [describeTotals(evaluation), ...evaluation.notes];
    return markup `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Evaluation of the checks</title>
<style>${STYLE}</style>
<h1>Evaluation of the checks</h1>
<p><strong>${headline}</strong></p>
${remarks.map((remark) => markup `<p class="soft">${remark}</p>`)}
${figures(evaluation)}
<h2>Rates, with their 95% intervals</h2>
${rates(evaluation)}
<h2>Every case</h2>
<p class="soft">Open a verdict to read its reasons.</p>
${grid(evaluation)}
${concerns(evaluation)}
</html>
`.source;
}
function figures(evaluation) {
    const [headings = [], ...rows] = tableOf(evaluation);
    const body = rows.map(([name = '', ...cells]) => markup `<tr><th>${name}</th>${cells.map((cell) => markup `<td>${cell}</td>`)}</tr>\n`);
    return markup `<div class="wide"><table class="figures">
<thead><tr>${headings.map((heading) => markup `<th>${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}
function rates({ checks }) {
    const axis = markup `<div class="axis"><span>0%</span><span>50%</span><span>100%</span></div>`;
    return markup `<div class="wide"><table class="rates">
<thead><tr><th colspan="2"></th><th class="plot">${axis}</th><th colspan="3"></th></tr></thead>
${checks.map(ratesOfCheck)}</table></div>`;
}
function ratesOfCheck(check) {
    const rows = ratesOf(check).map(({ title, rate }, index) => {
        const cells = spell(rate).map((cell) => markup `<td class="figure">${cell}</td>`);
        return markup `<tr><th>${index === 0 ? check.name : ''}</th><td>${title}</td><td>${plot(rate)}</td>${cells}</tr>\n`;
    });
    return markup `<tbody>${rows}</tbody>`;
}
function plot({ count, of, low, high }) {
    const at = (share) => `${(share * 100).toFixed(1)}%`;
    const ticks = [0, 0.25, 0.5, 0.75, 1].map((tick) => markup `<line x1="${at(tick)}" x2="${at(tick)}" y2="20"/>`);
    const interval = markup `<line class="interval" x1="${at(low)}" x2="${at(high)}" y1="10" y2="10"/>`;
    return markup `<svg aria-hidden="true">${ticks}${interval}<circle cx="${at(count / of)}" cy="10" r="4"/></svg>`;
}
function grid({ cases, checks, against }) {
    const columns = checks.map((check) => ({
        check,
        rows: new Map(check.rows.map((row) => [row.case, row])),
    }));
    const line = (one) => {
        const cells = columns.map(({ check, rows }) => cell(check, rows.get(one), against));
        return markup `<tr><th>${describeCase(one)}</th>${cells}</tr>\n`;
    };
    return markup `<div class="wide"><table class="grid" style="--checks: ${checks.length}">
<thead><tr><th>Case</th>${checks.map(({ name }) => markup `<th>${name}</th>`)}</tr></thead>
<tbody>${cases.map(line)}</tbody></table></div>`;
}
function cell(check, row, against) {
    if (!row)
        return markup `<td></td>`;
    const label = row.label ? `It should ${row.label.should}. ` : '';
    return markup `<td class="${row.trial.verdict}${row.mistake ? ' wrong' : ''}"><details>
<summary>${describeRow(row, against)}</summary>${paragraphs(reasonsOf(row, against))}
<p class="soft">${label}Cost: ${dollars(row.totalCostUsd)}</p><code>${check.replay(row)}</code>
</details></td>`;
}
function concerns(evaluation) {
    const { concerns: all, leftOut } = concernsOf(evaluation);
    if (all.length === 0)
        return markup ``;
    const articles = all.map(({ check, title, verdict, reasons, replay }) => markup `<article>
<p><strong>${check}</strong>, ${title}: <strong>${verdict}</strong></p>${paragraphs(reasons)}<code>${replay}</code>
</article>\n`);
    return markup `<h2>Cases that need a look</h2>${articles}${paragraphs(leftOut)}`;
}
function paragraphs(texts) {
    return texts.map((text) => markup `<p>${text}</p>`);
}

;// CONCATENATED MODULE: ./src/eval/report/json.ts

/** The `evaluation` field of the report. */
function describeEvaluation({ checks, repeat, against, notes }) {
    return { repeat, against: against ?? null, notes, checks: checks.map(describeCheck) };
}
function describeCheck(check) {
    const { name, judged, skipped, blocked, errors, flipped, falseBlocks, misses } = check;
    return {
        name,
        judged,
        skipped,
        blocked,
        errors,
        flipped,
        falseBlocks,
        misses,
        costUsd: check.usage.costUsd,
        totalCostUsd: check.totalCostUsd,
        costPerChangeUsd: check.costPerChangeUsd ?? null,
        medianMs: check.medianMs ?? null,
        p95Ms: check.p95Ms ?? null,
        rates: Object.fromEntries(Object.entries(check.rates).map(([rate, value]) => [rate, value ?? null])),
        cases: check.rows.map((row) => ({ ...json_describeRow(row), replay: check.replay(row) })),
    };
}
function json_describeRow({ case: one, trial, earlier, label, mistake, changed, usage, totalCostUsd, }) {
    return {
        id: one.id,
        kind: one.kind,
        subject: subjectOf(one),
        history: one.isHistory,
        reverted: one.reverted,
        messageWithheld: one.messageWithheld,
        should: label?.should ?? null,
        note: label?.note ?? null,
        verdict: trial.verdict,
        reason: trial.reason,
        mistake: mistake ?? null,
        flipped: trial.flipped,
        samples: trial.samples,
        against: earlier ? { verdict: earlier.verdict, reason: earlier.reason, changed } : null,
        costUsd: usage.costUsd,
        totalCostUsd,
    };
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(4031);
;// CONCATENATED MODULE: ./src/eval/report/markdown.ts


const LONGEST_TEXT = 2000;
const ROOM_FOR_THE_REST = 200;
/** The job summary, in at most `limit` bytes. */
function renderSummary(evaluation, headline, limit) {
    const { concerns, leftOut } = concernsOf(evaluation);
    const sections = [
        '## Evaluation of the checks',
        markdown_text(`${headline} ${NOT_A_GATE}`),
        table(tableOf(evaluation), 1),
        table(rateTableOf(evaluation), 2),
        ...[...evaluation.notes, ...leftOut, describeTotals(evaluation)].map(markdown_text),
        ...(concerns.length > 0 ? ['### Cases that need a look'] : []),
    ];
    let room = limit - ROOM_FOR_THE_REST - Buffer.byteLength(sections.join('\n\n'));
    for (const [index, concern] of concerns.entries()) {
        const section = describeConcern(concern);
        room -= Buffer.byteLength(section) + 2;
        if (room < 0) {
            sections.push(`${concerns.length - index} more did not fit. The log has them all.`);
            break;
        }
        sections.push(section);
    }
    return `${sections.join('\n\n')}\n`;
}
function markdown_text(untrusted) {
    return (0,report_escape/* inline */.mG)(untrusted, LONGEST_TEXT);
}
function table([headings = [], ...rows], textColumns) {
    const rule = headings.map((_, column) => (column < textColumns ? '---' : '---:'));
    const escaped = rows.map((row) => row.map((cell, column) => (column === 0 ? markdown_text(cell) : cell)));
    return [headings, rule, ...escaped].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function describeConcern({ check, title, verdict, reasons, replay }) {
    const heading = `**${markdown_text(check)}**, ${markdown_text(title)}: ${markdown_text(verdict)}`;
    return [heading, ...reasons.map((reason) => `> ${markdown_text(reason)}`), (0,report_escape/* block */.om)(replay, 'sh')].join('\n\n');
}

;// CONCATENATED MODULE: ./src/eval/report/text.ts


/** What stdout gets. */
function renderText(evaluation) {
    const { concerns, leftOut } = concernsOf(evaluation);
    const looks = concerns.map(({ check, title, verdict, reasons, replay }) => [`${check}: ${title}`, verdict, ...reasons, replay].join('\n    '));
    const sections = [
        align(tableOf(evaluation), 1),
        align(rateTableOf(evaluation), 2),
        ...(looks.length > 0 ? ['Cases that need a look:', ...looks] : []),
        ...leftOut,
        [...evaluation.notes, describeTotals(evaluation)].join('\n'),
    ];
    return (0,base_text/* printable */.g$)(`${sections.join('\n\n')}\n`);
}
/** The first `textColumns` are set to the left, and the figures to the right. */
function align(table, textColumns) {
    const widths = table[0]?.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0))) ?? [];
    const pad = (cell, column) => column < textColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
    return table.map((row) => row.map(pad).join('  ')).join('\n');
}

;// CONCATENATED MODULE: ./src/eval/deliver.ts
// Writes a finished evaluation to stdout, the report, the page and the job summary.














function deliverEvaluation(evaluation, runtime) {
    const { options, host, sink } = runtime;
    const verdict = { ...conclude(evaluation, host.cancelled), usage: (0,answer/* totalUsage */.GG)(evaluation.checks) };
    const headline = verdict.reason;
    const overall = (0,decide/* applyPolicy */.VC)({ ...verdict, reason: `${headline} ${NOT_A_GATE}` });
    let run = { overall, options, durationMs: Math.round(process.uptime() * 1000) };
    const note = (fault) => {
        if (fault)
            run = (0,report_run/* withFault */.Do)(run, fault);
    };
    const report = () => {
        const usual = JSON.parse((0,json/* renderReport */.B)(run));
        return `${JSON.stringify({ ...usual, evaluation: describeEvaluation(evaluation) }, null, 2)}\n`;
    };
    if (options.html !== undefined)
        note(sink.save('html', options.html, renderPage(evaluation, headline)));
    void sink.write(options['output-format'] === 'json' ? report() : renderText(evaluation));
    note(sink.fault);
    if (options.report !== undefined)
        note(sink.save('report', options.report, report()));
    const { blocks, reason } = run.overall;
    const annotations = blocks
        ? [{ level: 'error', title: 'clr: evaluation', message: reason }]
        : [];
    return {
        ...run,
        evaluated: { summary: renderSummary(evaluation, headline, markdown/* SUMMARY_LIMIT */.J), annotations },
    };
}
/** The outcome is never `pass`, which a later step could take for a verdict on the change. */
function conclude({ checks }, cancelled) {
    const rows = checks.flatMap((check) => check.rows);
    const unjudged = rows.filter(isUnjudged).length;
    const wrong = rows.filter(({ mistake }) => mistake).length;
    const labelled = rows.filter(({ label }) => label).length;
    const mistakes = `${wrong} of ${(0,base_text/* count */.U9)(labelled, 'labelled case')} came out wrong.`;
    if (cancelled.aborted)
        return (0,verdict/* failure */.V2)((0,fault/* asFault */.Ps)(cancelled.reason));
    if (unjudged > 0) {
        const problem = `${unjudged} of ${(0,base_text/* count */.U9)(rows.length, 'case')} could not be judged.`;
        return (0,verdict/* failure */.V2)(new fault/* Fault */.vC(wrong > 0 ? `${problem} ${mistakes}` : problem));
    }
    if (wrong > 0)
        return { ...(0,verdict/* skipped */.hT)(mistakes), outcome: 'fail' };
    return (0,verdict/* skipped */.hT)(labelled > 0 ? 'Every labelled case came out right.' : 'No case has a label to compare with.');
}

// EXTERNAL MODULE: ./src/ask/preview.ts
var preview = __webpack_require__(9957);
// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/plan/plan.ts + 6 modules
var plan = __webpack_require__(4997);
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__(6277);
;// CONCATENATED MODULE: ./src/eval/clock.ts


/**
 * A deadline that runs only while one of its requests has a session, and not while all wait for
 * their turn.
 */
class WorkingClock extends deadline/* Deadline */.B {
    seconds;
    onTurn;
    working = 0;
    countedMs = 0;
    resumedAt = 0;
    alarm;
    /** 0 seconds is no limit. `onTurn` is told whenever a request gets a session. */
    constructor(seconds, cancelled, onTurn) {
        super(0, cancelled);
        this.seconds = seconds;
        this.onTurn = onTurn;
    }
    get elapsedMs() {
        return this.countedMs + (this.working > 0 ? performance.now() - this.resumedAt : 0);
    }
    remainingMs() {
        return this.seconds === 0 ? Infinity : this.seconds * 1000 - this.elapsedMs;
    }
    async whileWorking(work) {
        this.onTurn();
        if (this.working++ === 0)
            this.resume();
        try {
            return await work();
        }
        finally {
            this.countedMs += this.working === 1 ? performance.now() - this.resumedAt : 0;
            if (--this.working === 0)
                clearTimeout(this.alarm);
        }
    }
    resume() {
        this.resumedAt = performance.now();
        if (this.seconds === 0)
            return;
        const late = new fault/* Fault */.vC(`The case timed out after ${this.seconds} s. Raise timeout.`, {
            errorClass: 'process',
        });
        this.alarm = setTimeout(() => this.stop(late), Math.max(0, this.remainingMs()));
    }
}
/**
 * An evaluation has no deadline of its own, so a step of git's that hangs must end it. 0 seconds is
 * no limit.
 */
async function orStop(run, seconds, step) {
    const late = new fault/* Fault */.vC(`Getting the cases ready timed out after ${seconds} s. Raise timeout.`, {
        errorClass: 'process',
    });
    const alarm = seconds === 0 ? undefined : setTimeout(() => run.stop(late), seconds * 1000);
    try {
        return await step();
    }
    finally {
        clearTimeout(alarm);
    }
}

;// CONCATENATED MODULE: ./src/eval/trial.ts
// What one wording of one check made of one case, over all its repeats.



const LONGEST_REASON = 2000;
/** A waiver changes whether a result blocks a merge, and not what the judge found. */
const VERDICTS = {
    pass: 'pass',
    fail: 'block',
    skipped: 'skipped',
    invalid: 'error',
    error: 'error',
};
function trialOf(repeats) {
    const samples = repeats.map(sampleOf);
    const counted = (verdict) => samples.filter((sample) => sample.verdict === verdict).length;
    const verdict = majority(counted, samples.length);
    return {
        verdict,
        reason: samples.find((sample) => sample.verdict === verdict)?.reason ?? '',
        flipped: verdict !== 'error' && counted('pass') > 0 && counted('block') > 0,
        samples,
        efforts: repeats.flatMap(({ efforts }) => efforts),
        usage: (0,answer/* totalUsage */.GG)(repeats.map(({ decision }) => decision)),
    };
}
function sampleOf({ decision: { outcome, reason, cached }, efforts }) {
    const { costUsd, durationMs } = (0,effort/* totalEffort */.hn)(efforts);
    return {
        verdict: VERDICTS[outcome],
        reason: (0,base_text/* clip */.$Q)(reason, LONGEST_REASON),
        cached,
        costUsd,
        durationMs,
    };
}
/**
 * A tie blocks. An error takes no side, so a case has a verdict only if its errors could not have
 * changed that.
 */
function majority(counted, all) {
    if (counted('skipped') === all)
        return 'skipped';
    if (counted('block') * 2 >= all)
        return 'block';
    return counted('pass') * 2 > all ? 'pass' : 'error';
}
/** For a case that was never put to the judge. */
function unasked(reason) {
    return {
        verdict: 'error',
        reason: (0,base_text/* clip */.$Q)(reason, LONGEST_REASON),
        flipped: false,
        samples: [],
        efforts: [],
        usage: answer/* NO_USAGE */.yJ,
    };
}

;// CONCATENATED MODULE: ./src/eval/judge.ts










/** More than `repeat` can be. */
const SAMPLES_IN_A_SERIES = 1000;
class Judge {
    runtime;
    stage;
    wordings;
    constructor(runtime, stage, wordings) {
        this.runtime = runtime;
        this.stage = stage;
        this.wordings = wordings;
    }
    /**
     * One case waits for its turn while the next is prepared. So the scheduler always has work, and
     * only a few more cases than there are sessions hold a diff and a copy of the files.
     */
    async judgeAll(cases, asker, onCase) {
        const begin = (one) => this.prepare(one).catch(fault/* asFault */.Ps);
        const judged = [];
        let upcoming;
        for (const [index, one] of cases.entries()) {
            const preparing = upcoming ?? begin(one);
            const next = cases[index + 1];
            upcoming = next && begin(next);
            const prepared = await preparing;
            await new Promise((goOn) => {
                const judging = this.judge(one, prepared, asker, goOn).then((results) => {
                    onCase(results);
                    return results;
                });
                judged.push(judging.finally(goOn));
            });
        }
        return (await Promise.all(judged)).flat();
    }
    /** The dry run. */
    async preview(cases) {
        const total = { requests: 0, tokens: 0, sharedTokens: 0 };
        for (const one of cases) {
            const { plans, release } = await this.prepare(one);
            release();
            const distinct = [
                ...new Set(plans.flatMap(({ current, earlier }) => [current, earlier ?? current])),
            ];
            const fault = distinct.find((plan) => plan.fault)?.fault;
            if (fault)
                throw fault.amend({}, `${one.id}: ${fault.message}`);
            const requests = distinct.flatMap(preview/* requestsOf */.uD);
            const { repeat } = this.runtime.options;
            const own = (0,preview/* estimate */.jA)(Array.from({ length: repeat }, () => requests).flat());
            total.requests += own.requests;
            total.tokens += own.tokens;
            total.sharedTokens += own.sharedTokens;
        }
        return `# ${(0,base_text/* count */.U9)(cases.length, 'case')}, with nothing stored: ${(0,preview/* describeEstimate */.SD)(total)}.\n`;
    }
    async judge(one, prepared, asker, onTurn) {
        if (prepared instanceof fault/* Fault */.vC) {
            const trial = unasked(this.runtime.redact(prepared.message));
            return this.wordingsFor(one).map(({ name }) => ({
                case: one,
                check: name,
                trial,
                earlier: undefined,
            }));
        }
        const results = await Promise.all(prepared.plans.map(async ({ check, current, earlier }) => {
            const trial = await this.ask(one, current, asker, onTurn);
            if (earlier === current)
                return { case: one, check, trial, earlier: trial };
            // Going second, it finds a stored answer to any request that both wordings make.
            return {
                case: one,
                check,
                trial,
                earlier: earlier && (await this.ask(one, earlier, asker, onTurn)),
            };
        }));
        prepared.release();
        return results;
    }
    prepare(one) {
        const { deadline, options } = this.runtime;
        return orStop(deadline, options.timeout, async () => {
            deadline.signal.throwIfAborted();
            const { subject, release } = await this.stage.set(one);
            try {
                const wordings = this.wordingsFor(one);
                const questions = [
                    ...new Set(wordings.flatMap(({ current, earlier }) => [current, earlier ?? current])),
                ];
                const plans = await (0,plan/* planQuestions */.fY)(subject, questions);
                return { plans: wordings.flatMap((wording) => plansOf(wording, plans)), release };
            }
            catch (error) {
                release();
                throw error;
            }
        });
    }
    wordingsFor(one) {
        return this.wordings.filter(({ name }) => isFor(name, one));
    }
    async ask(one, plan, asker, onTurn) {
        const { options, deadline, redact } = this.runtime;
        const askOnce = async (number) => {
            const clock = new WorkingClock(options.timeout, deadline.signal, onTurn);
            try {
                const answers = await asker.ask(plan, { deadline: clock, number });
                const decision = (0,decide/* decide */.LD)(plan, answers);
                const efforts = (0,effort/* effortsOf */.R2)([
                    ...answers.ballots.flatMap((ballot) => ballot.answers),
                    ...answers.superseded,
                ]);
                return { decision: { ...decision, reason: redact(decision.reason) }, efforts };
            }
            finally {
                clock.close();
            }
        };
        const first = firstSampleNumber(one, plan);
        const repeats = Array.from({ length: options.repeat }, (_, index) => askOnce(first + index));
        const settled = await Promise.allSettled(repeats);
        const broken = settled.find((repeat) => repeat.status === 'rejected');
        return broken ? unasked(redact((0,fault/* messageOf */.bD)(broken.reason))) : trialOf(await Promise.all(repeats));
    }
}
/**
 * Samples with the same number share their blocks, whatever the description, and that would skew
 * the rates. So each case and description has numbers of its own. None is 0, the gate's: a sample
 * must never become its verdict.
 */
function firstSampleNumber({ id }, { subject }) {
    const series = parseInt((0,digest/* digest */.b)(id, subject.description ?? '').slice(0, 10), 16);
    return series * SAMPLES_IN_A_SERIES + 1;
}
function plansOf(wording, plans) {
    const current = plans.find(({ question }) => question === wording.current);
    const earlier = plans.find(({ question }) => question === wording.earlier);
    return current ? [{ check: wording.name, current, earlier }] : [];
}

// EXTERNAL MODULE: ./src/base/once.ts
var once = __webpack_require__(7480);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(308);
// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(3644);
// EXTERNAL MODULE: ./src/git/worktree.ts
var worktree = __webpack_require__(5847);
;// CONCATENATED MODULE: ./src/git/snapshots.ts







/** Quoted names survive the trip through a string, whatever their encoding. */
const QUOTE_NAMES = [['core.quotePath', 'true']];
const ROW = /^\d+ (\w+) (\w+)\t(.*)$/;
/** Neighbouring commits share their trees, so a short memory saves most of the work. */
const MOST_REMEMBERED = 64;
/**
 * Makes trees that no commit holds. Their objects go to a temporary folder, and the clone is not
 * written to.
 */
class Snapshots {
    git;
    scratch;
    /** Where the objects of these trees are. */
    objectFolders;
    env;
    remembered = new Map();
    constructor(git, layout, scratch) {
        this.git = git;
        this.scratch = scratch;
        const objects = scratch.folder();
        this.objectFolders = [layout.objects, objects];
        this.env = {
            GIT_OBJECT_DIRECTORY: objects,
            GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(layout.objects),
        };
    }
    /** A commit or tree without `path`, which is given in lower case and matches any case. */
    without(source, path) {
        const key = `${source}:${path}`;
        const snapshot = this.remembered.get(key) ?? this.remove(source, path);
        this.remembered.delete(key);
        this.remembered.set(key, snapshot);
        const [oldest = ''] = this.remembered.keys();
        if (this.remembered.size > MOST_REMEMBERED)
            this.remembered.delete(oldest);
        return snapshot;
    }
    /** The tree that a commit has once the patch is applied. */
    async patched(commit, patch) {
        const folder = this.scratch.folder();
        const file = (0,external_node_path_.join)(folder, 'patch');
        (0,external_node_fs_.writeFileSync)(file, patch);
        const call = await (0,worktree/* onSpareIndex */.xg)(this.git, folder, this.env);
        await this.git.text(['read-tree', commit], call);
        const { ok, stderr } = await this.git.attemptOnline(['apply', '--cached', '--whitespace=nowarn', file], call);
        if (!ok)
            throw new fault/* Fault */.vC(`the patch does not apply to HEAD. git said: ${(0,base_text/* clip */.$Q)(stderr, 500)}`);
        return this.git.text(['write-tree', '--missing-ok'], call);
    }
    openCopy() {
        return (0,worktree/* openCopy */.G)(this.git, this.scratch, this.env);
    }
    async remove(source, path) {
        const [first, ...rest] = path.split('/');
        const call = { env: this.env, config: QUOTE_NAMES };
        const args = ['ls-tree', source];
        const listing = (0,git/* checked */.K)(await this.git.attemptOnline(args, call), args).toString();
        let kept = '';
        let hidden = '';
        for (const row of listing.split('\n').filter(Boolean)) {
            const [, type, id = '', name = ''] = ROW.exec(row) ?? [];
            const isOnPath = name.toLowerCase() === first;
            if (isOnPath && rest.length === 0) {
                hidden += id;
            }
            else if (isOnPath && type === 'tree') {
                const inner = await this.without(id, rest.join('/'));
                hidden += inner.hidden;
                if (!(0,objects/* isEmptyTree */.C3)(inner.tree))
                    kept += `040000 tree ${inner.tree}\t${name}\n`;
            }
            else {
                kept += `${row}\n`;
            }
        }
        return { tree: await this.git.text(['mktree', '--missing'], { ...call, input: kept }), hidden };
    }
}

// EXTERNAL MODULE: ./src/options/layer.ts
var options_layer = __webpack_require__(939);
;// CONCATENATED MODULE: ./src/git/messages.ts
/** Nothing in the user's configuration may add to the output or recode it. */
const LOG = ['log', '-z', '--no-show-signature', '--no-notes', '--encoding=UTF-8', '--format=%H %B'];
/** The message of each of these commits, by its id. */
async function readMessages(git, ids) {
    if (ids.length === 0)
        return new Map();
    return parseLog(await git.text([...LOG, '--no-walk', '--stdin'], { input: `${ids.join('\n')}\n` }));
}
/**
 * The messages that lead to `tip`, newest first, back to when the oldest of `ids` was committed.
 */
async function readMessagesSince(git, ids, tip) {
    const rows = await listOnly(git, ids, '--timestamp');
    const oldest = rows.reduce((time, row) => Math.min(time, parseInt(row, 10)), Infinity);
    return parseLog(await git.text([...LOG, '--date-order', `--max-age=${oldest}`, tip, '--']));
}
/** Those of the commits that have several parents. */
async function findMerges(git, ids) {
    return new Set(await listOnly(git, ids, '--merges'));
}
/** The commits that `to` has and `from` lacks. */
async function listCommits(git, from, to) {
    return (await git.text(['rev-list', `${from}..${to}`, '--'])).split('\n');
}
async function listOnly(git, ids, option) {
    const listing = await git.text(['rev-list', option, '--no-walk', '--stdin'], {
        input: `${ids.join('\n')}\n`,
    });
    return listing.split('\n').filter(Boolean);
}
function parseLog(log) {
    const records = log.split('\0').filter(Boolean);
    return new Map(records.map((record) => {
        const space = record.indexOf(' ');
        return [record.slice(0, space), record.slice(space + 1).trim()];
    }));
}

// EXTERNAL MODULE: ./src/git/named-range.ts
var named_range = __webpack_require__(1229);
// EXTERNAL MODULE: ./src/options/evaluation.ts
var evaluation = __webpack_require__(210);
// EXTERNAL MODULE: ./src/options/kinds.ts + 1 modules
var kinds = __webpack_require__(5227);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/options/suggest.ts
var suggest = __webpack_require__(3104);
;// CONCATENATED MODULE: ./src/eval/cases/parse.ts
// Version 1 of the format of .clr/cases/CHECK.yml.






const KINDS = ['commit', 'range', 'patch'];
const KEYS = [...KINDS, 'should', 'note'];
/** The items of a cases file. Throws every problem at once. */
function parseCases(file, text) {
    const items = [];
    const problems = [];
    for (const [index, entry] of parseList(file, text).entries()) {
        const place = `${file}, item ${index + 1}`;
        try {
            items.push({ ...parseItem(entry), place });
        }
        catch (error) {
            problems.push(`${place}: ${(0,fault/* messageOf */.bD)(error)}`);
        }
    }
    if (problems.length > 0)
        throw new fault/* Fault */.vC(problems.join('\n'));
    return items;
}
/** A patch's path from the cases folder, spelled in one way. */
function patchNameOf({ value }) {
    return external_node_path_.posix.normalize(value.replaceAll('\\', '/'));
}
function parseList(file, text) {
    // Text pasted from a web page has no-break spaces, which YAML does not take for an indent.
    const source = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
    // The failsafe schema keeps every value as text, so a commit such as 0123e45 is not a number.
    const documents = (0,dist/* parseAllDocuments */.hR)(source, { schema: 'failsafe' });
    return documents.flatMap((document) => listIn(file, document));
}
/** A line of three dashes starts another document, which may be empty. */
function listIn(file, document) {
    let list;
    try {
        const [error] = [...document.errors, ...document.warnings];
        if (error)
            throw error;
        list = document.toJS() || [];
    }
    catch (error) {
        const summary = (0,fault/* messageOf */.bD)(error).split('\n')[0]?.replace(/:$/, '') ?? '';
        throw new fault/* Fault */.vC(`${file}: invalid YAML: ${summary}. Indent with spaces, and quote a note that holds a colon.`);
    }
    if (Array.isArray(list))
        return list;
    throw new fault/* Fault */.vC(`${file} must be a list. Start each case with "- commit:", "- range:" or "- patch:".`);
}
function parseItem(entry) {
    const fields = readFields(entry);
    const [kind, another] = KINDS.filter((name) => fields.has(name));
    if (kind === undefined || another !== undefined)
        throw new fault/* Fault */.vC('give exactly one of commit, range and patch.');
    const value = fields.get(kind) ?? '';
    if (!isValid(kind, value)) {
        const wanted = { commit: 'one commit', range: 'FROM..TO', patch: 'the name of a file' }[kind];
        throw new fault/* Fault */.vC(`${kind}: expected ${wanted}, not ${JSON.stringify(value)}.`);
    }
    const typed = fields.get('should') ?? '';
    const should = (0,kinds/* oneOf */.yL)('pass', 'block').parse(typed);
    if (should === undefined)
        throw new fault/* Fault */.vC(`should: expected pass or block, not ${JSON.stringify(typed)}.`);
    return { kind, value, should, note: fields.get('note') || undefined };
}
function readFields(entry) {
    if (!(0,base_json/* isObject */.Gv)(entry))
        throw new fault/* Fault */.vC('expected "key: value" lines, such as "commit: 1a2b3c4" and "should: pass".');
    const fields = new Map();
    for (const [typed, value] of Object.entries(entry)) {
        const key = typed.toLowerCase();
        if (!KEYS.includes(key)) {
            throw new fault/* Fault */.vC(`unknown key "${typed}".${(0,suggest/* didYouMean */.a)(key, KEYS)} A case may have ${KEYS.join(', ')}.`);
        }
        if (fields.has(key))
            throw new fault/* Fault */.vC(`${key} is set twice.`);
        if (typeof value !== 'string')
            throw new fault/* Fault */.vC(`${key}: expected text.`);
        fields.set(key, value.trim());
    }
    return fields;
}
function isValid(kind, value) {
    if (kind === 'patch')
        return value !== '';
    const ends = value.split(/\.{2,3}/);
    return (ends.length === (kind === 'range' ? 2 : 1) && ends.every((end) => kinds/* revision */.QL.parse(end) === end));
}

;// CONCATENATED MODULE: ./src/eval/cases/reverts.ts

/**
 * Marks the commits that were undone on the way to `tip`. A merge counts if any commit that it
 * brought in was.
 */
async function markReverted(commits, tip, git) {
    const ids = commits.map(({ id }) => id);
    const reverts = findReverts(await readMessagesSince(git, ids, tip));
    if (reverts.size === 0)
        return;
    const merges = await findMerges(git, ids);
    for (const one of commits) {
        const own = new Set(merges.has(one.id) ? await listCommits(git, one.from, one.to) : [one.id]);
        // What a pull request took back before it was merged was never part of the change.
        one.reverted = [...own].some((id) => reverts.get(id)?.some((revert) => !own.has(revert)));
    }
}
/** For each commit that was reverted, those that did it. `messages` has the newest first. */
function findReverts(messages) {
    const reverts = new Map();
    const add = (undone, revert) => {
        reverts.set(undone, [...(reverts.get(undone) ?? []), revert]);
    };
    // A squashed revert may keep only its subject, which quotes that of the change.
    const quotedBy = new Map();
    for (const [id, message] of messages) {
        const subject = withoutNumber(message.split('\n', 1)[0] ?? '');
        const revert = quotedBy.get(subject);
        if (revert !== undefined)
            add(id, revert);
        quotedBy.delete(subject);
        const named = message.match(/(?<=This reverts commit )[\da-f]{40,64}/g) ?? [];
        for (const undone of named)
            add(undone, id);
        const quoted = /^Revert "(.+)"$/.exec(subject)?.[1];
        if (quoted !== undefined && named.length === 0)
            quotedBy.set(withoutNumber(quoted), id);
    }
    return reverts;
}
/** GitHub adds the pull request's number to the subject of a squash. */
function withoutNumber(subject) {
    return subject.replace(/ \(#\d+\)$/, '');
}

;// CONCATENATED MODULE: ./src/eval/cases/find.ts
// Works out every case before anything is asked, so that a bad one costs nothing.










/** The labelled cases, and then the history from its newest change on. */
async function findCases(items, options, sources) {
    const { history, trunk } = sources;
    const past = options.last === undefined ? [] : await findPast(history, await trunk(), options.last);
    const labelled = await findLabelled(items, new Map(past.map((one) => [one.id, one])), sources);
    const all = [...new Set([...labelled, ...past])];
    const cases = options.case === undefined ? all : [await findOne(options.case, all, history)];
    if (cases.length === 0) {
        const advice = `Set last to judge past changes, as in --last 50, or add cases to ${checks_cases/* CASES_FOLDER */.x}/CHECK.yml.`;
        throw new fault/* Fault */.vC(`There is nothing to evaluate. ${advice}`);
    }
    const commits = cases.filter(({ kind }) => kind === 'commit');
    const ids = commits.map(({ id }) => id);
    const messages = await readMessages(history.git, ids);
    for (const commit of commits)
        commit.message = messages.get(commit.id) ?? '';
    if (commits.length > 0 && !options['dry-run'])
        await markReverted(commits, (await trunk()).id, history.git);
    const { share, shares } = (0,evaluation/* shardOf */.IS)(options);
    return cases.filter((_, index) => index % shares === share - 1);
}
/** The first commit has no parent, and is not a change that was merged. */
async function findPast(history, trunk, last) {
    const line = await history.firstParents(trunk.id, last + 1);
    return line.flatMap((id, index) => {
        const parent = line[index + 1];
        return parent === undefined ? [] : { ...newCase('commit', id, parent, id), isHistory: true };
    });
}
/** A change that several checks label, or that is in the history too, is one case. */
async function findLabelled(items, known, sources) {
    const cases = [];
    const problems = [];
    for (const [check, own] of items) {
        for (const item of own) {
            try {
                const found = await resolveItem(item, sources);
                await refuseEmpty(found, sources.snapshots);
                const one = known.get(found.id) ?? found;
                const earlier = one.labels.get(check)?.should ?? item.should;
                if (earlier !== item.should)
                    throw new fault/* Fault */.vC(`an earlier item says that it should ${earlier}. Remove one.`);
                one.labels.set(check, { should: item.should, note: item.note });
                known.set(one.id, one);
                cases.push(one);
            }
            catch (error) {
                sources.history.git.context.signal.throwIfAborted();
                problems.push(`${item.place} (${item.kind}: ${item.value}): ${(0,fault/* messageOf */.bD)(error)}`);
            }
        }
    }
    if (problems.length > 0)
        throw new fault/* Fault */.vC(problems.join('\n'));
    return cases;
}
/** Every check would skip it, and "should: pass" would come out right with nothing asked. */
async function refuseEmpty({ kind, from, to }, snapshots) {
    const [before, after] = await Promise.all([from, to].map((end) => snapshots.without(end, checks_cases/* CASES_FOLDER */.x)));
    if (before?.tree !== after?.tree)
        return;
    const where = before?.hidden === after?.hidden ? '' : ` outside ${checks_cases/* CASES_FOLDER */.x}`;
    const advice = kind === 'range'
        ? 'Name two different commits, the older one first.'
        : 'Correct or remove the item.';
    throw new fault/* Fault */.vC(`it changes nothing${where}, so there is nothing to judge. ${advice}`);
}
async function resolveItem(item, { history, snapshots, folder }) {
    const { kind, value } = item;
    if (kind === 'commit')
        return commitCase(value, history);
    if (kind === 'range') {
        const { from, to } = await (0,named_range/* namedRange */.B)(history, value, {
            find: () => history.commit('HEAD'),
            isNamed: true,
        });
        return newCase(kind, `${from}..${to}`, from, to);
    }
    const name = patchNameOf(item);
    const head = await history.idOf('HEAD');
    return newCase(kind, name, head, await snapshots.patched(head, folder.readPatch(name)));
}
async function commitCase(name, history) {
    const { id, parents } = await history.commit(name);
    const [parent] = parents;
    return newCase('commit', id, parent === undefined ? (0,objects/* emptyTreeBeside */.iw)(id) : await history.idOf(parent), id);
}
/** A commit that has no label is judged as it would be in the history. */
async function findOne(name, labelled, history) {
    const named = labelled.find(({ id }) => id === name);
    if (named)
        return named;
    if (kinds/* revision */.QL.parse(name) === undefined || /\.\.|\.(patch|diff)$/.test(name)) {
        throw new fault/* Fault */.vC(`case: these checks have no label for ${name}. Spell it as the replay command does.`);
    }
    const commit = await commitCase(name, history);
    return labelled.find(({ id }) => id === commit.id) ?? { ...commit, isHistory: true };
}

// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(5997);
// EXTERNAL MODULE: ./src/checks/folder.ts + 1 modules
var checks_folder = __webpack_require__(9503);
;// CONCATENATED MODULE: ./src/eval/cases/names.ts
// Which file holds which check's cases, and which files were meant to and do not.




const LIST_ENDING = /\.ya?ml$/i;
/** The endings that a list may get by mistake. */
const LIKELY_ENDING = /\.(ya?ml|json[cl5]?|toml|csv|te?xt|md)[\s.]*$/i;
const NEVER_A_LIST = /^\.|^(readme|licen[cs]e|notice|(code)?owners)(\.txt|\.md)?$/i;
/**
 * The paths, without an ending, at which a check's cases may be. They do not depend on how it was
 * selected. A check in another folder also has its bare name, unless one of the repository's
 * `usualChecks` has that.
 */
function stemsOf({ selector, source }, usualChecks) {
    const stem = (0,checks_cases/* casesStemOf */.u)(selector);
    const bare = external_node_path_.posix.basename(stem);
    const isTaken = usualChecks.some((check) => (0,checks_folder/* isSameName */.yS)(check, bare));
    return source.fromPolicy || isTaken || bare === stem ? [stem] : [stem, bare];
}
function isListOf(stem, file) {
    return LIST_ENDING.test(file) && (0,checks_folder/* isSameName */.yS)(file.replace(LIST_ENDING, ''), stem);
}
function mayBeList(file) {
    const name = external_node_path_.posix.basename(file);
    return !NEVER_A_LIST.test(name) && (LIKELY_ENDING.test(name) || !name.includes('.'));
}
/** Such as CHECK.yml.txt, CHECK.json, CHECK.md.yml or CHECK/cases.yml. */
function isNearMiss(stem, file) {
    if ((0,checks_folder/* isSameName */.yS)(external_node_path_.posix.dirname(file), stem))
        return /\.(ya?ml|json)(\.te?xt)?$/i.test(file);
    return ((0,checks_folder/* isSameName */.yS)(file, stem) ||
        (LIKELY_ENDING.test(file) && isNearMiss(stem, file.replace(LIKELY_ENDING, ''))));
}
function describeNearMiss(stem, file) {
    return `${checks_cases/* CASES_FOLDER */.x}/${file} would never be read. Keep that check's cases in ${checks_cases/* CASES_FOLDER */.x}/${stem}.yml.`;
}
function describeStray(file, stems) {
    const name = file.replace(LIKELY_ENDING, '');
    return (`${checks_cases/* CASES_FOLDER */.x}/${file} is named after no check.${(0,suggest/* didYouMean */.a)(name, stems)} Rename or delete it. ` +
        `If its check is in another folder, name that too, as in "clr eval all ./FOLDER".`);
}

;// CONCATENATED MODULE: ./src/eval/cases/patch.ts
// git apply takes the lines past a hunk's count for commentary, and drops them without a word.

const HUNK_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const FILE_HEADER = /^(diff |Index: |Only in )/;
/** Where git format-patch or git log starts a commit, whose message may hold anything. */
const COMMIT_HEADER = /^(From|commit) [\da-f]{40}/;
/** The signature of git format-patch, and what --base puts before it. */
const FOOTER = /^(-- ?$|base-commit: )/;
/** Refuses a patch of which the judge would be shown only a part. */
function refuseLeftoverLines(patch) {
    const lines = patch.split(/\r?\n/);
    let section = 'message';
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index] ?? '';
        const hunk = HUNK_HEADER.exec(line);
        if (line.startsWith('--- ') && lines[index + 1]?.startsWith('+++ ')) {
            section = 'header';
            index++;
        }
        else if (FILE_HEADER.test(line) &&
            (section !== 'message' || line.startsWith('diff --git '))) {
            section = 'header';
        }
        else if (section === 'message' || COMMIT_HEADER.test(line)) {
            section = 'message';
        }
        else if (hunk) {
            section = 'hunks';
            index = lastLineOfHunk(lines, index, Number(hunk[1] ?? 1), Number(hunk[2] ?? 1));
        }
        else if (FOOTER.test(line)) {
            section = 'footer';
        }
        else if (isLeftover(line, section)) {
            throw new fault/* Fault */.vC(`line ${index + 1} of the patch is outside every hunk, so the judge would not see it. ` +
                'Correct the counts in the @@ line above it, or make the patch again with git diff.');
        }
    }
}
function lastLineOfHunk(lines, header, oldLines, newLines) {
    let index = header;
    while ((oldLines > 0 || newLines > 0) && index < lines.length) {
        const line = lines[++index] ?? '';
        if (line.startsWith('\\'))
            continue;
        if (!line.startsWith('+'))
            oldLines--;
        if (!line.startsWith('-'))
            newLines--;
    }
    return index;
}
function isLeftover(line, section) {
    if (line.trim() === '' || line.startsWith('\\ '))
        return false;
    return section === 'hunks' || /^[-+ ]/.test(line);
}

;// CONCATENATED MODULE: ./src/eval/cases/folder.ts










const LARGEST_FILE = 32 * 2 ** 20;
/** The labels and patches of the working tree. */
class CasesFolder {
    root;
    path;
    constructor(root) {
        this.root = root;
        this.path = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(root), checks_cases/* CASES_FOLDER */.x);
    }
    /**
     * Each check's items, by its name. Labels that no check reads would be passed over in silence, so
     * a file that is nearly named after one of these is refused. If they `areAll` the checks, so is
     * one that is named after none.
     */
    readItems(checks, areAll) {
        const usualChecks = this.usualChecks();
        const items = new Map();
        const stems = [];
        const used = new Set();
        for (const check of checks) {
            const ownStems = stemsOf(check, usualChecks);
            const lists = ownStems.flatMap((stem) => this.listsIn(external_node_path_.posix.dirname(stem)).filter((file) => isListOf(stem, file)));
            const own = lists.flatMap((file) => this.parse(file));
            const patches = own.filter(({ kind }) => kind === 'patch').map(patchNameOf);
            for (const file of [...lists, ...patches])
                used.add(file);
            stems.push(...ownStems);
            items.set(check.name, own);
        }
        this.refuseUnused(stems, used, areAll);
        return items;
    }
    /** A patch as git wrote it, even if an editor or a Windows checkout has saved it since. */
    readPatch(name) {
        const text = this.read(name)
            .toString('latin1')
            .replace(/^\xef\xbb\xbf/, '');
        // git ends its own lines with LF, also in the patch of a file that has CRLF.
        const wasConverted = !/(?<!\r)\n/.test(text);
        const restored = wasConverted ? text.replaceAll('\r\n', '\n') : text;
        refuseLeftoverLines(restored);
        return Buffer.from(restored.endsWith('\n') ? restored : `${restored}\n`, 'latin1');
    }
    holds(path) {
        return (0,paths/* within */.u)(this.path, (0,paths/* realLocation */.E)(path) ?? path) !== undefined;
    }
    parse(name) {
        const file = `${checks_cases/* CASES_FOLDER */.x}/${name}`;
        return parseCases(file, (0,base_text/* decode */.D4)(this.read(name), file));
    }
    usualChecks() {
        const folder = (0,external_node_path_.join)(this.root, checks_folder/* CHECKS_FOLDER */.V6);
        if (!(0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
            return [];
        return (0,external_node_fs_.readdirSync)(folder).map((name) => name.replace(/\.md$/i, ''));
    }
    refuseUnused(stems, used, areAll) {
        const problems = new Map();
        for (const file of areAll ? this.listsIn('.') : [])
            problems.set(file, describeStray(file, stems));
        for (const stem of stems) {
            const hasFolder = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.path, stem), { throwIfNoEntry: false })?.isDirectory();
            const inside = hasFolder
                ? this.listsIn(stem).filter((file) => !this.isOfAnotherFolder(file))
                : [];
            const nearMisses = [...this.listsIn(external_node_path_.posix.dirname(stem)), ...inside].filter((file) => isNearMiss(stem, file));
            for (const file of nearMisses)
                problems.set(file, describeNearMiss(stem, file));
        }
        for (const file of used)
            problems.delete(file);
        if (problems.size > 0)
            throw new fault/* Fault */.vC([...problems.values()].join('\n'));
    }
    /** A folder of checks may have the same name as a check. */
    isOfAnotherFolder(file) {
        return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.root, file.replace(/\.\w+$/, '.md')));
    }
    /** The files that are, or may be meant as, lists of cases. */
    listsIn(subfolder) {
        const folder = (0,external_node_path_.join)(this.path, subfolder);
        if (!(0,external_node_fs_.lstatSync)(folder, { throwIfNoEntry: false }))
            return [];
        if ((0,paths/* realLocation */.E)(folder) !== folder || !(0,external_node_fs_.lstatSync)(folder).isDirectory()) {
            throw new fault/* Fault */.vC(`${external_node_path_.posix.join(checks_cases/* CASES_FOLDER */.x, subfolder)} must be a real folder, and not a link or a file.`);
        }
        const files = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).filter((entry) => !entry.isDirectory());
        return files
            .map(({ name }) => external_node_path_.posix.join(subfolder, name))
            .filter(mayBeList)
            .sort();
    }
    /**
     * A link could lead to a secret of the job, or to a place where the judge can read the labels.
     */
    read(name) {
        const path = (0,external_node_path_.join)(this.path, name);
        const isInside = (0,paths/* within */.u)(this.path, path) !== undefined && (0,paths/* realLocation */.E)(path) === path;
        const stats = isInside ? (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) : undefined;
        if (!stats?.isFile()) {
            throw new fault/* Fault */.vC(`${name} is not a regular file in ${checks_cases/* CASES_FOLDER */.x}. Check the name, and that it is not a link.`);
        }
        if (stats.size > LARGEST_FILE)
            throw new fault/* Fault */.vC(`${name} is over ${(0,base_text/* size */.Ej)(LARGEST_FILE)}. Make it smaller.`);
        return (0,external_node_fs_.readFileSync)(path);
    }
}

// EXTERNAL MODULE: ./src/git/remotes.ts
var remotes = __webpack_require__(5691);
;// CONCATENATED MODULE: ./src/eval/cases/trunk.ts


async function findTrunk(history) {
    try {
        return { id: (await history.defaultBranch()).id, isDefault: true };
    }
    catch (error) {
        history.git.context.signal.throwIfAborted();
        if (error instanceof remotes/* NotFetched */.N || !(error instanceof fault/* Fault */.vC))
            throw error;
        const head = await history.head();
        if (!head)
            throw new fault/* Fault */.vC('There are no past changes to evaluate: nothing is committed on this branch.');
        return { id: head.id, isDefault: false };
    }
}

// EXTERNAL MODULE: ./src/base/scratch.ts
var base_scratch = __webpack_require__(3027);
// EXTERNAL MODULE: ./src/git/diff.ts + 12 modules
var git_diff = __webpack_require__(8353);
// EXTERNAL MODULE: ./src/plan/subject.ts + 1 modules
var plan_subject = __webpack_require__(2422);
// EXTERNAL MODULE: ./src/workspace/workspace.ts
var workspace_workspace = __webpack_require__(8568);
;// CONCATENATED MODULE: ./src/eval/stage.ts
// Sets a case up as the gate would have met it: its diff, and its files on disk.











const SPEAKS_OF_LABELS = /\bshould:\s*(pass|block)|\.clr\/cases/i;
/** Lends each case a copy of the repository. A copy is made only when all the others are in use. */
class Stage {
    runtime;
    repository;
    snapshots;
    idle = [];
    constructor(runtime, repository, snapshots) {
        this.runtime = runtime;
        this.repository = repository;
        this.snapshots = snapshots;
    }
    async set(one) {
        const { snapshots } = this;
        const [before, after] = await Promise.all([
            snapshots.without(one.from, checks_cases/* CASES_FOLDER */.x),
            snapshots.without(one.to, checks_cases/* CASES_FOLDER */.x),
        ]);
        const copy = this.idle.pop() ?? (await snapshots.openCopy());
        // If this fails the copy is in no known state, and is never used again.
        await copy.show(after.tree);
        const scratch = new base_scratch/* Scratch */.f();
        const release = () => {
            scratch.remove();
            this.idle.push(copy);
        };
        try {
            const range = { from: before.tree, to: after.tree };
            const diff = new git_diff/* Diff */.o(this.repository.git, range, snapshots.objectFolders, scratch);
            const change = {
                from: one.from,
                to: one.to,
                uncommitted: false,
                onDisk: true,
                files: await diff.files(),
                diff,
            };
            const subject = await this.subjectIn(copy.folder, change, after.tree);
            const mayTellOfLabels = before.hidden !== after.hidden || SPEAKS_OF_LABELS.test(one.message);
            one.messageWithheld = mayTellOfLabels && one.message !== '';
            const description = mayTellOfLabels ? '' : (0,base_text/* printable */.g$)(one.message);
            return { subject: { ...subject, description: description || undefined }, release };
        }
        catch (error) {
            release();
            throw error;
        }
    }
    async subjectIn(folder, change, tree) {
        const { host, deadline, redact } = this.runtime;
        const options = this.optionsFor(change.to);
        const workspace = new workspace_workspace/* Workspace */.a(host.cwd, options, deadline.signal);
        workspace.copy = folder;
        const checkout = new CaseCheckout(workspace, options, this.repository, { change, tree });
        const subject = await (0,plan_subject/* readSubject */.$)(options, { workspace, checkout, redact, piped: undefined });
        this.refuseToday(subject, folder);
        return subject;
    }
    /** In a copy, paths start from the repository's root. */
    optionsFor(commit) {
        const { options, workspace } = this.runtime;
        const fromRoot = (typed) => workspace.locate(typed).name;
        const dir = options.dir === undefined ? '.' : fromRoot(options.dir);
        return {
            ...options,
            commit,
            dir,
            'add-dir': options['add-dir'].map(fromRoot),
            file: options.file.map(fromRoot),
        };
    }
    /**
     * A path that the copy lacks leads to the user's own checkout, which has the labels and the later
     * commits.
     */
    refuseToday({ dir, addDirs, sources }, copy) {
        const root = (0,external_node_fs_.realpathSync)(this.repository.git.context.root);
        for (const { path, name } of [dir, ...addDirs, ...sources]) {
            if ((0,paths/* within */.u)(copy, path) !== undefined)
                continue;
            const real = (0,paths/* realLocation */.E)(path) ?? path;
            const overlaps = (folder) => ((0,paths/* within */.u)(folder, real) ?? (0,paths/* within */.u)(real, folder)) !== undefined;
            if (overlaps(root) || overlaps((0,external_node_fs_.realpathSync)(copy))) {
                throw new fault/* Fault */.vC(`${name} is not among this case's files, and would show the judge later ones. Leave it out.`);
            }
        }
    }
}
/** A checkout whose change is already worked out. */
class CaseCheckout extends workspace_checkout/* Checkout */.R {
    known;
    constructor(workspace, options, repository, known) {
        super(workspace, options, NO_EVENT, () => repository);
        this.known = known;
    }
    change() {
        return Promise.resolve(this.known.change);
    }
    trackedState = () => Promise.resolve(this.known.tree);
}

;// CONCATENATED MODULE: ./src/eval/load.ts










const NO_DEFAULT_BRANCH = 'No default branch was found, so the past changes are those of the current branch.';
/** An evaluation that names no check is of them all. */
function withAllChecks({ explicit, variables }) {
    const fromVariable = variables.texts.checks?.some((text) => !(0,options_layer/* isBlank */.z3)(text));
    if (explicit.texts.checks?.length || fromVariable)
        return { explicit, variables };
    return { explicit: { ...explicit, texts: { ...explicit.texts, checks: ['all'] } }, variables };
}
function loadEvaluation(runtime, settings, layers) {
    const { options, checkout, deadline, scratch, redact } = runtime;
    return orStop(deadline, options.timeout, async () => {
        const repository = await checkout.repository();
        const { git, history } = repository;
        const folder = new CasesFolder(git.context.root);
        const wordings = await loadWordings(runtime, settings, layers, repository);
        refuseUnfairJudges(wordings, folder);
        const checks = wordings.flatMap(({ current }) => current.check ?? []);
        const items = folder.readItems(checks, options.checks.join() === 'all');
        const snapshots = new Snapshots(git, await history.layout(), scratch);
        const trunk = (0,once/* once */.O)(() => findTrunk(history));
        const cases = await findCases(items, options, { history, snapshots, folder, trunk });
        for (const one of cases)
            redactCase(one, redact);
        const notes = describeScope(cases, options);
        if (options.last !== undefined && !(await trunk()).isDefault)
            notes.unshift(NO_DEFAULT_BRANCH);
        return { wordings, cases, stage: new Stage(runtime, repository, snapshots), notes };
    });
}
function redactCase(one, redact) {
    one.message = redact(one.message);
    for (const label of one.labels.values())
        label.note &&= redact(label.note);
}
function describeScope(cases, { last = 0, shard }) {
    if (shard !== undefined)
        return [`These figures are for shard ${shard} alone.`];
    const found = cases.filter(({ isHistory }) => isHistory).length;
    return found < last
        ? [`The branch has only ${(0,base_text/* count */.U9)(found, 'change')} after its first commit.`]
        : [];
}

;// CONCATENATED MODULE: ./src/eval/progress.ts

const BAR_WIDTH = 20;
/**
 * Shows how far the evaluation is and what it has spent. A log gets a line only when the bar grows.
 */
function trackProgress(total, log, isRedrawn) {
    let done = 0;
    let spentUsd = 0;
    let shownLength = -1;
    const show = () => {
        const length = Math.floor((done / Math.max(total, 1)) * BAR_WIDTH);
        if (length === shownLength && !isRedrawn)
            return;
        shownLength = length;
        const bar = '█'.repeat(length).padEnd(BAR_WIDTH, '░');
        log.status('eval', `${bar} ${done}/${total} cases, $${spentUsd.toFixed(2)} spent`);
    };
    show();
    return (results) => {
        const trials = new Set(results.flatMap(({ trial, earlier }) => [trial, earlier ?? trial]));
        spentUsd += (0,answer/* totalUsage */.GG)([...trials]).costUsd;
        done++;
        show();
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/auth/credentials.ts
var credentials = __webpack_require__(8168);
// EXTERNAL MODULE: ./src/auth/seal-key.ts
var seal_key = __webpack_require__(1799);
// EXTERNAL MODULE: ./src/base/environment.ts
var environment = __webpack_require__(5096);
;// CONCATENATED MODULE: ./src/eval/sealing.ts







/** A gate reuses a block that has no seal, and no such pass. Here that would skew every rate. */
function sealingFor(runtime) {
    return { secret: secretFor(runtime), reusesUnsealedBlocks: false };
}
function secretFor({ host, options }) {
    const { env, entry } = host;
    const secret = (0,seal_key/* sealingSecret */.w)(env);
    if (secret !== undefined || options['no-cache'])
        return secret;
    if (entry === 'cli' && !(0,credentials/* isOn */.Mp)(env.CI))
        return usersOwnKey(env);
    // With no credential at all, that is the error to report.
    if (!(0,credentials/* canReachModel */.zr)(env))
        return undefined;
    throw new fault/* Fault */.vC('This job has no credential that lasts, so its samples could not be reused. ' +
        'Set seal-key (CLR_SEAL_KEY) to a random secret, or set no-cache to pay for every run.');
}
/** Made on first use, and kept outside the folder of the samples, which may be shared. */
function usersOwnKey(env) {
    const path = (0,external_node_path_.join)((0,environment/* userCacheFolder */.sx)(env), 'evaluation-key');
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        if (!(0,external_node_fs_.existsSync)(path))
            (0,external_node_fs_.writeFileSync)(path, (0,external_node_crypto_.randomBytes)(32).toString('hex'), { mode: 0o600, flag: 'wx' });
    }
    catch (error) {
        if ((0,fault/* codeOf */.$N)(error) !== 'EEXIST') {
            throw new fault/* Fault */.vC(`The key for stored samples could not be saved: ${(0,fault/* messageOf */.bD)(error)}. Set CLR_SEAL_KEY.`);
        }
    }
    const key = (0,external_node_fs_.readFileSync)(path, 'utf8').trim();
    if (key === '')
        throw new fault/* Fault */.vC(`${path} is empty. Delete it, and a new key is made.`);
    return key;
}

// EXTERNAL MODULE: ./src/runtime/asking.ts + 62 modules
var asking = __webpack_require__(8410);
// EXTERNAL MODULE: ./src/runtime/deliver.ts + 2 modules
var deliver = __webpack_require__(9542);
// EXTERNAL MODULE: ./src/runtime/failure.ts
var failure = __webpack_require__(3182);
// EXTERNAL MODULE: ./src/runtime/runtime.ts + 8 modules
var runtime_runtime = __webpack_require__(2884);
// EXTERNAL MODULE: ./src/runtime/settings.ts
var runtime_settings = __webpack_require__(5051);
;// CONCATENATED MODULE: ./src/eval.ts












/** `clr eval` and `eval: true`. Every expected failure comes back as the run's outcome. */
async function evaluate(explicit, host) {
    let runtime;
    try {
        const layers = withAllChecks((0,runtime_settings/* layersOf */.w)(explicit, host));
        const settings = (0,runtime_settings/* resolveSettings */.M)(layers, host);
        // The timeout is for each case, so the run has none.
        runtime = {
            ...(0,runtime_runtime/* openRuntime */.f)({ ...settings.options, timeout: 0 }, host),
            options: settings.options,
        };
        return await evaluateCases(runtime, settings, layers);
    }
    catch (error) {
        return await endEarly((0,failure/* failureOf */.g)(error, host, {}), runtime);
    }
    finally {
        if (runtime)
            (0,runtime_runtime/* closeRuntime */.N)(runtime);
    }
}
async function evaluateCases(runtime, settings, layers) {
    const { options, host, log, redact } = runtime;
    // Plan: which wordings meet which cases.
    const { wordings, cases, stage, notes } = await loadEvaluation(runtime, settings, layers);
    const judge = new Judge(runtime, stage, wordings);
    if (options['dry-run'])
        return endEarly((0,report_run/* dryRun */.PA)(await judge.preview(cases)), runtime);
    // Ask and decide: the real gate, under one scheduler and one budget. The bar replaces each
    // request's status.
    const quiet = { ...runtime, log: { ...log, status: () => undefined } };
    const { asker, storageProblems } = (0,asking/* createAsking */.a)(quiet, sealingFor(runtime));
    const results = await judge.judgeAll(cases, asker, trackProgress(cases.length, log, host.style.terminal));
    // Report: each check's figures, and the cases that need a look.
    const { repeat, against } = options;
    const checks = wordings.map((wording) => {
        const figures = measure(wording, results, redact);
        notes.push(...remarksOn(wording, figures, against));
        return figures;
    });
    notes.push(...[...storageProblems].map(redact));
    return deliverEvaluation({ cases, checks, repeat, against, notes }, runtime);
}
/** A run that asked nothing is reported as a gate's would be. */
async function endEarly(work, runtime) {
    const run = {
        ...work,
        options: runtime?.options,
        durationMs: Math.round(process.uptime() * 1000),
    };
    return runtime ? (0,deliver/* deliver */.c)(run, runtime) : run;
}


/***/ })

};
;