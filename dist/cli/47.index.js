"use strict";
exports.id = 47;
exports.ids = [47];
exports.modules = {

/***/ 2047:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: function() { return /* binding */ init; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6933);
/* harmony import */ var _base_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8893);




const WORKFLOW = `name: clr

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  clr:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: org/clr-action@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          checks: all
`;
const STARTER_CHECK = `---
# The first answer passes. Add "paths:" to ask only when certain files change.
expect: yes|no
---

Is this change free of leftovers that were not meant to be merged, such as debug output, disabled tests,
conflict markers or real credentials?
`;
const FILES = { '.github/workflows/clr.yml': WORKFLOW, '.clr/checks/no-leftovers.md': STARTER_CHECK };
const STEPS_LEFT = `
Two steps are left:
1. Add the repository secret ANTHROPIC_API_KEY, for example with: gh secret set ANTHROPIC_API_KEY
2. Make the status check "clr" required, in a ruleset for your default branch (Settings > Rules).
`;
/** `clr init`: writes what is missing at the top of the repository, and says what it did. */
function init(cwd, options) {
    const { dir = '.', 'dry-run': dryRun } = options;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, dir);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`dir: ${dir} does not exist. Check the path.`);
    const root = (0,_base_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .findCheckout */ .I)(folder) ?? folder;
    const lines = Object.entries(FILES).map(([name, text]) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
            return `Kept ${name}, which already exists.\n`;
        if (dryRun)
            return `Would write ${name}\n`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text, { flag: 'wx' });
        return `Wrote ${name}\n`;
    });
    return lines.join('') + STEPS_LEFT;
}


/***/ })

};
;