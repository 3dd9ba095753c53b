"use strict";
exports.id = 39;
exports.ids = [39];
exports.modules = {

/***/ 8107:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: function() { return /* binding */ describeFile; },
/* harmony export */   bM: function() { return /* binding */ parseChangedFiles; },
/* harmony export */   eZ: function() { return /* binding */ namesOf; }
/* harmony export */ });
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
    for (let index = 0; index < fields.length - 1;) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', score = ''] = (fields[index++] ?? '').slice(1).split(' ');
        const status = score.charAt(0);
        const oldPath = fields[index++] ?? '';
        const path = status === 'R' ? (fields[index++] ?? '') : oldPath;
        files.push({ status, path, oldPath, modes: [oldMode, newMode], ids: [oldId, newId] });
    }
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

/***/ 8039:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  NARROW: function() { return /* binding */ NARROW; },
  selectFor: function() { return /* binding */ selectFor; }
});

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(714);
// EXTERNAL MODULE: ./src/change/files.ts
var change_files = __webpack_require__(8107);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/change/select.ts


/** Tells whether a changed file is among `paths` and not among `exclude`, under either of its names. */
function selector(paths, exclude) {
    const wanted = matcher(paths, paths.every(isNegated));
    const unwanted = matcher(exclude, false);
    return (file) => (0,change_files/* namesOf */.eZ)(file).some((name) => wanted(name) && !unwanted(name));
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

// EXTERNAL MODULE: ./src/command/prompt.ts
var command_prompt = __webpack_require__(5067);
// EXTERNAL MODULE: ./src/system/fault.ts
var fault = __webpack_require__(8937);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(6668);
;// CONCATENATED MODULE: ./src/run/selection.ts






const MATCH_LIMIT_MS = 4000;
const NARROW = 'Leave generated or bulky files out with exclude, or split the change.';
/** Divides one diff among the gates. git is asked once, and only for what some gate wants. */
function selectFor(change, gates) {
    const parts = inTime(() => gates.map(({ paths, exclude }) => {
        const wants = selector(paths, exclude);
        return { wants, filtered: paths.length + exclude.length > 0, files: new Set(change.files.filter(wants)) };
    }));
    const wanted = change.files.filter((file) => parts.some(({ files }) => files.has(file)));
    const allPatches = (0,once/* once */.O)(() => change.diff.patches(wanted));
    return parts.map(({ wants, filtered, files }) => {
        const others = () => change.files.filter((file) => !files.has(file));
        return {
            skip: filtered && files.size === 0,
            scope: () => ({
                range: { from: change.from, to: change.to, uncommitted: change.uncommitted },
                judged: [...files].map(change_files/* describeFile */.CL),
                leftOut: others().map(change_files/* describeFile */.CL),
            }),
            async show() {
                // A file that moves into a gate's paths is new to that gate, and a rename alone would show none of it.
                const entering = [...files].filter((file) => file.status === 'R' && !wants({ ...file, path: file.oldPath }));
                const patches = [...(await allPatches()).filter(wants), ...(await change.diff.additions(entering))];
                const bytes = patches.reduce((sum, patch) => sum + patch.bytes, 0);
                if (bytes > command_prompt/* PROMPT_LIMIT */.lt || patches.some(({ text }) => text === undefined)) {
                    throw (0,command_prompt/* oversized */.ad)(patches.map(({ path, bytes: own }) => ({ name: path, bytes: own })), NARROW);
                }
                const data = [
                    { kind: 'diff', text: patches.map(({ text }) => text).join('') || '(no file was changed)' },
                ];
                if (files.size < change.files.length)
                    data.push({ kind: 'other-changed-files', text: others().map(change_files/* describeFile */.CL).join('\n') });
                return { data, patches };
            },
        };
    });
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


/***/ })

};
;