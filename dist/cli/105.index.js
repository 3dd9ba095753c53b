"use strict";
exports.id = 105;
exports.ids = [105,857];
exports.modules = {

/***/ 2857:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   digest: function() { return /* binding */ digest; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** SHA-256 of a list of texts, in which no two lists collide by running together. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts)
        hash.update(`${part.length}:`).update(part);
    return hash.digest('hex');
}


/***/ }),

/***/ 6496:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: function() { return /* binding */ withLimit; },
/* harmony export */   Tu: function() { return /* binding */ atMost; },
/* harmony export */   v7: function() { return /* binding */ pause; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Waits, or throws the signal's own reason. */
async function pause(ms, signal) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => {
        signal.throwIfAborted();
    });
}
/** Waits for the promise, but no longer than `ms`. */
async function atMost(ms, promise) {
    let timer;
    await Promise.race([promise, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
    clearTimeout(timer);
}
/** Gives the work a signal that aborts when `signal` does, or with `late` after `ms`. */
async function withLimit(signal, ms, late, work) {
    signal.throwIfAborted();
    const limit = new AbortController();
    const follow = () => limit.abort(signal.reason);
    const timer = setTimeout(() => limit.abort(late), ms);
    signal.addEventListener('abort', follow);
    try {
        return await work(limit.signal);
    }
    finally {
        clearTimeout(timer);
        signal.removeEventListener('abort', follow);
    }
}


/***/ }),

/***/ 8003:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: function() { return /* binding */ withHttp; },
/* harmony export */   g: function() { return /* binding */ succeeded; }
/* harmony export */ });
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4942);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6933);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3659);
/* harmony import */ var _base_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6496);
/* harmony import */ var _base_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(852);






const LARGEST_RESPONSE = 32 * 2 ** 20;
/** Does some requests through the runner's proxy, and drops them all at `limitMs` or when `signal` aborts. */
function withHttp(limitMs, signal, work) {
    const client = new _actions_http_client__WEBPACK_IMPORTED_MODULE_0__/* .HttpClient */ .Qq(`clr-action/${_base_version_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x}`, [], { keepAlive: true, socketTimeout: limitMs });
    return (0,_base_time_js__WEBPACK_IMPORTED_MODULE_3__/* .withLimit */ .Ko)(signal, limitMs, new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('no answer in time'), (limit) => {
        const send = async (method, url, headers, body) => {
            limit.throwIfAborted();
            const isJson = typeof body === 'object';
            const allHeaders = isJson ? { 'content-type': 'application/json', ...headers } : headers;
            const { message } = await client.request(method, url, isJson ? JSON.stringify(body) : (body ?? null), allHeaders);
            let text = '';
            for await (const chunk of message.setEncoding('utf8')) {
                text += chunk;
                if (text.length > LARGEST_RESPONSE)
                    throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC('the response is too large');
            }
            return { status: message.statusCode ?? 0, headers: message.headers, text, json: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(text) };
        };
        return Promise.race([work(send), (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(limit, 'abort').then(() => Promise.reject((0,_base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .asFault */ .Ps)(limit.reason)))]);
    }).finally(() => client.dispose());
}
function succeeded(response) {
    if (response.status >= 200 && response.status < 300)
        return response;
    throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`status ${response.status} ${(0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(response.json, 'message') ?? ''}`.trim());
}


/***/ }),

/***/ 4105:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  comment: function() { return /* binding */ comment; }
});

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
// EXTERNAL MODULE: ./src/github/http.ts
var http = __webpack_require__(8003);
;// CONCATENATED MODULE: ./src/github/comment.ts


