"use strict";
exports.id = 629;
exports.ids = [629];
exports.modules = {

/***/ 8629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   packText: function() { return /* binding */ packText; },
/* harmony export */   unpackText: function() { return /* binding */ unpackText; }
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6933);


// A pull request's text is a stranger's, and no one quoting is safe in every shell that a replay may be pasted in.
function packText(text) {
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(text).toString('base64url');
}
function unpackText(packed) {
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(packed, 'base64url'), { maxOutputLength: 2 ** 20 }).toString();
    }
    catch {
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC('pr-text is damaged. Copy the whole replay command again.');
    }
}


/***/ })

};
;