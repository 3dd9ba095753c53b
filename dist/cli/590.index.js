"use strict";
exports.id = 590;
exports.ids = [590];
exports.modules = {

/***/ 6590:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   schemaCheck: function() { return /* binding */ schemaCheck; }
/* harmony export */ });
/* harmony import */ var _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6544);
/* harmony import */ var _base_fault_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6933);


/** Claude Code checks the object too, but in text format it does not say whether there was one. */
function schemaCheck(schema) {
    try {
        const validator = new _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_1__/* .Validator */ .D(JSON.parse(schema));
        return (value) => {
            const error = validator.validate(value).errors.at(-1);
            return error && `${error.instanceLocation}: ${error.error}`;
        };
    }
    catch (error) {
        throw new _base_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`json-schema is not a usable JSON Schema: ${(0,_base_fault_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ })

};
;