const LIMIT_MS = 20_000;
/** Updates the gate's comment, or writes it. */
async function keepComment(comment, env, token, signal) {
    const api = (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, '');
    const issues = `${api}/repos/${env.GITHUB_REPOSITORY ?? ''}/issues`;
    const marker = `<!-- clr-action:${comment.gate} -->`;
    const headers = {
        authorization: `Bearer ${token}`,
        accept: 'application/vnd.github+json',
        'x-github-api-version': '2022-11-28',
    };
    await (0,http/* withHttp */.N)(LIMIT_MS, signal, async (send) => {
        const call = (method, url, body) => send(method, url, headers, body);
        let login;
        let id;
        for await (const found of list(call, `${issues}/${comment.pullRequest}/comments?per_page=100`)) {
            if (!(0,json/* stringAt */.bX)(found, 'body')?.startsWith(marker))
                continue;
            // Anyone can paste the marker, and a token that may write can edit anyone's comment.
            login ??= await ownLogin(call, api, env.GITHUB_GRAPHQL_URL);
            if ((0,json/* stringAt */.bX)(found, 'user.login') !== login)
                continue;
            id = (0,json/* numberAt */.tk)(found, 'id');
            break;
        }
        const body = { body: `${marker}\n${comment.body}` };
        if (id !== undefined)
            (0,http/* succeeded */.g)(await call('PATCH', `${issues}/comments/${id}`, body));
        else if (!comment.updateOnly)
            (0,http/* succeeded */.g)(await call('POST', `${issues}/${comment.pullRequest}/comments`, body));
    });
}
async function* list(call, first) {
    for (let url = first; url !== undefined;) {
        const { json, headers } = (0,http/* succeeded */.g)(await call('GET', url));
        if (Array.isArray(json))
            yield* json;
        const next = /<([^>]+)>;\s*rel="next"/.exec(String(headers.link))?.[1];
        url = next !== undefined && new URL(next).origin === new URL(first).origin ? next : undefined;
    }
}
/** REST names only a person's token. GraphQL also names an app's, which the job's own token is. */
async function ownLogin(call, api, graphql) {
    const user = (0,json/* stringAt */.bX)((await call('GET', `${api}/user`)).json, 'login');
    if (user !== undefined)
        return user;
    const viewer = await call('POST', graphql || `${api.replace(/\/v3$/, '')}/graphql`, { query: '{ viewer { login } }' });
    return (0,json/* stringAt */.bX)(viewer.json, 'data.viewer.login') ?? 'github-actions[bot]';
}

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
;// CONCATENATED MODULE: ./src/report/escape.ts

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** GitHub finds mentions and issue links in the rendered text, so no escape stops them, but a zero-width space does. */
function escapeAll(text) {
    return text.replace(/[&<>]|[\\`*_~|[\]!$#@]|:(?=\S)|(?<=www)\.|(?<=\bGH)-/gi, (char) => {
        return ENTITIES[char] ?? `\\${char}${'@#-:.'.includes(char) ? '&#8203;' : ''}`;
    });
}
/** Untrusted text as one line of Markdown that shows it and does nothing else. Backticks still mark code. */
function inline(text, limit) {
    const parts = (0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(text, limit, '… (cut)')).split(/`([^`]+)`/);
    const escaped = parts.map((part, index) => (index % 2 === 1 ? code(part) : escapeAll(part))).join('');
    return escaped.replace(/^(\d*)([-+=.)])/, '$1\\$2');
}
/** Untrusted text as code, safe in a table too. GitHub links nothing inside a code element but bare addresses. */
function code(text) {
    const escaped = (0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(text, 1000)).replace(/[&<>\\`*_~|[\]!$#@:]|(?<=www)\./gi, (char) => ENTITIES[char] ?? `\\${char}`);
    return `<code>${escaped}</code>`;
}
/** Untrusted text as a code block, in a fence longer than any it holds. */
function block(text, language = 'text') {
    const content = (0,base_text/* printable */.g$)(text);
    const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${content}\n${fence}`;
}

// EXTERNAL MODULE: ./src/report/run.ts
var report_run = __webpack_require__(4227);
// EXTERNAL MODULE: ./src/report/words.ts
var words = __webpack_require__(2691);
;// CONCATENATED MODULE: ./src/report/markdown.ts




/** GitHub drops a job summary over 1 MiB, and refuses a comment over 65,536 characters. */
const SUMMARY_LIMIT = 1_000_000;
const COMMENT_LIMIT = 65_000;
const MOST_ROWS = 50;
const MOST_FILES = 200;
const CUT = '_Cut to fit GitHub’s limit. The step’s outputs and the report file have the rest._';
const HEADINGS = {
    pass: '✅ Passed',
    skipped: '⏭️ Skipped',
    fail: '❌ Blocked',
    invalid: '⚠️ No valid answer',
    error: '⚠️ Not judged',
};
/** The job summary or the comment: whole blocks, most important first, for as long as they fit `limit` bytes. */
function renderMarkdown(run, limit) {
    const blocks = (run.checks ? suite(run, run.checks, limit) : single(run, limit)).filter(Boolean);
    let room = limit - Buffer.byteLength(CUT) - 1;
    const fitting = blocks.filter((text) => {
        const bytes = Buffer.byteLength(text) + 2;
        if (bytes > room)
            return false;
        room -= bytes;
        return true;
    });
    return `${[...fitting, ...(fitting.length < blocks.length ? [CUT] : [])].join('\n\n')}\n`;
}
function single(run, limit) {
    const { overall, preview } = run;
    const isTask = overall.expect?.length === 0;
    const heading = isTask && overall.outcome === 'pass' ? '✅ Done' : isTask && overall.fault ? '⚠️ Failed' : HEADINGS[overall.outcome];
    const text = preview ?? (overall.answer === undefined && overall.outcome !== 'error' ? overall.text : '');
    return [
        `## ${heading}${overall.answer === undefined ? '' : `: ${code(overall.answer)}`}`,
        ...explanation(overall),
        text && block((0,base_text/* clip */.$Q)(text, limit / 2, '\n… (cut to fit GitHub’s limit; the result-file output has all of it)')),
        ...background(overall, `${(run.durationMs / 1000).toFixed(1)} s`),
    ];
}
function suite(run, checks, limit) {
    const { overall } = run;
    const asked = (0,report_run/* blockersFirst */.k)(checks).filter(({ outcome }) => outcome !== 'skipped');
    const skipped = checks.filter(({ outcome }) => outcome === 'skipped');
    const room = Math.max(40, Math.min(300, Math.floor(limit / 8 / (asked.length + 1))));
    const rows = asked.map((check) => [
        HEADINGS[check.outcome].replaceAll(' ', '&nbsp;'),
        `**${inline(check.name ?? '', 100)}**`,
        check.answer === undefined ? '' : code(check.answer),
        inline(check.reason, room),
    ]);
    return [
        `## ${HEADINGS[overall.outcome]} · ${(0,words/* describeTotals */.xJ)(checks)}`,
        overall.name === undefined ? inline(overall.reason, 2000) : '',
        table(['Outcome', 'Check', 'Answer', 'Reason'], rows),
        skipped.length > 0
            ? `Skipped, since no changed file matches their paths: ${skipped.map(({ name = '' }) => code(name)).join(', ')}`
            : '',
        ...asked.flatMap((check) => {
            const body = [...explanation(check), ...background(check)].filter(Boolean);
            const title = `${HEADINGS[check.outcome]}: ${(check.name ?? '').replace(/[<>&]/g, '')}`;
            return check.outcome === 'pass' && !check.notes?.length
                ? folded(title, body)
                : [`### ${HEADINGS[check.outcome]}: ${inline(check.name ?? '', 100)}`, ...body];
        }),
        `<sub>In all: ${inline((0,words/* describeUsage */.P_)((0,words/* usageOf */.Fs)(run)), 200)}, ${(run.durationMs / 1000).toFixed(1)} s</sub>`,
    ];
}
/** What the author needs in order to act. */
function explanation(result) {
    const { question, reason, findings, fault, outcome, passOn = [] } = result;
    const rows = findings
        .slice(0, MOST_ROWS)
        .map((finding) => [finding.path ? code((0,words/* placeOf */.$t)(finding)) : '', inline(finding.message, 600)]);
    const more = findings.length - rows.length;
    const lines = fault ? reason.split('\n').slice(0, 20) : [reason];
    return [
        question ? `**${result.expect?.length ? 'Question' : 'Task'}:** ${inline(question, 1000)}` : '',
        reason &&
            `**${fault ? `Problem (${fault.errorClass})` : 'Reason'}:** ${lines.map((line) => inline(line, 4000)).join('<br>')}`,
        table(['Where', 'Finding'], rows),
        more > 0 ? `…and ${(0,base_text/* count */.U9)(more, 'more finding')}, which the report file lists.` : '',
        outcome === 'fail' ? `**Next:** push a fix. It passes when the answer is ${passOn.map(code).join(' or ')}.` : '',
        fault && result.exitCode === 0 ? `**${words/* LET_THROUGH */.kZ}**` : '',
        ...(result.notes ?? []).map((note) => `> ${inline(note, 1000)}`),
    ];
}
/** What was judged, what it cost, and how to repeat it. */
function background(result, duration) {
    const { scope, replay, fingerprint, usage } = result;
    const facts = [
        result.cached ? 'stored verdict reused, $0' : usage.attempts > 0 && (0,words/* describeUsage */.P_)(usage),
        (0,words/* describeVotes */.xO)(result),
        result.model,
        duration,
        fingerprint && `prompt ${fingerprint}`,
    ];
    const jobOnly = replay?.jobOnly.length
        ? `Only this job had, so bring your own: ${replay.jobOnly.map(code).join(', ')}`
        : '';
    return [
        scope && (scope.range || scope.inputs.length > 0) ? describeScope(scope) : '',
        `<sub>${inline(facts.filter(Boolean).join(' · '), 1000)}</sub>`,
        replay && result.outcome !== 'skipped'
            ? folded('Repeat this run in your clone', [block(replay.command, 'sh'), jobOnly])
            : '',
    ];
}
function describeScope({ range, judged, leftOut, inputs }) {
    const list = (title, names) => {
        const shown = names.slice(0, MOST_FILES).map((name) => (0,base_text/* clip */.$Q)(name, 200));
        const more = names.length > shown.length ? [`… and ${names.length - shown.length} more`] : [];
        return names.length > 0 ? `${title}:\n\n${block([...shown, ...more].join('\n'))}` : '';
    };
    const span = range && `${range.from.slice(0, 7)}..${range.uncommitted ? 'working tree' : range.to.slice(0, 7)}`;
    const parts = [
        range && `${judged.length} of ${(0,base_text/* count */.U9)(judged.length + leftOut.length, 'changed file')} (${span ?? ''})`,
        inputs.length > 0 && (0,base_text/* count */.U9)(inputs.length, 'input'),
    ];
    return folded(`Scope: ${parts.filter(Boolean).join(' and ')}`, [
        list('Included', [...judged, ...inputs]),
        list('Left out, except by name', leftOut),
    ]);
}
function folded(title, body) {
    return [`<details><summary>${title}</summary>`, ...body.filter(Boolean), '</details>'].join('\n\n');
}
function table(columns, rows) {
    return rows.length === 0
        ? ''
        : [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
;// CONCATENATED MODULE: ./src/run/comment.ts




/** What tells one gate from another in the same job, such as the legs of a matrix. */
const IDENTITY = ['message', 'message-file', 'checks', 'file', 'paths', 'dir', 'expect', 'model'];
/** Keeps the gate's comment up to date. Failing to is a warning and never changes the verdict. */
async function comment(job, run) {
    const { env, githubToken, cancelled } = job.host;
    try {
        const event = job.event();
        if (event?.kind !== 'pull_request' || event.number === undefined)
            return;
        if (!githubToken)
            throw new fault/* Fault */.vC('there is no github-token (GITHUB_TOKEN for the CLI)');
        const gate = (0,digest.digest)(env.GITHUB_WORKFLOW ?? '', env.GITHUB_JOB ?? '', JSON.stringify(IDENTITY.map((name) => job.options[name]))).slice(0, 16);
        const body = renderMarkdown(run, COMMENT_LIMIT);
        await keepComment({ pullRequest: event.number, gate, body, updateOnly: run.overall.outcome === 'skipped' }, env, githubToken, cancelled);
    }
    catch (error) {
        job.log('warning', `The comment was not posted: ${(0,fault/* messageOf */.bD)(error)}. It needs "pull-requests: write", which a fork's token never has.`);
    }
}


/***/ })

};
;