"use strict";
exports.id = 191;
exports.ids = [191,857];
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

/***/ 8114:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ LineSplitter; }
/* harmony export */ });
/**
 * Cuts a byte stream into lines without holding more than `limit` bytes. `onLine` gets each line with its
 * newline, or only its start when `length` is over the limit.
 */
class LineSplitter {
    limit;
    onLine;
    parts = [];
    length = 0;
    constructor(limit, onLine) {
        this.limit = limit;
        this.onLine = onLine;
    }
    /** The size so far of the line that has not ended yet. */
    get unfinished() {
        return this.length;
    }
    push(chunk) {
        for (let start = 0; start < chunk.length;) {
            const newline = chunk.indexOf(10, start);
            const end = newline === -1 ? chunk.length : newline + 1;
            if (this.length <= this.limit)
                this.parts.push(chunk.subarray(start, end));
            this.length += end - start;
            if (newline !== -1)
                this.flush();
            start = end;
        }
    }
    flush() {
        const { parts, length } = this;
        const [first] = parts;
        if (!first)
            return;
        this.parts = [];
        this.length = 0;
        this.onLine(parts.length === 1 ? first : Buffer.concat(parts), length);
    }
}


/***/ }),

/***/ 8713:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: function() { return /* binding */ killTree; },
/* harmony export */   _n: function() { return /* binding */ isAlive; },
/* harmony export */   cy: function() { return /* binding */ findTree; },
/* harmony export */   tN: function() { return /* binding */ send; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6933);




