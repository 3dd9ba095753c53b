"use strict";
exports.id = 369;
exports.ids = [369];
exports.modules = {

/***/ 151:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: function() { return /* binding */ describeFile; },
/* harmony export */   bM: function() { return /* binding */ parseChangedFiles; },
/* harmony export */   eZ: function() { return /* binding */ namesOf; }
/* harmony export */ });
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6933);

const STATUS_WORDS = {
    A: 'added',
    D: 'deleted',
    M: 'modified',
    R: 'renamed',
    T: 'changed type',
};
/** Reads `git diff-tree --raw -z`. */
function parseChangedFiles(raw) {
    const fields = raw.split('\0');
    const files = [];
    let index = 0;
    while (index < fields.length - 1) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', score = ''] = (fields[index++] ?? '').slice(1).split(' ');
        const status = score.charAt(0);
        const oldPath = fields[index++] ?? '';
        const path = status === 'R' ? (fields[index++] ?? '') : oldPath;
        if (index >= fields.length)
            break;
        files.push({ status, path, oldPath, modes: [oldMode, newMode], ids: [oldId, newId] });
    }
    // Every field ends in a NUL, so a whole list leaves exactly one empty field over.
    if (fields[index] !== '')
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC("git's list of changed files was cut short. Run again.");
    return files;
}
function namesOf({ path, oldPath }) {
    return path === oldPath ? [path] : [oldPath, path];
}
/** One line, whatever the name holds. */
function describeFile(file) {
    const names = namesOf(file).map((name) => (/[\p{Cc}"\\]/u.test(name) ? JSON.stringify(name) : name));
    return `${STATUS_WORDS[file.status] ?? 'changed'}: ${names.join(' -> ')}`;
}


/***/ }),

/***/ 2369:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  NARROW: function() { return /* binding */ NARROW; },
  selectFor: function() { return /* binding */ selection_selectFor; }
});

// EXTERNAL MODULE: ./src/git/files.ts
var files = __webpack_require__(151);
// EXTERNAL MODULE: ./src/plan/prompt.ts
var plan_prompt = __webpack_require__(8177);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(714);
// EXTERNAL MODULE: ./src/base/fault.ts
var fault = __webpack_require__(6933);
// EXTERNAL MODULE: ./src/base/once.ts
var once = __webpack_require__(7480);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/git/globs.ts


/** Tells whether a changed file is among `paths` and not among `exclude`, under either of its names. */
function selector(paths, exclude) {
    const wanted = matcher(paths, paths.every(isNegated));
    const unwanted = matcher(exclude, false);
    return (file) => (0,files/* namesOf */.eZ)(file).some((name) => wanted(name) && !unwanted(name));
}
function isNegated(glob) {
    return glob.startsWith('!') && !glob.startsWith('!(');
}
/** As in a workflow's own `paths`, the last glob that matches decides, and one that starts with ! takes files out. */
function matcher(globs, otherwise) {
    const rules = globs.map((glob) => ({
        includes: !isNegated(glob),
        test: compile(isNegated(glob) ? glob.slice(1) : glob),
    }));
    return (name) => rules.findLast(({ test }) => test(name))?.includes ?? otherwise;
}
function compile(glob) {
    const bare = glob
        .replace(/\/{2,}/g, '/')
        .replace(/^\.?\/|\/$/g, '')
        .replace(/^\.?$/, '**');
    // GitHub reads **.js as any .js file at any depth.
    const pattern = bare.replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*');
    // A folder stands for all that is in it. Without the s flag, a line break in a file's name would match nothing.
    // Parentheses may be a pattern's or a folder's own, as in app/(admin), so both readings are tried.
    const readings = [...new Set([pattern, pattern.replace(/[()]/g, '\\$&')])].flatMap((text) => [text, `${text}/**`]);
    const matches = picomatch_default()(readings, { dot: true, flags: 's', windows: false });
    return (name) => matches(name) || name.startsWith(`${bare}/`);
}

;// CONCATENATED MODULE: ./src/plan/select.ts




const MATCH_LIMIT_MS = 4000;
/** Divides one diff among the questions. git is asked once, and only for what some question wants. */
function selectFor(change, filters) {
    const matches = inTime(() => filters.map(({ paths, exclude }) => {
        const wants = selector(paths, exclude);
        return { wants, files: new Set(change.files.filter(wants)) };
    }));
    const wanted = change.files.filter((file) => matches.some(({ files }) => files.has(file)));
    const allPatches = (0,once/* once */.O)(() => change.diff.patches(wanted));
    const selections = matches.map(({ wants, files }) => ({
        files: [...files],
        others: () => change.files.filter((file) => !files.has(file)),
        async patches() {
            // A file that moves into a gate's paths is new to that gate, and a rename alone would show none of it.
            const entering = [...files].filter((file) => file.status === 'R' && !wants({ ...file, path: file.oldPath }));
            return [...(await allPatches()).filter(wants), ...(await change.diff.additions(entering))];
        },
    }));
    return Promise.resolve(selections);
}
/** A glob with many wildcards can backtrack for hours, and while it does, no deadline or signal is heard. */
function inTime(work) {
    try {
        return (0,external_node_vm_.runInNewContext)('work()', { work }, { timeout: MATCH_LIMIT_MS });
    }
    catch (error) {
        if ((0,fault/* codeOf */.$N)(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new fault/* Fault */.vC(`paths and exclude took over ${MATCH_LIMIT_MS / 1000} s to match. Use globs with fewer wildcards.`);
    }
}

;// CONCATENATED MODULE: ./src/run/selection.ts



const NARROW = 'Leave generated or bulky files out with exclude, or split the change.';
async function selection_selectFor(change, gates) {
    const selections = await selectFor(change, gates);
    return selections.map((selection, index) => ({
        skip: selection.files.length === 0 && (gates[index]?.paths.length ?? 0) + (gates[index]?.exclude.length ?? 0) > 0,
        scope: () => ({
            range: { from: change.from, to: change.to, uncommitted: change.uncommitted },
            judged: selection.files.map(files/* describeFile */.CL),
            leftOut: selection.others().map(files/* describeFile */.CL),
        }),
        async show() {
            const patches = await selection.patches();
            const bytes = patches.reduce((sum, patch) => sum + patch.bytes, 0);
            if (bytes > plan_prompt/* PROMPT_LIMIT */.lt || patches.some(({ text }) => text === undefined)) {
                throw (0,plan_prompt/* oversized */.ad)(patches.map(({ path, bytes: own }) => ({ name: path, bytes: own })), NARROW);
            }
            const data = [{ kind: 'diff', text: patches.map(({ text }) => text).join('') || '(no file was changed)' }];
            const others = selection.others();
            if (others.length > 0)
                data.push({ kind: 'other-changed-files', text: others.map(files/* describeFile */.CL).join('\n') });
            return { data, patches };
        },
    }));
}


/***/ })

};
;