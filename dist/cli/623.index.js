"use strict";
exports.id = 623;
exports.ids = [623];
exports.modules = {

/***/ 3623:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeDefault: function() { return /* binding */ describeDefault; },
/* harmony export */   helpText: function() { return /* binding */ helpText; }
/* harmony export */ });
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5799);

const INTRODUCTION = `clr runs Claude Code unattended and turns its answer into an exit code.

Usage:
  clr [run|ask] [OPTIONS] [--] [MESSAGE…]   Ask a question or run a task
  clr check [NAME…] [--list] [OPTIONS]      Run the checks in .clr/checks
  clr init                                  Write a workflow and a starter check
  clr ps [--json]                           List running and waiting runs
  clr kill PID                              End one of them
  clr help | --help | --version

Example:
  clr --profile ci --diff main --expect 'yes|no' 'Is this change free of debug code?'

Exit codes: 0 pass or skipped, 5 fail, 3 invalid answer, 4 deadline; any other is an error.
Each option is also a variable: --max-turns is CLR_MAX_TURNS. A switch also takes =false.
Options marked … may be repeated.`;
const WIDTH = 100;
const INDENT = 34;
function describeDefault(parameter) {
    const profiles = ['local', 'ci'].flatMap((name) => (parameter[name] ? `${name}: ${parameter[name]}` : []));
    return [parameter.default, ...profiles, parameter.derived].filter(Boolean).join('; ');
}
function helpText() {
    const groups = Object.entries(_table_js__WEBPACK_IMPORTED_MODULE_0__/* .GROUPS */ .fd).map(([group, rows]) => [`${group}:`, ...Object.entries(rows).map(([name, parameter]) => describe(name, parameter))].join('\n'));
    return `${[INTRODUCTION, ...groups].join('\n\n')}\n`;
}
function describe(name, parameter) {
    const { kind, short, help } = parameter;
    const flag = `  ${short ? `-${short}, ` : ''}--${name} ${kind.placeholder ?? ''}${kind.split ? '…' : ''}`;
    const fallback = describeDefault(parameter);
    const lines = `${help}${fallback && ` [${fallback}]`}`.match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?= |$)`, 'g')) ?? [];
    const margin = `\n${' '.repeat(INDENT)}`;
    return (flag.length < INDENT ? flag.padEnd(INDENT) : flag + margin) + lines.join(margin);
}


/***/ })

};
;