function isAlive(pid) {
    return send(pid, 0);
}
/** Signals a process, or with a negative id its group. False if there is none. */
function send(pid, signal) {
    try {
        return process.kill(pid, signal);
    }
    catch (error) {
        if ((0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ESRCH' || (0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'EPERM')
            return false;
        throw error;
    }
}
/**
 * The given processes, those whose environment holds `marker`, and all their descendants. Claude Code starts
 * each shell command in a session of its own, so a process group does not reach them, and once their parent
 * is gone only the marker does.
 */
function findTree(roots, marker) {
    if (process.platform === 'win32')
        return [...roots];
    const rows = process.platform === 'linux' ? readProc(marker) : readPs(marker);
    const tree = new Set([...roots, ...rows.filter((row) => row.marked).map((row) => row.pid)]);
    for (const pid of tree)
        for (const row of rows)
            if (row.parent === pid)
                tree.add(row.pid);
    return [...tree];
}
function killTree(env, roots, marker) {
    if (process.platform === 'win32') {
        const taskkill = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
        for (const pid of roots)
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(taskkill, ['/PID', String(pid), '/T', '/F'], { windowsHide: true });
        return;
    }
    // Stopping them first keeps a process from starting another between the look and the kill.
    const stopped = new Set();
    for (let fresh = findTree(roots, marker); fresh.length > 0;) {
        for (const pid of fresh) {
            stopped.add(pid);
            send(pid, 'SIGSTOP');
        }
        fresh = findTree([...stopped], marker).filter((pid) => !stopped.has(pid));
    }
    for (const pid of stopped)
        send(pid, 'SIGKILL');
}
function readProc(marker) {
    const pids = attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc'))?.filter((name) => /^\d+$/.test(name)) ?? [];
    return pids.map((pid) => {
        const read = (name) => attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${name}`, 'utf8')) ?? '';
        const stat = read('stat');
        const fields = stat.slice(stat.lastIndexOf(')')).split(' ');
        // Most rows are kernel threads, which have no memory and so no environment.
        const marked = marker !== undefined && fields[21] !== '0' && read('environ').includes(`${marker}=`);
        return { pid: Number(pid), parent: Number(fields[2]), marked };
    });
}
function readPs(marker) {
    const { stdout, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,command='], {
        encoding: 'latin1',
        maxBuffer: 2 ** 26,
    });
    return [...(error ? '' : stdout).matchAll(/^ *(\d+) +(\d+) (.*)$/gm)].map(([, pid, parent, rest = '']) => ({
        pid: Number(pid),
        parent: Number(parent),
        marked: marker !== undefined && rest.includes(`${marker}=`),
    }));
}
/** A process may end, or belong to someone else, while the table is being read. */
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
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

/***/ 2239:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: function() { return /* binding */ launcher; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6933);



/**
 * The executable and leading arguments that start `program`. Windows can run npm's `.cmd` shim only through
 * cmd.exe, which would interpret the user's text, so the shim is read and its target is started directly.
 */
function launcher(program) {
    if (!/\.(cmd|bat)$/i.test(program))
        return [program];
    const target = /"%~?dp0%?\\([^"]+)"\s+%\*/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(program, 'utf8'))?.[1];
    if (target === undefined)
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`${program} is not an npm shim. Set claude-bin to claude.exe itself.`);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(program), ...target.split('\\'));
    return /\.[cm]?js$/i.test(path) ? [process.execPath, path] : [path];
}


/***/ }),

/***/ 2191:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  settleAll: function() { return /* binding */ settleAll; }
});

// EXTERNAL MODULE: ./src/base/fault.ts
var base_fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/verdict/judgement.ts
var verdict_judgement = __webpack_require__(3334);
// EXTERNAL MODULE: ./src/run/inputs.ts
var run_inputs = __webpack_require__(4280);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/base/time.ts
var time = __webpack_require__(6496);
// EXTERNAL MODULE: ./src/base/process-tree.ts
var process_tree = __webpack_require__(8713);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/ask/slots/registry.ts






const HEARTBEAT_MS = 2000;
/** A process id can be reused, so a record that nobody touches is dead even if its id is alive. */
const SILENCE_MS = 30_000;
/** One file for each session that this user's clr runs hold or wait for, named `PID-RANDOM.STATE`. */
function folder() {
    const uid = process.getuid?.();
    const path = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `clr-runs-${uid ?? 'user'}`);
    const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
    if (stats && uid !== undefined && (stats.uid !== uid || !stats.isDirectory())) {
        throw new base_fault/* Fault */.vC(`${path} is not a folder of yours, so clr cannot count its runs there. Remove it, or set TMPDIR.`);
    }
    return path;
}
/** Files come and go as other runs start and end. */
function unlessGone(work) {
    try {
        return work();
    }
    catch (error) {
        if ((0,base_fault/* codeOf */.$N)(error) === 'ENOENT')
            return undefined;
        throw error;
    }
}
function listRecords() {
    const parent = folder();
    return (unlessGone(() => (0,external_node_fs_.readdirSync)(parent)) ?? []).flatMap((name) => {
        const [, id, pid, found] = /^(([1-9]\d*)-\w+)\.(waiting|running)$/.exec(name) ?? [];
        if (id === undefined)
            return [];
        const path = (0,external_node_path_.join)(parent, name);
        const touched = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.mtimeMs;
        if (touched === undefined)
            return [];
        return {
            id,
            pid: Number(pid),
            state: found,
            alive: (0,process_tree/* isAlive */._n)(Number(pid)) && Date.now() - touched < SILENCE_MS,
            path,
        };
    });
}
function detailsOf({ path }) {
    const details = parseJson(unlessGone(() => readFileSync(path, 'utf8')) ?? '');
    const field = (name) => stringAt(details, name) ?? '';
    return { started: field('started'), dir: field('dir'), task: field('task') };
}
/** This run's own record. */
class Registration {
    details;
    id = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    state = 'waiting';
    constructor(details) {
        this.details = details;
        this.touch();
    }
    get path() {
        return (0,external_node_path_.join)(folder(), `${this.id}.${this.state}`);
    }
    /** Shows that the run is alive, and puts the record back if it was taken for dead while the machine slept. */
    touch() {
        const now = new Date();
        const write = () => {
            if ((0,external_node_fs_.lstatSync)(this.path, { throwIfNoEntry: false }))
                (0,external_node_fs_.utimesSync)(this.path, now, now);
            else {
                (0,external_node_fs_.mkdirSync)(folder(), { recursive: true, mode: 0o700 });
                (0,external_node_fs_.writeFileSync)(this.path, JSON.stringify(this.details));
            }
            return true;
        };
        // The last run to leave removes the folder, which can happen between making it and writing in it.
        for (let tries = 0; tries < 10; tries++)
            if (unlessGone(write))
                return;
        write();
    }
    become(state) {
        const from = this.path;
        this.state = state;
        unlessGone(() => {
            (0,external_node_fs_.renameSync)(from, this.path);
        });
        this.touch();
    }
    remove() {
        (0,external_node_fs_.rmSync)(this.path, { force: true });
        try {
            (0,external_node_fs_.rmdirSync)(folder());
        }
        catch {
            // Other runs still use it.
        }
    }
}

;// CONCATENATED MODULE: ./src/ask/slots/slots.ts





function markerOf(id) {
    return `CLR_RUN_${id.replace('-', '_')}`;
}
/** Does the work while holding one of the machine's sessions. The work gets the marker for its processes. */
async function withSlot(request, work) {
    const record = new Registration(request.details);
    const heartbeat = setInterval(() => {
        record.touch();
    }, HEARTBEAT_MS);
    try {
        const { limit, signal } = request;
        for (let round = 0; !claim(record, request); round++) {
            if (round === 0)
                request.onWait(`Waiting for one of ${limit} sessions to end (max-sessions; see "clr ps")`);
            await (0,time/* pause */.v7)(50 + Math.random() * 150, signal).catch((error) => {
                const fault = (0,base_fault/* asFault */.Ps)(error);
                throw fault.amend({}, `${fault.message} It was still waiting for one of ${limit} sessions (max-sessions).`);
            });
        }
        return await work(markerOf(record.id));
    }
    finally {
        clearInterval(heartbeat);
        record.remove();
    }
}
/**
 * Claims first and counts afterwards. Of any runs that claim together, the last sees all the others, so the
 * limit holds with no lock that a killed run could leave behind.
 */
function claim(record, { limit, env }) {
    const fits = (more) => countRunning(env) + more <= (limit || Infinity);
    if (!fits(1))
        return false;
    record.become('running');
    if (fits(0))
        return true;
    record.become('waiting');
    return false;
}
function countRunning(env) {
    const records = listRecords();
    for (const { id, pid, path, state } of records.filter(({ alive }) => !alive)) {
        // A run that was killed outright could not end its child, which would go on spending with no deadline.
        if (state === 'running' && !(0,process_tree/* isAlive */._n)(pid))
            (0,process_tree/* killTree */.TP)(env, [], markerOf(id));
        (0,external_node_fs_.rmSync)(path, { force: true });
    }
    return records.filter(({ alive, state }) => alive && state === 'running').length;
}

// EXTERNAL MODULE: ./src/auth/credentials.ts
var credentials = __webpack_require__(8168);
// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(2857);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/plan/instructions.ts
var instructions = __webpack_require__(9102);
// EXTERNAL MODULE: ./src/options/answers.ts
var answers = __webpack_require__(5929);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
;// CONCATENATED MODULE: ./src/verdict/classify.ts


const CHECK_KEY = 'Check anthropic-api-key (ANTHROPIC_API_KEY) or claude-code-oauth-token (CLAUDE_CODE_OAUTH_TOKEN).';
const AS_ROOT = 'Claude Code will not bypass permissions as root. Use --profile ci or --no-skip-permissions, or run as another user.';
const SHRINK = 'Narrow the change with paths or exclude, or send less.';
const OUTAGES = ['connection_failed', 'unexpected_response', 'request_timeout'];
function budgetFault() {
    return new base_fault/* Fault */.vC('The budget was spent before there was an answer. Raise max-budget-usd.');
}
function invalidAnswer(message) {
    return new base_fault/* Fault */.vC(message, { errorClass: 'validation', exitCode: base_fault/* EXIT */.dc.invalid, repeatable: true });
}
/** Why the child gave no usable reply, if that is so. `strict` also distrusts a reply with exit code 0. */
function classify({ exit, output, stderr, stopped }, strict) {
    if (stopped)
        return stopped.amend({}, `${stopped.message} Claude Code's last activity: ${output.lastActivity ?? 'none seen'}.`);
    if (output.oversized)
        return new base_fault/* Fault */.vC('Claude Code printed an event of over 64 MiB. Ask for less output.', { errorClass: 'process' });
    const { envelope } = output;
    if (output.keyRejected && !envelope)
        return new base_fault/* Fault */.vC(`The API rejected the credential (401). ${CHECK_KEY}`, { errorClass: 'auth', repeatable: true });
    if (exit.code === 0 && !(strict && envelope?.isError))
        return undefined;
    // 3, 4 and 5 each keep one meaning.
    const exitCode = [base_fault/* EXIT */.dc.ok, base_fault/* EXIT */.dc.invalid, base_fault/* EXIT */.dc.deadline, base_fault/* EXIT */.dc.fail].includes(exit.code)
        ? base_fault/* EXIT */.dc.error
        : exit.code;
    if (envelope?.isError)
        return fromEnvelope(envelope, exit.code, exitCode);
    if (exit.signal || exit.code > 128) {
        const how = exit.signal ?? `a signal (exit code ${exit.code})`;
        return new base_fault/* Fault */.vC(`Claude Code was ended by ${how}. Check the machine's memory, and run again.`, {
            errorClass: 'process',
            exitCode,
            repeatable: true,
        });
    }
    return fromStderr(stderr, exit.code).amend({ exitCode });
}
function fromEnvelope(envelope, childCode, exitCode) {
    const { subtype, terminalReason, apiStatus: status = 0, apiError = '' } = envelope;
    const said = (0,base_text/* clip */.$Q)(envelope.result || envelope.errors.join(' ') || `Claude Code reported ${subtype}`, 1000).replace(/\.?$/, '.');
    const fault = (errorClass, advice, traits = {}) => new base_fault/* Fault */.vC(`${said} ${advice}`, { errorClass, exitCode, repeatable: true, ...traits });
    const final = { repeatable: false };
    const unreachable = { unreachable: true };
    if (subtype === 'error_max_turns')
        return fault('runner', 'Raise max-turns.', final);
    if (subtype === 'error_max_budget_usd')
        return fault('runner', 'Raise max-budget-usd.', final);
    if (subtype === 'error_max_structured_output_retries')
        return invalidAnswer(`The model's replies did not fit the schema. ${said}`);
    if (status === 413 || terminalReason === 'prompt_too_long' || terminalReason === 'blocking_limit')
        return fault('validation', SHRINK, final);
    if (status === 401 || status === 403 || apiError === 'no_credential')
        return fault('auth', CHECK_KEY);
    // With a status, the text is the API's or Claude Code's and never the model's.
    if (status === 402 ||
        (status === 400 && /^(Credit balance is too low|API Error: 400 You have reached your specified)/.test(said))) {
        return fault('account', "Check the account's credit and limits.", unreachable);
    }
    if (status === 429)
        return fault('transient', 'Run again later.', unreachable);
    if (status >= 500 || status === 408 || OUTAGES.includes(apiError))
        return fault('service', 'Run again later.', unreachable);
    if (status >= 400)
        return fault('validation', 'Check the model and the other parameters.', final);
    if (apiError === 'max_output_tokens')
        return fault('unknown', 'Ask for a shorter reply, or raise max-tokens.');
    if (envelope.stopReason === 'refusal')
        return fault('unknown', 'Reword the question, or try another model.');
    return fault(childCode === 2 ? 'transient' : subtype === 'error_during_execution' ? 'process' : 'unknown', 'Run again.');
}
function fromStderr(stderr, code) {
    const flag = /unknown option '(--[\w-]+)/.exec(stderr)?.[1];
    if (flag !== undefined) {
        return new base_fault/* Fault */.vC(`This Claude Code is too old: it does not know ${flag}, and clr never runs with less. Update it, or set claude-version.`);
    }
    if (stderr.includes('cannot be used with root/sudo privileges')) {
        return new base_fault/* Fault */.vC(AS_ROOT);
    }
    const said = (0,base_text/* clip */.$Q)(stderr.trim().split('\n').at(-1) ?? '', 500);
    const message = `Claude Code exited with code ${code}${said ? `: ${said}` : '. Run again with verbosity 4 to see its command.'}`;
    return new base_fault/* Fault */.vC(message, {
        errorClass: code === 2 || /rate.limit/i.test(stderr) ? 'transient' : 'unknown',
        repeatable: true,
    });
}

// EXTERNAL MODULE: ./src/verdict/fences.ts
var fences = __webpack_require__(8387);
;// CONCATENATED MODULE: ./src/verdict/findings.ts

/** The items of a structured answer that have a message. A place that makes no sense is dropped, not the item. */
function readFindings(structured) {
    return (0,json/* listAt */.gT)(structured, 'findings').flatMap((item) => {
        const message = typeof item === 'string' ? item : (0,json/* stringAt */.bX)(item, 'message');
        const path = (0,json/* stringAt */.bX)(item, 'path')?.replace(/^\.\//, '') || undefined;
        const line = (0,json/* numberAt */.tk)(item, 'line') ?? 0;
        return message?.trim()
            ? { path, line: path && Number.isSafeInteger(line) && line > 0 ? line : undefined, message }
            : [];
    });
}

;// CONCATENATED MODULE: ./src/verdict/judge.ts









/** Turns one reply into an outcome. This is the only place where a reply becomes a pass. */
function judge(reply, options, misfit) {
    const { output } = reply;
    const { envelope } = output;
    const wantsObject = (0,instructions/* replySchema */.Cc)(options) !== undefined;
    const strict = options.profile === 'ci' || options.expect.length > 0 || wantsObject;
    const whole = envelope?.result ?? output.text;
    const text = options['strip-fences'] ? (0,fences/* stripFences */.F)(whole) : whole;
    const known = {
        ...(0,verdict_judgement/* skipped */.hT)(''),
        text,
        envelope,
        usage: { ...verdict_judgement/* NO_USAGE */.yJ, ...envelope?.spend, attempts: 1 },
        usedTools: output.usedTools,
        model: output.model ?? envelope?.model,
        claudeVersion: output.version,
        child: {
            stdout: envelope && output.format === 'stream-json' ? output.envelopeText : output.text,
            stderr: reply.stderr,
            failed: reply.exit.code !== 0,
        },
    };
    const fault = classify(reply, strict) ?? (strict ? unanswered(reply, options, text) : undefined);
    if (fault)
        return (0,verdict_judgement/* failed */.gz)(fault, known);
    const structured = !wantsObject ? undefined : output.format === 'text' ? (0,json/* parseJson */.qF)(text) : envelope?.structured;
    // Plain text is no substitute: by then Claude Code has told the model off, and "yes" may be its reply to that.
    if (wantsObject && structured === undefined)
        return (0,verdict_judgement/* failed */.gz)(invalidAnswer(`The model replied in text, not with the structured answer: ${excerpt(text)}`), known);
    const problem = misfit?.(structured);
    if (problem !== undefined)
        return (0,verdict_judgement/* failed */.gz)(invalidAnswer(`The reply does not fit json-schema: ${problem}`), known);
    const read = {
        ...known,
        structured,
        reason: (0,json/* stringAt */.bX)(structured, 'reason') ?? '',
        findings: readFindings(structured),
    };
    if (options.expect.length === 0)
        return { ...read, outcome: 'pass' };
    const given = wantsObject ? scalar((0,json.at)(structured, 'answer')) : text;
    const answer = (0,answers/* matchAnswer */.U)(given, options.expect);
    if (answer !== undefined)
        return decide(answer, read, options);
    const advice = (0,instructions/* asksForVerdict */.FP)(options) ? 'List every possible answer in expect' : 'Ask for one of them alone';
    return (0,verdict_judgement/* failed */.gz)(invalidAnswer(`Expected ${options.expect.join('|')} but the answer was ${excerpt(given)}. ${advice}, or set expect-strategy.`), known);
}
/** An interactive session has no answer, only an exit code, which is passed on as it is. */
function relayed(code, options) {
    if (code !== base_fault/* EXIT */.dc.ok) {
        const refused = process.getuid?.() === 0 && !options['no-skip-permissions'];
        return {
            ...(0,verdict_judgement/* failed */.gz)(new base_fault/* Fault */.vC(`Claude Code exited with code ${code}. ${refused ? AS_ROOT : ''}`.trim(), { errorClass: 'unknown' })),
            exitCode: code,
        };
    }
    if (options.expect.length === 0)
        return { ...(0,verdict_judgement/* skipped */.hT)(''), outcome: 'pass' };
    // With no message expect is ignored in silence, as the Rust tool does.
    return (0,verdict_judgement/* skipped */.hT)(options.interactive ? 'expect has no effect in interactive mode, so nothing was judged.' : '');
}
/** Applies `default:VALUE`, which replaces an invalid answer and never an error. */
function withDefault(judgement, options) {
    const strategy = options['expect-strategy'];
    const answer = typeof strategy === 'object' ? (0,answers/* matchAnswer */.U)(strategy.fallback, options.expect) : undefined;
    if (judgement.outcome !== 'invalid' || answer === undefined)
        return judgement;
    const reason = `The model gave no valid answer, so expect-strategy made it ${JSON.stringify(answer)}.`;
    return decide(answer, { ...judgement, reason, defaulted: true, fault: undefined }, options);
}
function decide(answer, judgement, options) {
    if (options['pass-on'].includes(answer))
        return { ...judgement, answer, outcome: 'pass', exitCode: base_fault/* EXIT */.dc.ok };
    const reason = judgement.reason.trim() ||
        `The answer was ${JSON.stringify(answer)}, and only ${options['pass-on'].join('|')} passes.`;
    return { ...judgement, answer, reason, outcome: 'fail', exitCode: base_fault/* EXIT */.dc.fail };
}
/** The child exited 0, and yet there is nothing to judge. */
function unanswered({ output }, options, text) {
    const { envelope } = output;
    const traits = { errorClass: 'unknown', repeatable: true };
    if (!envelope && (output.sawJson || options.profile === 'ci')) {
        return new base_fault/* Fault */.vC("Claude Code's output ended without a complete result. Run again.", {
            ...traits,
            errorClass: 'process',
        });
    }
    if (output.compacted && options.expect.length > 0) {
        const problem = 'Claude Code summarised the conversation, so the judge no longer had the question or the change.';
        return new base_fault/* Fault */.vC(`${problem} Narrow the change with paths or exclude, or ask for less reading.`, {
            errorClass: 'validation',
        });
    }
    if (envelope?.unasked)
        return new base_fault/* Fault */.vC('Claude Code took the message for a command and never asked the model. Do not start it with "/".');
    return text.trim() === '' && envelope?.structured === undefined
        ? new base_fault/* Fault */.vC('The reply was empty. Run again, or reword the message.', traits)
        : undefined;
}
function scalar(value) {
    return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}
function excerpt(text) {
    return JSON.stringify((0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(text, 300)));
}

;// CONCATENATED MODULE: ./src/verdict/votes.ts


function majorityOf(votes) {
    return (votes + 1) / 2;
}
function sideOf({ outcome, defaulted }) {
    if (outcome === 'fail')
        return 'block';
    return outcome === 'pass' && !defaulted ? 'pass' : 'spoiled';
}
function tally(cast) {
    const counts = { pass: 0, block: 0, spoiled: 0 };
    for (const vote of cast)
        counts[sideOf(vote)]++;
    return counts;
}
/** The fewest further votes that could settle it; 0 when it is settled or can no longer be. */
function votesWanted(cast, votes) {
    const { pass, block } = tally(cast);
    const short = majorityOf(votes) - Math.max(pass, block);
    return short > 0 && short <= votes - cast.length ? short : 0;
}
function countVotes(cast, votes) {
    const counts = tally(cast);
    const whole = {
        votes: counts,
        usage: (0,verdict_judgement/* totalUsage */.GG)(cast),
        cached: cast.every(({ cached }) => cached),
        usedTools: cast.some(({ usedTools }) => usedTools),
    };
    const winner = cast.find((vote) => sideOf(vote) !== 'spoiled' && counts[sideOf(vote)] >= majorityOf(votes));
    if (winner)
        return { ...winner, ...whole };
    const [first = (0,verdict_judgement/* failed */.gz)(invalidAnswer('No vote was cast.')), ...others] = cast
        .filter((vote) => sideOf(vote) === 'spoiled')
        .map((vote) => vote.fault ? vote : (0,verdict_judgement/* failed */.gz)(invalidAnswer('A default answer does not count as a vote to pass.'), vote));
    const spoiled = (0,verdict_judgement/* worst */.QZ)([first, ...others]);
    // on-error must not wave through a change that a vote blocked, or that made a vote invalid.
    const unreachable = counts.block === 0 && [first, ...others].every(({ fault }) => fault?.unreachable);
    const fault = (spoiled.fault ?? invalidAnswer('')).amend({ unreachable }, `The votes gave no majority. ${spoiled.reason}`);
    return (0,verdict_judgement/* failed */.gz)(fault, { ...spoiled, ...whole });
}

// EXTERNAL MODULE: ./src/claude/conversation/storage.ts
var storage = __webpack_require__(225);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/base/environment.ts
var environment = __webpack_require__(5096);
// EXTERNAL MODULE: ./src/claude/process/shim.ts
var shim = __webpack_require__(2239);
;// CONCATENATED MODULE: ./src/claude/process/child.ts










/** The runner follows SIGINT with SIGTERM after 7.5 s, and the outputs must be written before that. */
const GRACE_MS = 2000;
async function startChild(invocation, { env, scratch, marker }) {
    const interactive = invocation.format === undefined;
    // A group of its own lets one signal reach all of it, but would take the terminal from an interactive one.
    const grouped = !interactive && process.platform !== 'win32';
    const [program, ...leading] = (0,shim/* launcher */.l)(invocation.program);
    let child;
    try {
        child = (0,external_node_child_process_.spawn)(program, [...leading, ...invocation.args.map((argument) => spell(argument, scratch))], {
            cwd: invocation.cwd,
            env: { ...(0,environment/* without */.FF)(env, (name) => invocation.unset.includes(name)), ...invocation.set, [marker]: '1' },
            stdio: interactive ? 'inherit' : 'pipe',
            detached: grouped,
            windowsHide: !interactive,
        });
        await (0,external_node_events_.once)(child, 'spawn');
    }
    catch (error) {
        const tooLong = (0,base_fault/* codeOf */.$N)(error) === 'E2BIG' || (0,base_fault/* codeOf */.$N)(error) === 'ENAMETOOLONG';
        const advice = tooLong
            ? 'The command line is too long; use print mode, or a shorter schema.'
            : 'Check claude-bin, or install it again.';
        throw new base_fault/* Fault */.vC(`Claude Code could not be started: ${(0,base_fault/* messageOf */.bD)(error)}. ${advice}`, { repeatable: !tooLong });
    }
    const { pid = Number.NaN } = child;
    const running = () => child.exitCode === null && child.signalCode === null;
    const exited = new Promise((resolve) => {
        child.once('exit', (code, signal) => {
            resolve(signal ? { code: 128 + external_node_os_.constants.signals[signal], signal } : { code: code ?? 1 });
        });
    });
    // A child that exits without reading its prompt breaks the pipe; its exit code tells the story.
    child.stdin?.on('error', () => undefined).end(invocation.stdin);
    async function end() {
        const seen = running() ? (0,process_tree/* findTree */.cy)([pid]) : [];
        if (running() && process.platform !== 'win32') {
            (0,process_tree/* send */.tN)(grouped ? -pid : pid, 'SIGTERM');
            await (0,time/* atMost */.Tu)(GRACE_MS, exited);
        }
        (0,process_tree/* killTree */.TP)(env, seen, marker);
        if (grouped)
            (0,process_tree/* send */.tN)(-pid, 'SIGKILL');
        await (0,time/* atMost */.Tu)(GRACE_MS, exited);
        child.stdin?.destroy();
    }
    return { process: child, exited, end };
}
function spell(argument, scratch) {
    if (typeof argument === 'string')
        return argument;
    if ('message' in argument)
        return argument.message;
    const file = (0,external_node_path_.join)(scratch.folder(), 'text');
    (0,external_node_fs_.writeFileSync)(file, argument.file);
    return (argument.prefix ?? '') + file;
}

;// CONCATENATED MODULE: ./src/claude/process/interactive.ts


/** Hands the terminal to Claude Code until it exits, or ends it and throws when `signal` aborts. */
async function converse(invocation, surroundings, signal) {
    signal.throwIfAborted();
    const aborted = (0,external_node_events_.once)(signal, 'abort').then(() => undefined);
    const child = await startChild(invocation, surroundings);
    const exit = await Promise.race([child.exited, aborted]);
    if (exit)
        return exit;
    await child.end();
    throw signal.reason;
}

// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./src/base/lines.ts
var base_lines = __webpack_require__(8114);
;// CONCATENATED MODULE: ./src/claude/events/diagnostics.ts



const DIAGNOSTICS_VARIABLE = 'CLAUDE_CODE_DIAGNOSTICS_FILE';
/**
 * Follows Claude Code's diagnostics file. In the text and json formats it prints nothing until it ends, and
 * this is the only sign that it is retrying a rejected key for three minutes. Returns how to stop.
 */
function followRetries(file, onRetry) {
    const descriptor = (0,external_node_fs_.openSync)(file, 'w+');
    const lines = new base_lines/* LineSplitter */.g(2 ** 16, (line) => {
        const entry = line.includes('cli_api_retry') ? (0,json/* parseJson */.qF)(line.toString()) : undefined;
        if ((0,json.at)(entry, 'event') === 'cli_api_retry')
            onRetry((0,json/* numberAt */.tk)(entry, 'data.attempt'), (0,json/* numberAt */.tk)(entry, 'data.response.status'));
    });
    const timer = setInterval(() => {
        const chunk = Buffer.allocUnsafe(2 ** 18);
        lines.push(chunk.subarray(0, (0,external_node_fs_.readSync)(descriptor, chunk)));
    }, 200);
    return () => {
        clearInterval(timer);
        (0,external_node_fs_.closeSync)(descriptor);
    };
}

;// CONCATENATED MODULE: ./src/claude/events/envelope.ts

function readEnvelope(event) {
    const subtype = (0,json/* stringAt */.bX)(event, 'subtype') ?? 'success';
    const amount = (path) => (0,json/* numberAt */.tk)(event, path) ?? 0;
    const byModel = (0,json.at)(event, 'modelUsage');
    const models = Object.entries((0,json/* isObject */.Gv)(byModel) ? byModel : {});
    // At the budget limit `usage` misses the last request. `modelUsage` has it, but also counts a continued conversation's past.
    const tokens = (field, perModel) => subtype === 'error_max_budget_usd' && models.length > 0
        ? models.reduce((sum, [, usage]) => sum + ((0,json/* numberAt */.tk)(usage, perModel) ?? 0), 0)
        : amount(`usage.${field}`);
    const written = (usage) => (0,json/* numberAt */.tk)(usage, 'outputTokens') ?? 0;
    return {
        subtype,
        isError: (event.is_error ?? false) !== false || subtype !== 'success',
        result: (0,json/* stringAt */.bX)(event, 'result') ?? '',
        structured: event.structured_output ?? undefined,
        sessionId: (0,json/* stringAt */.bX)(event, 'session_id'),
        stopReason: (0,json/* stringAt */.bX)(event, 'stop_reason'),
        terminalReason: (0,json/* stringAt */.bX)(event, 'terminal_reason'),
        apiStatus: (0,json/* numberAt */.tk)(event, 'api_error_status'),
        apiError: (0,json/* stringAt */.bX)(event, 'api_error'),
        errors: (0,json/* listAt */.gT)(event, 'errors').filter((error) => typeof error === 'string'),
        unasked: event.num_turns === 0,
        model: models.toSorted(([, a], [, b]) => written(b) - written(a))[0]?.[0],
        spend: {
            inputTokens: tokens('input_tokens', 'inputTokens'),
            outputTokens: tokens('output_tokens', 'outputTokens'),
            cacheCreationInputTokens: tokens('cache_creation_input_tokens', 'cacheCreationInputTokens'),
            cacheReadInputTokens: tokens('cache_read_input_tokens', 'cacheReadInputTokens'),
            turns: amount('num_turns'),
            costUsd: amount('total_cost_usd'),
        },
    };
}

;// CONCATENATED MODULE: ./src/claude/events/output.ts



const EVENT_LIMIT = 64 * 2 ** 20;
const STRAY_TEXT_LIMIT = 2 ** 20;
/** Tool results are most of a stream's bytes, and nothing in them is needed. */
const TOOL_RESULT = Buffer.from('{"type":"user",');
/** The arguments that say what a tool call is about without quoting a file's contents. */
const SUBJECTS = ['file_path', 'notebook_path', 'pattern', 'description', 'url', 'query'];
/** What is known so far from the lines that Claude Code has printed. */
class Output {
    format;
    redact;
    onActivity;
    /** The last result, unless more of the conversation has followed it. */
    envelope;
    /** The envelope's own line. */
    envelopeText = '';
    /** Something began as JSON, so an answer that is not in an envelope cannot be trusted. */
    sawJson = false;
    oversized = false;
    usedTools = false;
    keyRejected = false;
    /** Claude Code replaced the start of the conversation with a summary. */
    compacted = false;
    /** While these run, Claude Code stays on after a result and will give another. */
    backgroundTasks = 0;
    model;
    version;
    lastActivity;
    kept = [];
    keptBytes = 0;
    startingModel;
    constructor(format, redact, onActivity) {
        this.format = format;
        this.redact = redact;
        this.onActivity = onActivity;
    }
    /** All that was printed; of a stream, only what was not an event. */
    get text() {
        return this.kept.join('');
    }
    accept(line) {
        const streaming = this.format === 'stream-json';
        if (streaming && TOOL_RESULT.equals(line.subarray(0, TOOL_RESULT.length)))
            return;
        const text = this.redact(line.toString());
        // In text format every line is the model's, which must not be able to pose as an envelope.
        const isEvent = this.format !== 'text' && this.parse(text);
        if (streaming && (isEvent || this.keptBytes > STRAY_TEXT_LIMIT))
            return;
        this.keptBytes += line.length;
        if (this.keptBytes > EVENT_LIMIT)
            this.oversized = true;
        else
            this.kept.push(text);
    }
    /** In json format the envelope may be spread over many lines. */
    finish() {
        if (this.format === 'json' && !this.envelope && this.kept.length > 1)
            this.parse(this.text);
    }
    noteRetry(attempt, status) {
        // One 401 is how Claude Code learns to refresh a token. The second means the credential is bad.
        if (status === 401 && (attempt ?? 0) >= 2)
            this.keyRejected = true;
        this.note(`API retry ${attempt ?? ''} after ${status === undefined ? 'a connection failure' : `status ${status}`}`);
    }
    parse(text) {
        if (!/^\s*(\{|\[\s*(\{|$))/.test(text))
            return false;
        this.sawJson = true;
        const value = (0,json/* parseJson */.qF)(text);
        // What was cut off may have been a later result, so an earlier one no longer counts.
        if (value === undefined)
            this.envelope = undefined;
        for (const event of Array.isArray(value) ? value : [value])
            if ((0,json/* isObject */.Gv)(event))
                this.read(event, text);
        return value !== undefined;
    }
    read(event, text) {
        if (event.type === 'result') {
            this.envelope = readEnvelope(event);
            this.envelopeText = text;
        }
        else if (event.type === 'assistant')
            this.readTurn(event);
        else if (event.subtype === 'api_retry')
            this.noteRetry((0,json/* numberAt */.tk)(event, 'attempt'), (0,json/* numberAt */.tk)(event, 'error_status'));
        else if (event.subtype === 'background_tasks_changed')
            this.backgroundTasks = (0,json/* listAt */.gT)(event, 'tasks').length;
        else if (event.subtype === 'compact_boundary')
            this.compacted = true;
        else if (event.subtype === 'init') {
            this.envelope = undefined;
            this.startingModel = (0,json/* stringAt */.bX)(event, 'model');
            this.version = (0,json/* stringAt */.bX)(event, 'claude_code_version');
            this.lastActivity = 'waiting for the model';
        }
    }
    readTurn(event) {
        const model = (0,json/* stringAt */.bX)(event, 'message.model');
        if (!event.parent_tool_use_id) {
            this.envelope = undefined;
            // The starting name keeps what the API drops, such as a context size or a provider's prefix.
            if (model && !model.startsWith('<'))
                this.model = this.startingModel?.includes(model) ? this.startingModel : model;
        }
        for (const block of (0,json/* listAt */.gT)(event, 'message.content')) {
            const name = (0,json/* stringAt */.bX)(block, 'name');
            if ((0,json.at)(block, 'type') !== 'tool_use' || name === undefined || name === 'StructuredOutput')
                continue;
            this.usedTools = true;
            this.note(`${name} ${SUBJECTS.map((key) => (0,json/* stringAt */.bX)(block, `input.${key}`)).find(Boolean) ?? ''}`);
        }
    }
    note(activity) {
        this.lastActivity = (0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(activity, 160));
        this.onActivity(this.lastActivity);
    }
}

;// CONCATENATED MODULE: ./src/claude/process/reader.ts


const COLLECT_EVERY_BYTES = 8 * 2 ** 20;
/** Feeds a child's stdout to `output` and to the relay, in memory that does not grow with its length. */
class Reader {
    stdout;
    output;
    to;
    lines = new base_lines/* LineSplitter */.g(EVENT_LIMIT, (line, length) => this.accept(line, length));
    unrelayed = '';
    paced = true;
    uncollected = 0;
    constructor(stdout, output, to) {
        this.stdout = stdout;
        this.output = output;
        this.to = to;
        stdout.on('data', (chunk) => {
            this.lines.push(chunk);
            output.oversized ||= this.lines.unfinished > EVENT_LIMIT;
            this.relay();
            to.onChange();
        });
    }
    /** While a slow reader of ours holds the child back, its silence says nothing. */
    get holding() {
        return this.stdout.isPaused();
    }
    /** Reads what is still in the pipe at once, so that a slow reader loses none of it. */
    hurry() {
        this.paced = false;
        this.stdout.resume();
    }
    /** Lets the child write on, unheard. What it says while it is being ended is no answer. */
    ignore() {
        this.stdout.removeAllListeners('data').resume();
    }
    finish() {
        this.stdout.destroy();
        this.lines.flush();
        this.output.finish();
        this.relay();
    }
    accept(line, length) {
        this.output.oversized ||= length > EVENT_LIMIT;
        if (this.output.oversized)
            return;
        this.output.accept(line);
        if (this.to.relay)
            this.unrelayed += this.to.redact(line.toString());
        this.uncollected += length;
        if (this.uncollected < COLLECT_EVERY_BYTES)
            return;
        this.uncollected = 0;
        void __webpack_require__.e(/* import() */ 754).then(__webpack_require__.bind(__webpack_require__, 1754)).then(({ collectGarbage }) => collectGarbage());
    }
    relay() {
        const text = this.unrelayed;
        if (text === '')
            return;
        this.unrelayed = '';
        if (this.paced)
            this.stdout.pause();
        void this.to.relay?.(text).then(() => {
            this.stdout.resume();
            this.to.onChange();
        });
    }
}

;// CONCATENATED MODULE: ./src/claude/process/watchdog.ts
/** How long a child may stay alive after its result with nothing more to come. */
const LINGER_MS = 3000;
/** Decides when to stop waiting for a child that has not exited. */
class Watchdog {
    output;
    signal;
    gaveUp;
    giveUp;
    timer;
    timed;
    abandon = () => this.giveUp?.('hopeless');
    constructor(output, signal) {
        this.output = output;
        this.signal = signal;
        this.gaveUp = new Promise((resolve) => (this.giveUp = resolve));
        signal.addEventListener('abort', this.abandon);
        if (signal.aborted)
            this.abandon();
    }
    /** Looks at the output again. `holding` says that we are the reason for the child's silence. */
    review(holding) {
        const { output, giveUp } = this;
        if (output.keyRejected || output.oversized)
            this.abandon();
        const final = output.backgroundTasks === 0 && !holding ? output.envelope : undefined;
        if (!giveUp || final === this.timed)
            return;
        clearTimeout(this.timer);
        this.timed = final;
        if (final)
            this.timer = setTimeout(giveUp, LINGER_MS, 'lingered');
    }
    dismiss() {
        this.giveUp = undefined;
        clearTimeout(this.timer);
        this.signal.removeEventListener('abort', this.abandon);
    }
}

;// CONCATENATED MODULE: ./src/claude/process/supervise.ts









/** How long a child's pipes may stay open after it has exited. */
const DRAIN_MS = 500;
const STDERR_LIMIT = 2 ** 16;
/** Runs Claude Code in print mode to its end. None of its processes is left when this returns. */
async function supervise(invocation, format, watch) {
    const { signal, relay, redact, env } = watch;
    signal.throwIfAborted();
    const silent = format !== 'stream-json' && !env[DIAGNOSTICS_VARIABLE];
    const diagnostics = silent ? (0,external_node_path_.join)(watch.scratch.folder(), 'log') : undefined;
    const child = await startChild(invocation, silent ? { ...watch, env: { ...env, [DIAGNOSTICS_VARIABLE]: diagnostics } } : watch);
    const { stdout, stderr } = child.process;
    if (!stdout || !stderr)
        throw new TypeError('Print mode has pipes');
    const output = new Output(format, redact, watch.onActivity);
    const watchdog = new Watchdog(output, signal);
    const onChange = () => watchdog.review(reader.holding);
    const reader = new Reader(stdout, output, { redact, relay, onChange });
    const onRetry = (attempt, status) => {
        output.noteRetry(attempt, status);
        onChange();
    };
    const unfollow = diagnostics === undefined ? undefined : followRetries(diagnostics, onRetry);
    // Twice the limit is kept, so that a credential cut in two lies in the half that is dropped.
    let errors = '';
    stderr.setEncoding('utf8').on('data', (text) => (errors = (errors + text).slice(-2 * STDERR_LIMIT)));
    const closed = Promise.allSettled([(0,promises_.finished)(stdout), (0,promises_.finished)(stderr)]);
    const ending = await Promise.race([child.exited, watchdog.gaveUp]);
    const stopped = signal.aborted ? (0,base_fault/* asFault */.Ps)(signal.reason) : undefined;
    watchdog.dismiss();
    unfollow?.();
    if (typeof ending === 'string')
        reader.ignore();
    else {
        reader.hurry();
        await (0,time/* atMost */.Tu)(DRAIN_MS, closed);
    }
    await child.end();
    await (0,time/* atMost */.Tu)(DRAIN_MS, closed);
    stderr.destroy();
    reader.finish();
    const exit = typeof ending === 'object' ? ending : { code: ending === 'lingered' && !output.envelope?.isError ? 0 : 1 };
    return { exit, output, stderr: redact(errors).slice(-STDERR_LIMIT), stopped };
}

// EXTERNAL MODULE: ./src/claude/invocation/build.ts + 1 modules
var build = __webpack_require__(2974);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(7496);
// EXTERNAL MODULE: ./src/claude/invocation/tools.ts
var tools = __webpack_require__(8486);
;// CONCATENATED MODULE: ./src/ask/retry.ts

const PASSING_TROUBLE = ['transient', 'service', 'process'];
const BUILT_IN_RETRIES = 2;
const LONGEST_BACKOFF_MS = 60_000;
/** How long to wait before asking again, or undefined not to. `made` counts this class's retries so far. */
function retryDelayMs({ errorClass, repeatable }, made, options) {
    const builtIn = errorClass === 'validation'
        ? options['expect-strategy'] === 'retry'
        : PASSING_TROUBLE.includes(errorClass) && (0,tools/* isReadOnly */.PI)(options);
    const allowed = options['retry-override'] ??
        options[`retry-on-${errorClass}`] ??
        options['retry-default'] ??
        (builtIn ? BUILT_IN_RETRIES : 0);
    if (!repeatable || made >= allowed)
        return undefined;
    const seconds = options['retry-override-delay'] ?? options[`${errorClass}-delay`] ?? options['retry-default-delay'];
    if (seconds !== undefined)
        return seconds * 1000;
    return errorClass === 'validation' ? 0 : Math.min(1000 * 2 ** made, LONGEST_BACKOFF_MS);
}

// EXTERNAL MODULE: ./src/run/preview.ts
var preview = __webpack_require__(401);
;// CONCATENATED MODULE: ./src/run/attempts.ts













/** Asks until there is an answer or no retry is left, within the one deadline and budget. */
async function askWithRetries(question, session) {
    const { job } = session;
    const { options, material } = question;
    const attempts = [];
    let conversation;
    for (;;) {
        // A retry starts where the first attempt did, and not from whatever that one left behind.
        if (conversation === undefined || conversation.start === 'new') {
            conversation = (0,storage/* planConversation */.z)(conversation ? { ...options, 'new-session': true } : options, (0,preview/* storageFor */.N4)(job, material));
        }
        const last = await attempt(question, session, conversation).catch((error) => (0,verdict_judgement/* failed */.gz)((0,base_fault/* asFault */.Ps)(error)));
        attempts.push(last);
        const whole = { ...last, usage: (0,verdict_judgement/* totalUsage */.GG)(attempts), usedTools: attempts.some(({ usedTools }) => usedTools) };
        const { fault } = last;
        if (!fault)
            return whole;
        const made = attempts.filter((earlier) => earlier.fault?.errorClass === fault.errorClass).length - 1;
        const delay = retryDelayMs(fault, made, options);
        if (delay === undefined || delay >= job.remainingMs()) {
            // An outage must not hide an invalid answer that came before it.
            const unreachable = fault.unreachable && !attempts.some(({ outcome }) => outcome === 'invalid');
            return { ...whole, fault: fault.amend({ unreachable }) };
        }
        const note = `Attempt ${attempts.length} failed (${fault.errorClass}); retrying in ${delay / 1000} s`;
        if (question.check)
            job.progress(question.check.name, note);
        else
            job.log('progress', note);
        const stopped = await (0,time/* pause */.v7)(delay, job.signal).then(() => undefined, base_fault/* asFault */.Ps);
        if (stopped)
            return (0,verdict_judgement/* failed */.gz)(stopped, whole);
    }
}
async function attempt(question, { job, budget, marker }, conversation) {
    const { options, material, check } = question;
    const { sessionDir } = (0,preview/* storageFor */.N4)(job, material);
    const transcripts = conversation.start === 'new' && sessionDir === undefined
        ? undefined
        : await __webpack_require__.e(/* import() */ 236).then(__webpack_require__.bind(__webpack_require__, 8236));
    const earlier = await transcripts?.earlierCost(conversation);
    const claude = await job.claude();
    (0,external_node_fs_.mkdirSync)(material.cwd, { recursive: true });
    if (sessionDir !== undefined)
        (0,external_node_fs_.mkdirSync)(sessionDir, { recursive: true });
    const share = budget.take();
    let spent = 0;
    try {
        if (share === 0)
            return (0,verdict_judgement/* failed */.gz)(budgetFault());
        const planned = (0,build/* buildInvocation */.J)(options, material, {
            program: claude.command,
            conversation,
            budget: share === Infinity ? undefined : share,
        });
        if (options.trace || options.verbosity >= 4)
            job.log('trace', (0,preview/* scriptOf */.Fl)(job, planned));
        const invocation = { ...planned, program: await claude.executable() };
        const surroundings = { env: job.host.env, scratch: job.scratch, marker };
        if (invocation.format === undefined) {
            job.host.yieldTerminal?.();
            const { code } = await converse(invocation, surroundings, job.signal);
            return relayed(code, options);
        }
        job.progress(check?.name, `Asking Claude Code (prompt ${question.fingerprint})`);
        const reply = await supervise(invocation, invocation.format, {
            ...surroundings,
            signal: job.signal,
            redact: job.redact,
            onActivity: (line) => {
                job.progress(check?.name, line);
            },
            relay: options['output-format'] === 'stream-json'
                ? (text) => job.sink.write((0,terminal/* withAnswerStripped */.w3)(text, options))
                : undefined,
        });
        const judgement = judge(reply, options, question.misfit);
        const { usage, envelope } = judgement;
        spent = Math.max(0, usage.costUsd - (earlier && earlier.sessionId === envelope?.sessionId ? earlier.costUsd : 0));
        return { ...judgement, usage: { ...usage, costUsd: spent } };
    }
    finally {
        budget.settle(share, spent);
        await transcripts?.keepTranscript(conversation, (0,preview/* storageFor */.N4)(job, material), job.redact).catch((error) => {
            job.log('warning', `session-dir: the conversation could not be saved: ${(0,base_fault/* asFault */.Ps)(error).message}`);
        });
    }
}

;// CONCATENATED MODULE: ./src/ask/budget.ts
/**
 * One limit for sessions that run side by side. Claude Code reports its cost only when it ends, so each is
 * given a share beforehand, and what it leaves goes to those that start later.
 */
class Budget {
    width;
    free;
    holders = 0;
    expected = 0;
    /** `width` is the most sessions that run at once. */
    constructor(limit, width) {
        this.width = width;
        this.free = limit ?? Infinity;
    }
    /** Counts questions that may yet need a share, or with a negative number those that no longer do. */
    expect(questions) {
        this.expected += questions;
    }
    /** Sets a share aside: Infinity if there is no limit, 0 if too little is left. */
    take() {
        const sharers = Math.max(1, Math.min(this.width, this.expected) - this.holders++);
        const share = Math.floor((this.free / sharers) * 1e6 + 1e-3) / 1e6;
        if (share === Infinity)
            return share;
        if (share < 1e-6)
            return 0;
        this.free -= share;
        return share;
    }
    settle(share, spent) {
        this.holders--;
        if (share !== Infinity)
            this.free += share - spent;
    }
}

;// CONCATENATED MODULE: ./src/github/cache-service.ts
/** The Actions cache that the runner offers this step, if any. GitHub Enterprise Server has only version 1. */
function findCacheService(env) {
    const hosted = /^https?:\/\/(github\.com|[^/]+\.(ghe\.com|localhost))\/?$/i.test(env.GITHUB_SERVER_URL || 'https://github.com');
    const version = hosted && env.ACTIONS_CACHE_SERVICE_V2 ? 2 : 1;
    const url = (version === 1 && env.ACTIONS_CACHE_URL) || env.ACTIONS_RESULTS_URL;
    const token = env.ACTIONS_RUNTIME_TOKEN ?? '';
    const mode = env.ACTIONS_CACHE_MODE?.trim().toLowerCase() ?? '';
    if (!url)
        return undefined;
    return {
        version,
        url,
        token,
        readable: !['none', 'write-only'].includes(mode),
        writable: !['none', 'read'].includes(mode),
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/ask/cache/entry.ts


const FORMAT_VERSION = 1;
/** Without a credential the seal is only a checksum, which anyone can make. */
function sealOf(key, body, credential) {
    const secret = (0,external_node_crypto_.createHmac)('sha256', credential ?? '')
        .update('clr-action verdict seal')
        .digest();
    return (0,external_node_crypto_.createHmac)('sha256', secret).update(`${FORMAT_VERSION}\n${key}\n${body}`).digest('hex');
}
function seal(entry, key, credential) {
    return `${JSON.stringify({ version: FORMAT_VERSION, seal: sealOf(key, JSON.stringify(entry), credential), entry })}\n`;
}
/** The entry, unless it is damaged, forged or meant for another question. */
function unseal(text, key, credential) {
    const file = (0,json/* parseJson */.qF)(text);
    const entry = (0,json.at)(file, 'entry');
    const result = (0,json/* stringAt */.bX)(entry, 'result');
    if ((0,json.at)(file, 'version') !== FORMAT_VERSION || result === undefined)
        return undefined;
    if ((0,json.at)(file, 'seal') !== sealOf(key, JSON.stringify(entry), credential))
        return undefined;
    return { result, structured: (0,json.at)(entry, 'structured'), model: (0,json/* stringAt */.bX)(entry, 'model'), tree: (0,json/* stringAt */.bX)(entry, 'tree') };
}

// EXTERNAL MODULE: ./src/base/version.ts + 1 modules
var version = __webpack_require__(852);
;// CONCATENATED MODULE: ./src/ask/cache/key.ts



/** The variables that choose a provider or a model, or shape the request. */
const PROVIDER = /^(ANTHROPIC_|CLAUDE_CODE_|VERTEX_REGION_|MAX_THINKING_TOKENS$|AWS_(DEFAULT_)?REGION$|CLOUD_ML_REGION$)/;
/** These differ from job to job without changing the answer. */
const INCIDENTAL = /_(TOKEN|TOKEN_FILE|PORT|SESSION_ID|ENTRYPOINT)$/;
/**
 * A hash of all that could change the answer, but for Claude Code's version and the files that tools read. The
 * invocation is built with no budget, and with folders named from the repository's root.
 */
function questionKey(options, invocation, env) {
    const provider = Object.entries({ ...env, ...invocation.set })
        .filter(([name, value]) => value && PROVIDER.test(name) && !INCIDENTAL.test(name) && !(0,credentials/* isModelCredential */.bM)(name))
        .sort();
    const shape = [version/* VERSION */.x, invocation.args, invocation.cwd, provider, options.expect, options['strip-fences']];
    return (0,digest.digest)(JSON.stringify(shape), invocation.stdin ?? '');
}

;// CONCATENATED MODULE: ./src/ask/cache/store.ts



const LARGEST_ENTRY = 2 ** 20;
function folderStore(folder) {
    const pathOf = (key) => (0,external_node_path_.join)(folder, `${key}.json`);
    return {
        name: 'cache-dir',
        read(key) {
            const stats = (0,external_node_fs_.statSync)(pathOf(key), { throwIfNoEntry: false });
            return stats?.isFile() && stats.size <= LARGEST_ENTRY ? (0,external_node_fs_.readFileSync)(pathOf(key), 'utf8') : undefined;
        },
        write(key, text) {
            const draft = `${pathOf(key)}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
            (0,external_node_fs_.writeFileSync)(draft, text, { mode: 0o600 });
            (0,external_node_fs_.renameSync)(draft, pathOf(key));
        },
    };
}
/** An entry there can never be replaced, so each gets a suffix and the newest is read. */
function actionsStore(service, signal) {
    const client = () => Promise.all(/* import() */[__webpack_require__.e(942), __webpack_require__.e(983)]).then(__webpack_require__.bind(__webpack_require__, 3983));
    return {
        name: 'the Actions cache',
        read: async (key) => (service.readable ? (await client()).download(service, `clr-${key}-`, signal) : undefined),
        async write(key, text) {
            if (service.writable)
                await (await client()).upload(service, `clr-${key}-${(0,external_node_crypto_.randomUUID)()}`, text, signal);
        },
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/ask/cache/tree.ts




/** Past these, proving that nothing changed would cost more than asking again. */
const MOST_ENTRIES = 200_000;
const MOST_BYTES = 2 ** 30;
/** Names are held as one character a byte, since they need not be UTF-8. */
const bytesOf = (path) => Buffer.from(path, 'latin1');
/** Hashes all that read-only tools can see in some folders, and reads a file only once while it stays the same. */
class TreeHasher {
    folders;
    signal;
    contents = new Map();
    current = Promise.resolve();
    next;
    constructor(folders, signal) {
        this.folders = folders;
        this.signal = signal;
    }
    /** The folders as they are after this call. Undefined if there is too much, or if anything is unreadable. */
    look() {
        // All who ask while one walk is under way share the next.
        this.next ??= this.current.then(() => {
            this.next = undefined;
            return this.walk().catch(() => undefined);
        });
        this.current = this.next;
        return this.next;
    }
    async walk() {
        const hash = (0,external_node_crypto_.createHash)('sha256');
        const queue = this.folders.map((folder, index) => ({ name: String(index), path: (0,external_node_fs_.realpathSync)(folder, 'latin1') }));
        let bytes = 0;
        let changedAt = 0;
        for (const [index, { name, path }] of queue.entries()) {
            // The file calls are synchronous for speed, so a deadline or a signal needs a turn now and then.
            if (index % 256 === 255)
                await (0,external_node_timers_promises_.setImmediate)(undefined, { signal: this.signal });
            const stats = (0,external_node_fs_.lstatSync)(bytesOf(path));
            bytes += stats.isFile() ? stats.size : 0;
            changedAt = Math.max(changedAt, stats.ctimeMs);
            if (queue.length > MOST_ENTRIES || bytes > MOST_BYTES)
                return undefined;
            hash.update(`${name}\0${await this.describe(path, stats)}\0`);
            for (const child of stats.isDirectory() ? (0,external_node_fs_.readdirSync)(bytesOf(path), 'latin1').sort() : []) {
                if (child !== '.git')
                    queue.push({ name: `${name}/${child}`, path: `${path}/${child}` });
            }
        }
        return { digest: hash.digest('hex'), changedAt };
    }
    /** A link's target is either in these folders, and so hashed itself, or out of the tools' reach. */
    async describe(path, stats) {
        if (stats.isSymbolicLink())
            return `link ${(0,external_node_fs_.readlinkSync)(bytesOf(path), 'latin1')}`;
        if (stats.isDirectory())
            return 'folder';
        if (!stats.isFile())
            throw new TypeError('A pipe or a device never reads the same twice');
        const identity = `${stats.ctimeMs} ${stats.size} ${path}`;
        const content = this.contents.get(identity) ?? (await this.hashFile(bytesOf(path), stats.size));
        this.contents.set(identity, content);
        return content;
    }
    async hashFile(path, size) {
        const hash = (0,external_node_crypto_.createHash)('sha256');
        if (size < 2 ** 20)
            hash.update((0,external_node_fs_.readFileSync)(path));
        else
            await (0,promises_.pipeline)((0,external_node_fs_.createReadStream)(path), hash, { signal: this.signal, end: false });
        return hash.digest('hex');
    }
}

;// CONCATENATED MODULE: ./src/ask/cache/verdict-cache.ts
















/** Anything that loads settings, keeps a conversation or writes has inputs that no key could cover. */
function isReusable(options) {
    const sealedOff = !options['trust-repo'] &&
        options['no-skip-permissions'] &&
        options['new-session'] &&
        options['session-dir'] === undefined;
    return (options.profile === 'ci' && options.expect.length > 0 && !options['no-cache'] && sealedOff && (0,tools/* isReadOnly */.PI)(options));
}
/** Stored verdicts. Each vote is stored by itself, so that a change of pass-on or votes asks only what is missing. */
class Memory {
    job;
    inputs;
    stores;
    credential;
    trees;
    warned = new Set();
    constructor(job, inputs) {
        this.job = job;
        this.inputs = inputs;
        const { env, entry } = job.host;
        const { 'cache-dir': typed } = job.options;
        const usual = entry === 'action' ? (0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'clr-action') : (0,environment/* userCacheFolder */.sx)(env);
        const service = entry === 'action' ? findCacheService(env) : undefined;
        const folder = typed === undefined ? (0,external_node_path_.join)(usual, 'verdicts') : job.place.target('cache-dir', typed);
        this.stores = [folderStore(folder), ...(service ? [actionsStore(service, job.signal)] : [])];
        this.credential = (0,credentials/* stableCredential */.Lg)(env);
        this.trees = new TreeHasher([inputs.dir, ...inputs.addDirs].map(({ path }) => path), job.signal);
    }
    /** The stored answer to this vote, or else `ask`'s, which is then stored. */
    async recallOrAsk(question, vote, ask) {
        if (!isReusable(question.options))
            return ask();
        const address = this.addressOf(question, vote);
        for (const store of this.stores) {
            const text = await this.quietly(store, () => store.read(address));
            const stored = text === undefined ? undefined : await this.recall(text, address, question);
            if (stored)
                return stored;
        }
        const askedAt = Date.now();
        const judgement = await ask();
        if (judgement.answer !== undefined)
            await this.keep(judgement, address, question, askedAt);
        return judgement;
    }
    async recall(text, address, question) {
        const claudeVersion = await this.claudeVersion();
        const entry = claudeVersion && unseal(text, (0,digest.digest)(address, claudeVersion), this.credential);
        if (!entry)
            return undefined;
        const { tree, model } = entry;
        const stored = this.rejudge(entry, question);
        // Anyone can write an entry that has no credential behind it, so such an entry may only block.
        const trusted = stored.outcome === 'fail' || (stored.outcome === 'pass' && this.credential !== undefined);
        if (!trusted || (tree !== undefined && tree !== (await this.trees.look())?.digest))
            return undefined;
        this.job.progress(question.check?.name, `Reusing the stored verdict (prompt ${question.fingerprint})`);
        return { ...stored, usage: verdict_judgement/* NO_USAGE */.yJ, cached: true, usedTools: tree !== undefined, model, claudeVersion };
    }
    async keep(judgement, address, question, askedAt) {
        const { text: result, structured, model, usedTools } = judgement;
        const claudeVersion = judgement.claudeVersion ?? (await this.claudeVersion());
        const seen = usedTools ? await this.trees.look() : undefined;
        const tree = seen && seen.changedAt < askedAt ? seen.digest : undefined;
        if (usedTools && tree === undefined) {
            const note = 'The verdict is not stored: the files it rests on are changing, unreadable or too many';
            this.job.progress(question.check?.name, note);
            return;
        }
        if (claudeVersion === undefined)
            return;
        const text = seal({ result, structured, model, tree }, (0,digest.digest)(address, claudeVersion), this.credential);
        if (Buffer.byteLength(text) > LARGEST_ENTRY)
            return;
        await Promise.all(this.stores.map((store) => this.quietly(store, () => store.write(address, text))));
    }
    /** Learning it can take a process, so it is part of an entry's seal but not of its address. A miss never asks. */
    async claudeVersion() {
        return (await this.job.claude()).version();
    }
    addressOf({ options, material, check }, vote) {
        const { dir, addDirs } = this.inputs;
        const portable = {
            ...material,
            cwd: `${dir.name} ${options.subdir ?? ''}`,
            addDirs: addDirs.map(({ name }) => name),
        };
        const invocation = (0,build/* buildInvocation */.J)(options, portable, {
            program: '',
            conversation: { start: 'new' },
            budget: undefined,
        });
        // With its name in it, a copy of a check cannot store a luckier answer in the original's place.
        return (0,digest.digest)(questionKey(options, invocation, this.job.host.env), check?.name ?? '', String(vote));
    }
    /** A stored answer goes through the same judge as a fresh one, so today's pass-on applies to it. */
    rejudge({ result, structured }, { options, misfit }) {
        const output = new Output('stream-json', this.job.redact, () => undefined);
        const envelope = {
            type: 'result',
            subtype: 'success',
            is_error: false,
            result,
            structured_output: structured,
            total_cost_usd: 0,
        };
        output.accept(Buffer.from(`${JSON.stringify(envelope)}\n`));
        return judge({ exit: { code: 0 }, output, stderr: '' }, options, misfit);
    }
    async quietly(store, work) {
        try {
            return await work();
        }
        catch (error) {
            if (!this.warned.has(store) && !this.job.signal.aborted)
                this.job.log('warning', `Verdicts cannot be reused through ${store.name}: ${(0,base_fault/* messageOf */.bD)(error)}`);
            this.warned.add(store);
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/ask/scheduler.ts













/** A session takes about 140 MiB, and more with a large prompt. Half the memory is left for the rest of the job. */
const MEMORY_PER_SESSION = 400 * 2 ** 20;
/** Asks a run's questions side by side, under one budget and as many sessions as the machine can hold. */
class Panel {
    job;
    lanes;
    budget;
    memory;
    constructor(job, inputs, gates) {
        this.job = job;
        const memory = Math.min((0,external_node_os_.totalmem)(), process.constrainedMemory() || Infinity);
        const width = Math.max(1, Math.min(job.options['max-sessions'] || Infinity, Math.floor(memory / MEMORY_PER_SESSION)));
        this.lanes = pLimit(width);
        this.budget = new Budget(job.options['max-budget-usd'], width);
        for (const { options } of gates)
            this.budget.expect(majorityOf(options.votes));
        this.memory = new Memory(job, inputs);
    }
    /** For a gate that was expected and will not be asked. */
    excuse({ options }) {
        this.budget.expect(-majorityOf(options.votes));
    }
    async decide(gate, material) {
        const { options } = gate;
        const schema = options['json-schema'];
        const fingerprint = (0,digest.digest)(material.prompt ?? '', material.systemPrompt ?? '', material.appendSystemPrompt ?? '').slice(0, 16);
        const misfit = schema === undefined ? undefined : (await Promise.all(/* import() */[__webpack_require__.e(544), __webpack_require__.e(590)]).then(__webpack_require__.bind(__webpack_require__, 6590))).schemaCheck(schema);
        const question = { ...gate, material, fingerprint, misfit };
        const cast = [];
        for (let wanted = majorityOf(options.votes); wanted > 0; wanted = votesWanted(cast, options.votes)) {
            if (cast.length > 0)
                this.budget.expect(wanted);
            cast.push(...(await Promise.all(Array.from({ length: wanted }, (_, index) => this.vote(question, cast.length + index)))));
        }
        const judgement = cast.length === 1 && cast[0] ? cast[0] : countVotes(cast, options.votes);
        const letThrough = options['on-error'] === 'warn' && judgement.fault?.unreachable;
        return { ...judgement, fingerprint, exitCode: letThrough ? base_fault/* EXIT */.dc.ok : judgement.exitCode };
    }
    async vote(question, index) {
        try {
            this.requireCredential();
            return withDefault(await this.memory.recallOrAsk(question, index, () => this.ask(question)), question.options);
        }
        catch (error) {
            return (0,verdict_judgement/* failed */.gz)((0,base_fault/* asFault */.Ps)(error));
        }
        finally {
            this.budget.expect(-1);
        }
    }
    ask(question) {
        const { job, budget } = this;
        const name = question.check?.name;
        if (name !== undefined && this.lanes.activeCount >= this.lanes.concurrency)
            job.progress(name, 'Queued');
        return this.lanes(() => {
            const task = job.redact(name ?? question.message ?? '');
            const details = { started: new Date().toISOString(), dir: question.material.cwd, task: (0,base_text/* oneLine */.TN)((0,base_text/* clip */.$Q)(task, 80)) };
            const onWait = (line) => {
                if (name === undefined)
                    job.log('progress', line);
                else
                    job.progress(name, line);
            };
            const request = { limit: job.options['max-sessions'], details, env: job.host.env, signal: job.signal, onWait };
            return withSlot(request, (marker) => askWithRetries(question, { job, budget, marker }));
        });
    }
    /** On a laptop Claude Code may have a login of its own. A job has only what the workflow gives it. */
    requireCredential() {
        const { job } = this;
        if (job.host.entry !== 'action' || (0,credentials/* canReachModel */.zr)(job.host.env))
            return;
        const event = job.event();
        if (event?.kind === 'pull_request' && event.withoutSecrets) {
            const message = 'There is no credential: GitHub gives no secrets to a pull request from a fork or from Dependabot. A maintainer can push it to a branch here, or on-error: warn lets it through unjudged.';
            throw new base_fault/* Fault */.vC(message, { errorClass: 'auth', unreachable: true });
        }
        const message = 'There is no credential. Set the anthropic-api-key or claude-code-oauth-token input, and check that its secret exists.';
        throw new base_fault/* Fault */.vC(message, { errorClass: 'auth' });
    }
}

// EXTERNAL MODULE: ./src/run/prepare.ts
var prepare = __webpack_require__(4966);
// EXTERNAL MODULE: ./src/options/table.ts + 1 modules
var table = __webpack_require__(5799);
// EXTERNAL MODULE: ./src/claude/invocation/shell.ts
var shell = __webpack_require__(4039);
;// CONCATENATED MODULE: ./src/plan/replay-command.ts



/** The command that repeats a run. It names the package, since `clr` alone is someone else's on npm. */
function replayCommand(parameters) {
    const { profile = [], message } = parameters;
    const flags = [...table/* PARAMETERS */.z7]
        .filter(([name, { ambient }]) => !ambient && name !== 'profile' && name !== 'message')
        .flatMap(([name, { kind }]) => {
        const items = parameters[name] ?? [];
        if (kind.placeholder === undefined)
            return items.slice(-1).map((item) => `--${name}${kind.parse(item) ? '' : '=false'}`);
        if (name === 'expect' || name === 'pass-on')
            return items.length > 0 ? valued(name, items.join('|')) : [];
        return (kind.split ? items : items.slice(-1)).map((item) => valued(name, item));
    });
    const last = message?.at(-1);
    const words = [`npx clr-action@${version/* VERSION */.x}`, ...profile.map((name) => valued('profile', name)), ...flags];
    return [...words, ...(last === undefined ? [] : ['--', (0,shell/* quote */.hD)(last)])].join(' ');
}
function valued(name, value) {
    return `--${name}${value.startsWith('-') ? '=' : ' '}${(0,shell/* quote */.hD)(value)}`;
}

// EXTERNAL MODULE: ./src/options/kinds.ts
var kinds = __webpack_require__(2621);
;// CONCATENATED MODULE: ./src/plan/replay.ts


const FILE_PARAMETERS = [
    'message-file',
    'system-prompt-file',
    'append-system-prompt-file',
    'file',
    'add-dir',
    'mcp-config',
];
const one = (value) => (value === undefined ? [] : [value]);
/** Finds what a replay must pin, which git can do while the model thinks. The answer completes it. */
async function planReplay(job, gate, inputs, sources) {
    const repository = job.place.checkout === undefined ? undefined : await job.repository().catch(() => undefined);
    const commit = (await repository?.commit().catch(() => undefined))?.id;
    const pinned = await pinParameters(job, gate, inputs, sources, commit);
    const jobOnly = await findJobOnly(job, inputs, sources, commit);
    return async ({ model, claudeVersion, usedTools }) => {
        const answered = { ...(model && { model: [model] }), ...(claudeVersion && { 'claude-version': [claudeVersion] }) };
        const strays = usedTools && job.options.commit === undefined && (await repository?.hasLocalFiles().catch(() => false));
        return {
            command: job.redact(replayCommand({ ...pinned, ...answered })),
            jobOnly: strays ? [...jobOnly, 'uncommitted files that the model could read'] : jobOnly,
        };
    };
}
async function pinParameters(job, { options, given, check }, inputs, sources, commit) {
    const change = await job.change();
    const usesBase = sources.some(({ fromBase }) => fromBase) || (check && change?.onDisk === false);
    const pinned = {
        ...given,
        profile: [options.profile],
        commit: one(commit),
        diff: change ? [`${change.from}..${change.to}`] : options.diff === 'none' ? given.diff : ['none'],
        exclude: change ? given.exclude : [],
        base: one(usesBase ? await job.base() : undefined),
        'pr-text': one(change && inputs.prText && (await __webpack_require__.e(/* import() */ 629).then(__webpack_require__.bind(__webpack_require__, 8629))).packText(inputs.prText)),
        // Inline settings may hold a token, and the runner masks nothing in a comment or an output.
        'mcp-config': given['mcp-config']?.filter((config) => !(0,kinds/* isInlineConfig */.ab)(config)),
        checks: check && [...one(check.folder), check.name],
    };
    if (commit === undefined)
        return pinned;
    // With a commit, paths start from its root.
    for (const name of FILE_PARAMETERS)
        pinned[name] = pinned[name]?.map((typed) => (typed === '-' ? typed : job.place.locate(typed).name));
    return { ...pinned, dir: inputs.dir.name === '.' ? [] : [inputs.dir.name] };
}
/** The inputs that no commit holds. */
async function findJobOnly(job, inputs, sources, commit) {
    const names = inputs.addDirs.filter(({ inRepo }) => inRepo === undefined).map(({ name }) => name);
    for (const { inRepo, bytes, name } of sources.filter(({ fromBase }) => !fromBase)) {
        const committed = inRepo === undefined || commit === undefined ? undefined : await (await job.repository()).read(commit, inRepo);
        if (!committed?.equals(bytes))
            names.push(name);
    }
    if (inputs.data.some(({ kind }) => kind === 'stdin'))
        names.push('stdin');
    if (job.options['session-dir'] !== undefined)
        names.push('the conversation in session-dir');
    if (job.options['mcp-config'].some(kinds/* isInlineConfig */.ab))
        names.push('the JSON in mcp-config');
    if ((await job.change())?.uncommitted)
        names.push('the uncommitted part of the diff');
    return names;
}

;// CONCATENATED MODULE: ./src/run/settle.ts






/** Brings every gate to a result. One gate's error leaves the others alone. */
function settleAll(job, gates, inputs, selections) {
    const panel = new Panel(job, inputs, gates.filter((_, index) => !selections[index]?.skip));
    return Promise.all(gates.map(async (gate, index) => {
        const { options, check, message } = gate;
        const selection = selections[index];
        const sources = [...inputs.sources, ...(check ? [check.source] : [])];
        const replayable = options.profile === 'ci' || job.host.entry === 'action' || options.report !== undefined;
        const replay = replayable && !(check && selection?.skip)
            ? planReplay(job, gate, inputs, sources).catch(() => undefined)
            : undefined;
        const judgement = selection?.skip
            ? (0,verdict_judgement/* skipped */.hT)(`No changed file matches ${describeGlobs(options)}.`)
            : await ask(job, panel, gate, inputs, selection);
        if (check && !selection?.skip)
            job.progress(check.name, judgement.outcome);
        const scope = check && selection?.skip ? undefined : scopeOf(job, inputs, selection);
        return {
            ...judgement,
            name: check?.name,
            question: message && job.redact(message),
            expect: options.expect,
            passOn: options['pass-on'],
            notes: [
                ...noteEmptiness(scope, options),
                ...(await Promise.all(sources.map((source) => (0,run_inputs/* noteEdit */.jd)(job, source)))).flat(),
            ].map(job.redact),
            scope,
            replay: await (await replay)?.(judgement),
        };
    }));
}
function describeGlobs({ paths, exclude }) {
    return [paths.join(', ') || 'the paths', ...(exclude.length > 0 ? [`outside ${exclude.join(', ')}`] : [])].join(' ');
}
function scopeOf({ redact }, inputs, selection) {
    const { range, judged = [], leftOut = [] } = selection?.scope() ?? {};
    return {
        range,
        judged: judged.map(redact),
        leftOut: leftOut.map(redact),
        inputs: inputs.data.map(({ kind, name }) => redact(name ?? kind)),
    };
}
/** A verdict on nothing must not look like a verdict on the change. */
function noteEmptiness(scope, { profile, expect }) {
    if (!scope || scope.judged.length + scope.leftOut.length > 0)
        return [];
    if (scope.range)
        return [`The diff is empty: nothing has changed since ${scope.range.from.slice(0, 7)}.`];
    const bareGate = profile === 'ci' && expect.length > 0 && scope.inputs.length === 0;
    return bareGate
        ? ['There was no diff, so the question was asked of the files as they are. Set diff to judge a change.']
        : [];
}
async function ask(job, panel, gate, inputs, selection) {
    let material;
    try {
        material = await (0,prepare/* gatherMaterial */.F)(job, gate, inputs, selection);
        requirePrompt(job, material);
    }
    catch (error) {
        panel.excuse(gate);
        return (0,verdict_judgement/* failed */.gz)((0,base_fault/* asFault */.Ps)(error));
    }
    return panel.decide(gate, material);
}
/** Without a terminal Claude Code has no interactive mode to fall back on, and a gate would pass unjudged. */
function requirePrompt({ options, host }, { prompt }) {
    const strandedGate = options.expect.length > 0 && !options.interactive && host.stdin.kind !== 'terminal';
    if (prompt === undefined && (options.print || strandedGate))
        throw new base_fault/* Fault */.vC('There is no message. Give one, or set message-file.');
}


/***/ })

};
;