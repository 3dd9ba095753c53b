"use strict";
exports.id = 236;
exports.ids = [236];
exports.modules = {

/***/ 8236:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   earlierCost: function() { return /* binding */ earlierCost; },
/* harmony export */   keepTranscript: function() { return /* binding */ keepTranscript; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3659);






/** Claude Code reports a continued conversation's cost from its very start. This is what came before. */
async function earlierCost(conversation) {
    if (conversation.start === 'new')
        return { costUsd: 0 };
    const start = Math.max(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(conversation.transcript).size - 2 ** 20);
    const lines = (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.text)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(conversation.transcript, { start }))).split('\n');
    const state = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(lines.findLast((line) => line.startsWith('{"type":"cost-state"')) ?? '');
    return { sessionId: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .stringAt */ .bX)(state, 'sessionId'), costUsd: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_5__/* .numberAt */ .tk)(state, 'totalCostUSD') ?? 0 };
}
/** Leaves the conversation in session-dir and only there, without any credential that a tool printed. */
async function keepTranscript(conversation, { own, sessionDir }, redact) {
    const source = conversation.start === 'new' ? conversation.id && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, `${conversation.id}.jsonl`) : conversation.transcript;
    if (sessionDir === undefined || !source || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
        return;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(sessionDir, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(source));
    const draft = `${target}.${process.pid}.tmp`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(sessionDir, { recursive: true });
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(async function* () {
        for await (const line of (0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)({ input: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(source) }))
            yield `${redact(line)}\n`;
    }, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(draft, { mode: 0o600 }));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, target);
    if (source !== target)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(source);
}


/***/ })

};
;