"use strict";
exports.id = 14;
exports.ids = [14];
exports.modules = {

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

/***/ 5949:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ runBriefly; },
/* harmony export */   m: function() { return /* binding */ runProgram; }
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1260);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6933);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6496);






const GRACE_MS = 500;
/** Runs a local command that reads no input, ends at once and prints a few lines. It cannot be stopped. */
async function runBriefly(path, args, call) {
    call.signal.throwIfAborted();
    const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(`"${path}"`, args, {
        cwd: call.cwd,
        env: call.env,
        silent: true,
        ignoreReturnCode: true,
    });
    return { ok: exitCode === 0, stdout: Buffer.from(stdout), stderr: stderr.trim() };
}
/** Runs a helper such as git or npm to its end, or ends it and throws when the call's signal aborts. */
async function runProgram(path, args, call) {
    const { cwd, env, signal } = call;
    signal.throwIfAborted();
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_1__.spawn)(path, args, { cwd, env, windowsHide: true });
    await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'spawn').catch((error) => {
        throw new _fault_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${path} could not be started: ${(0,_fault_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    });
    const exited = (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'exit');
    const stdout = [];
    const stderr = [];
    const onOutput = call.onOutput ?? ((chunk) => stdout.push(chunk));
    // A program that fails early leaves its input unread, and its exit code reports the failure.
    child.stdin.on('error', () => undefined).end(call.input);
    child.stderr.on('data', (chunk) => stderr.push(chunk));
    child.stdout.on('data', (chunk) => {
        try {
            onOutput(chunk);
        }
        catch (error) {
            child.stdout.destroy(error);
        }
    });
    try {
        await Promise.all([(0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child.stdout, 'end', { signal }), (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'close', { signal })]);
    }
    catch (error) {
        const running = child.exitCode === null && child.signalCode === null;
        if (running && child.pid !== undefined)
            await endProgram(child.pid, exited, env);
        child.stdout.destroy();
        child.stderr.destroy();
        signal.throwIfAborted();
        throw error;
    }
    return { ok: child.exitCode === 0, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() };
}
/** Asks first, because git removes its lock files on SIGTERM. */
async function endProgram(pid, exited, env) {
    const tree = (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findTree */ .cy)([pid]);
    if (process.platform !== 'win32') {
        for (const member of tree)
            (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .send */ .tN)(member, 'SIGTERM');
        await (0,_time_js__WEBPACK_IMPORTED_MODULE_5__/* .atMost */ .Tu)(GRACE_MS, exited);
    }
    (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .killTree */ .TP)(env, tree);
    await (0,_time_js__WEBPACK_IMPORTED_MODULE_5__/* .atMost */ .Tu)(GRACE_MS, exited);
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

/***/ 14:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askVersion: function() { return /* binding */ askVersion; }
/* harmony export */ });
/* harmony import */ var _auth_credentials_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8168);
/* harmony import */ var _base_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5096);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6933);
/* harmony import */ var _base_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5949);
/* harmony import */ var _base_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6496);
/* harmony import */ var _process_shim_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2239);






const LIMIT_MS = 5000;
/** What a Claude Code that clr did not install says its version is, if it says so in time. */
async function askVersion(path, { env, cwd, signal }) {
    const [program, ...leading] = (0,_process_shim_js__WEBPACK_IMPORTED_MODULE_4__/* .launcher */ .l)(path);
    const answer = await (0,_base_time_js__WEBPACK_IMPORTED_MODULE_3__/* .withLimit */ .Ko)(signal, LIMIT_MS, new _base_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('No version in time'), (limit) => (0,_base_program_js__WEBPACK_IMPORTED_MODULE_2__/* .runProgram */ .m)(program, [...leading, '--version'], { cwd, env: (0,_base_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)(env, _auth_credentials_js__WEBPACK_IMPORTED_MODULE_5__/* .isModelCredential */ .bM), signal: limit })).catch(() => undefined);
    return /^\d+\.\d+\.\d+\S*/.exec(answer?.stdout.toString() ?? '')?.[0];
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


/***/ })

};
;